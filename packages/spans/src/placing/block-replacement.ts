// Replacing a block never drops a part of it that the edit did not name, and may have overlooked.

import { countLineBreaks, type DoubtCode, indentationOf, type Message, say } from "@spanedit/core";
import {
  clip,
  firstVisibleIn,
  lineEndAt,
  lineStartAt,
  restOfLine,
  throwRefusal,
  visibleLines,
} from "@spanedit/core/internal";
import { type Allowed, type Doubt, throwDoubt } from "../contract/remark.js";
import type { Block, HeadPart } from "../contract/structure.js";
import { doubtsAboutText } from "../doubts/inspection.js";
import { CodeLines } from "../structure/code-lines.js";
import { Brackets, CLAUSE } from "../structure/extent.js";
import { leadingParts } from "../structure/fallback.js";
import { isDocumentation, type Layout } from "../structure/layout.js";
import { depthOf, inPassage, shownLineAt } from "../structure/whole-lines.js";
import { firstTokenOf } from "../structure/words.js";
import type { NamedSpan } from "./span.js";

const NAME = /[\p{L}\p{N}_.]+/u;
const WORDS = /[\p{L}\p{N}_$]+/gu;
const HAS_BODY = /[{=]|[;,]$|\bend$/;
const CONTROL = /^(?:if|else|elif|unless|for|foreach|while|until|do|switch|match|case|try|with)$/;
const LEAVES = /^(?:return|yield|raise|throw|pass)$/;
const DECLARES =
  /^(?:(?:export|import|from|const|let|var|type|def|class|use|pub|public|private|protected|static)\b|[\w"-]+: )/;
const DOTS = /^\s*(?:\.{3}|…)\s*$/m;

function refuseLoss(lost: string): never {
  const said = say`{newText} would replace this too, and lacks it: «${lost}»\nTo keep it, put it in {newText}.
    To remove it, start {oldText} with it.`;
  throwRefusal("UNSAFE_REPLACEMENT", said);
}

/** In Markdown, TOML and CSS, a block itself starts as a comment or a decorator does elsewhere. */
function headSent(text: string, block: Block, newText: string): HeadPart[] {
  const startsLikeBlock = ({ start }: HeadPart): boolean => newText[start] === text[block.start];
  const parts = leadingParts(newText);
  return parts.some(startsLikeBlock) ? parts.slice(0, parts.findIndex(startsLikeBlock)) : parts;
}

/** Whether the comments and decorators at the top of newText include a replacement for `part`. */
function hasCounterpart(
  text: string,
  part: HeadPart,
  newText: string,
  sent: readonly HeadPart[],
): boolean {
  if (part.kind === "comment")
    return !isDocumentation(text, part) || sent.some((one) => isDocumentation(newText, one));
  const line = restOfLine(text, part.start);
  return part.kind === "signature" || newText.includes(NAME.exec(line)?.[0] ?? line.trim());
}

/** The parts of the head that the edit never named stay, unless newText brings its own. */
export function startOfReplaced(
  { layout, first }: NamedSpan,
  block: Block,
  newText: string,
): number {
  const { text, passage } = layout;
  const anchorStart = firstVisibleIn(text, inPassage(passage, first));
  const start = lineStartAt(text, Math.min(anchorStart, block.start));
  const sent = headSent(text, block, newText);
  const sentCode = newText.slice(sent.at(-1)?.end).trimStart();

  const before = text.slice(start, anchorStart).trim();
  const firstWord = NAME.exec(before)?.[0];
  if (
    firstWord &&
    !newText.slice(0, newText.length - sentCode.length + lineEndAt(sentCode, 0)).includes(firstWord)
  ) {
    refuseLoss(clip(before, 100));
  }

  const unnamed = (block.head ?? []).filter((part) => part.start < start);
  const declared = text.slice(block.start, block.name?.end ?? block.start);
  const declarationCount = visibleLines(newText).filter((line) =>
    line.trimStart().startsWith(declared),
  ).length;
  const signature = unnamed.find(({ kind }) => kind === "signature");
  if (signature && declarationCount === 0) refuseLoss(shownLineAt(text, signature.start));

  const isBrought = ({ kind }: HeadPart): boolean =>
    kind === "signature"
      ? declarationCount > 1
      : sent.some((part) => part.kind === "comment" || part.kind === kind);
  // Signatures that stay keep their own comments and decorators.
  const candidates =
    signature && declarationCount === 1
      ? unnamed.slice(unnamed.findLastIndex(({ kind }) => kind === "signature") + 1)
      : unnamed;
  const topmost = candidates.find(isBrought);
  const [kept] = candidates;
  if (kept && kept !== topmost && layout.givesHeadAway(block, newText)) {
    const said = say`{newText} starts with other code, which would get this line: «${shownLineAt(text, kept.start)}»\nStart
      {oldText} with that line, and put it in its place in {newText}.`;
    throwRefusal("UNSAFE_REPLACEMENT", said);
  }
  if (!topmost) return start;
  const lost = candidates
    .slice(candidates.indexOf(topmost))
    .find((part) => !hasCounterpart(text, part, newText, sent));
  return lost ? refuseLoss(shownLineAt(text, lost.start)) : lineStartAt(text, topmost.start);
}

/** The last character of a header before its brace, with any word counted as one. */
function endingOf(header: string): string {
  return header
    .replace(/\s*\{$|(?<=\)):$/, "")
    .slice(-1)
    .replace(/[\p{L}\p{N}_]/u, "a");
}

/** The statements of a code, without their comments and with their brackets emptied. */
function statementsOf(code: string): string[] {
  const lines = new CodeLines(code, 0);
  const statements: string[] = [];
  let brackets = new Brackets();
  for (let index = 0, line = lines.at(0); line; line = lines.at(++index)) {
    brackets.read(line.code);
    if (!brackets.areClosed && lines.at(index + 1)) continue;
    if (brackets.outermost !== "") statements.push(brackets.outermost);
    brackets = new Brackets();
  }
  return statements;
}

/** Whether a statement declares the same name or kind of thing as the block, and has no body. */
function isBareDeclaration(
  text: string,
  { start, name }: Block,
  header: string,
  statement: string,
): boolean {
  const keyword = name && text.slice(start, name.start).match(WORDS)?.at(-1);
  const isAlike =
    (statement.match(WORDS) ?? []).some(
      (word) => word === keyword || word === firstTokenOf(header),
    ) ||
    (name !== undefined && statement.includes(`${text.slice(name.start, name.end)}(`));
  const hasValue = header.endsWith(":") ? /: \S/.test(statement) : /[^)]: \S/.test(statement);
  const opener = /[([]$/.exec(header)?.[0];
  return isAlike && !hasValue && !(opener && statement.includes(opener));
}

function isHeaderAlone(text: string, block: Block, code: string): boolean {
  const header = text.slice(block.start, block.bodyStart).trimEnd();
  const [statement = code, ...further] = statementsOf(code);
  if (/[:{([]$/.test(code) && countLineBreaks(code) <= countLineBreaks(header)) return true;
  const [token, ownToken] = [firstTokenOf(code), firstTokenOf(header)];
  if (ownToken.startsWith("#")) return token.startsWith("#") && countLineBreaks(code) === 0;
  if (further.length > 0) return false;
  if (/(?::|=>?)$/.test(statement) || (statement.endsWith("{") && code.endsWith("{"))) return true;
  if (block.isDefinition && HAS_BODY.test(statement)) return false;
  if (block.isDefinition && isBareDeclaration(text, block, header, statement)) return true;
  return (
    countLineBreaks(code) === 0 &&
    token === ownToken &&
    endingOf(code) === endingOf(header) &&
    !/(?:\bend|\/>|<\/.*>)$/.test(code)
  );
}

/** The first line of a clause such as `else`, if newText restates the block and has no clause. */
function lostClause(layout: Layout, block: Block, old: string, code: string): string | undefined {
  const isClause = (line: string): boolean => CLAUSE.test(line.trim().replace(/^\}\s*/, ""));
  const hasClause = /\b(?:else|els?e?if|except|catch|finally|rescue|ensure)\b/.test(code);
  if (hasClause || firstTokenOf(code) !== firstTokenOf(old) || !CONTROL.test(firstTokenOf(old)))
    return undefined;
  return visibleLines(old)
    .slice(1)
    .find((line) => indentationOf(line) === layout.depthOf(block) && isClause(line))
    ?.trim();
}

function isBodyAlone(
  { layout, first }: NamedSpan,
  block: Block,
  newText: string,
  code: string,
): boolean {
  const { text } = layout;
  const [token, ownToken] = [firstTokenOf(code), firstTokenOf(restOfLine(text, block.start))];
  const firstLine = restOfLine(code, 0).trim();
  const body = visibleLines(text.slice(block.bodyStart, block.end)).map((line) => line.trim());
  const isDeeper =
    depthOf(newText).length > Math.max(layout.depthOf(block).length, depthOf(first.sent).length);
  if (isDeeper && (token !== ownToken || body.includes(firstLine))) return true;
  if (layout.headingOf(block)) return token[0] !== ownToken[0];
  // A statement may well give way to a simpler one.
  if (token === ownToken || CONTROL.test(ownToken)) return false;

  const returns = visibleLines(newText).some(
    (line) => indentationOf(line) === depthOf(newText) && LEAVES.test(firstTokenOf(line)),
  );
  if (returns || CONTROL.test(token) || token === "{") return Boolean(block.isDefinition);
  const name = block.name && text.slice(block.name.start, block.name.end);
  if (name && firstLine.split(/[^\p{L}\p{N}_$]+/u, 4).includes(name)) return false;
  const opensBody = /[:{([]$|\}[;,]?$/.test(firstLine) || /^\s*\{/m.test(code);
  if (body.includes(firstLine) || (!opensBody && body.some((line) => firstTokenOf(line) === token)))
    return true;
  return Boolean(block.isDefinition) && !opensBody && !DECLARES.test(firstLine);
}

/** Refuses a newText that holds only the block's header, or only its body, or leaves a gap in it. */
export function requireWholeReplacement(
  span: NamedSpan,
  block: Block,
  newText: string,
  allow: Allowed,
): void {
  const { text } = span.layout;
  const old = text.slice(block.start, span.layout.linesOf(block).end).trimEnd();
  const code = newText.slice(headSent(text, block, newText).at(-1)?.end).trim();
  const doubt = (code: DoubtCode, problem: Message): void => {
    if (!allow.includes(code)) throwDoubt(code, problem, "newText");
  };

  const endsInComma = text.slice(block.end - 1, block.end + 1).includes(",");
  if (
    endsInComma &&
    !block.isItem &&
    !newText.slice(newText.trimEnd().lastIndexOf("\n") + 1).includes(",")
  ) {
    throwRefusal(
      "UNSAFE_REPLACEMENT",
      say`The block ends in a comma, and {newText} does not. Add it.`,
    );
  }
  if (block.bodyStart === undefined || span.layout.isOnOneLine(block)) return;

  const isElided = doubtsAboutText(old, newText).some(({ code }) => code === "ELISION");
  if (isElided || (DOTS.test(newText) && !DOTS.test(old))) {
    doubt(
      "ELISION",
      say`{newText} has a placeholder, which would replace the block's own lines. Send the whole
      block, or leave {block} out and send only the lines that change.`,
    );
    return;
  }
  if (code === "") return;
  if (isHeaderAlone(text, block, code)) {
    doubt(
      "SPLIT_BLOCK",
      say`{newText} is only a header, so the block's body would be lost. To change the header alone,
      leave {block} out. To drop the body, name its last line as {through}.`,
    );
  }
  const clause = lostClause(span.layout, block, old, code);
  if (clause !== undefined) {
    doubt(
      "SPLIT_BLOCK",
      say`{newText} would replace this clause too, and lacks it: «${clip(clause, 100)}»\nTo keep it, put it in
      {newText}. To drop it, leave {block} out, and name the block's last lines as {through}.`,
    );
  }
  if (isBodyAlone(span, block, newText, code)) {
    doubt(
      "SPLIT_BLOCK",
      say`{newText} looks like a body alone, so this would be lost: «${shownLineAt(text, block.start)}»\nTo
      keep it, start {newText} with it. To drop it, leave {block} out, and name the block's last lines as {through}.`,
    );
  }
}

/** The doubts about a newText that replaces only `old`, the lines inside a block or between two ends. */
export function doubtsAboutBody(
  { layout, first }: NamedSpan,
  old: string,
  newText: string,
): Doubt[] {
  const { text, passage } = layout;
  const doubts = doubtsAboutText(old, newText);
  const opening = restOfLine(
    text,
    lineStartAt(text, firstVisibleIn(text, inPassage(passage, first))),
  ).trim();
  const hasOpening = (lines: string): boolean =>
    visibleLines(lines).some((line) => line.trim() === opening);
  if (hasOpening(newText) && !hasOpening(old)) {
    const said = say`{inside} keeps this line, and {newText} would repeat it: «${clip(opening, 100)}»\nSend only the
      lines inside, or leave {inside} out.`;
    doubts.push({ code: "ALREADY_PRESENT", ...said });
  }
  if (DOTS.test(newText) && !DOTS.test(old) && visibleLines(newText).length > 1) {
    const said = say`{newText} has a placeholder, which would replace the lines inside. Send all of them.`;
    doubts.push({ code: "ELISION", ...said, losesText: true });
  }
  return doubts;
}
