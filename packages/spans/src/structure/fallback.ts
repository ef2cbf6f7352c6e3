// Finds blocks where no parser can: in an unknown language, a streamed file, or a part that does
// not parse. It takes only what indentation and brackets leave beyond doubt.

import type { Range } from "@spanedit/core";
import { lineStartAt, withoutByteOrderMark } from "@spanedit/core/internal";
import { type Block, type HeadPart, type Outline, topOf } from "../contract/structure.js";
import { type CodeLine, CodeLines } from "./code-lines.js";
import {
  Brackets,
  CLAUSE,
  CLOSER,
  CLOSING_WORD,
  extentFrom,
  isDeeper,
  SIMPLE_STATEMENT,
  UNFINISHED,
} from "./extent.js";
import { firstTokenOf } from "./words.js";

/** A shorter text is read from its top, and a longer one from a little above each question. */
const MAX_LOOK_BACK = 100_000;
const MIN_LOOK_BACK = 2_000;
const MAX_DECORATOR_LINES = 200;

const DECORATORS = /^(?:(?:@[\w.$:]+(?:\(\))*|#?\[\])\s*)+$/;
const DECORATOR_START = /^(?:@\w|#\[|\[[A-Z])/;
const CONTROL =
  /^(?:if|else|elif|unless|for|foreach|while|until|do|switch|case|try|with|return|import|from)\b/;
const DEFINITION =
  /^(?:(?:export|default|pub|async|local) )*(?:def|class|function|func|fn|fun|const|let|var|type|module|CREATE)\b/;
/** It stands above a declaration, and belongs to it in some language. */
const PRELUDE =
  /^(?:@[\w.]+(?! ?=)\b|sig\b|template\b|(?:(?:export|default|static|public|private|extern)\b *)+$)/;
/** An attribute, or a string that documents what follows it. */
const DESCRIBES = /^(?:@\w+ [^=]|(?:desc|attr|slot) [:"]|""$|<[A-Z]\w*(?:\(.*\))?>$)/;
const SELECTOR = /^[.#&].*?(?= ?\{$)/;
const NAME =
  /(?<=\b(?:class|struct|enum|interface|trait|module|type|def) )[\w$]+(?![\w$.])|[\w$-]+(?=["']?\s*(?:[(={]|:(?!\w)))(?<!\bfunc|\bpub)/;

const TABLE_ROW = /^\|.+\|$/;
const SECTION = /^\[\[?[\w. "/:-]+\]\]?$/;
const SETTING = /^[\w."-]+ ?[=:]/;

/** Whether the line is the heading of a section, as in an INI file. */
function isSection(lines: CodeLines, index: number): boolean {
  const line = lines.at(index);
  if (line?.indentation !== "" || !SECTION.test(line.code)) return false;
  let below = index + 1;
  while (lines.at(below)?.code === "" || SECTION.test(lines.at(below)?.code ?? "")) below++;
  return SETTING.test(lines.at(below)?.code ?? "");
}

/** A section narrows a search. Nothing but its shape says that it is one, so it is not taken. */
function sectionAbove(lines: CodeLines, index: number): Block | undefined {
  let top = index;
  while (top >= 0 && !isSection(lines, top)) top--;
  const heading = lines.at(top);
  if (!heading) return undefined;
  let { end } = heading;
  for (
    let at = top + 1, line = lines.at(at);
    line && !isSection(lines, at);
    line = lines.at(++at)
  ) {
    if (!isComment(line)) end = line.end;
  }
  const name = { start: heading.start + 1, end: heading.start + heading.code.length - 1 };
  return {
    start: heading.start,
    end,
    name,
    bodyStart: heading.end,
    doubt: { reason: "no parser has read it", isEndSure: !heading.code.startsWith("[[") },
  };
}

function isComment({ code }: CodeLine): boolean {
  return code === "";
}

/** The comment or the run of decorators that starts at `index`, and the index after it. */
function partFrom(
  lines: CodeLines,
  index: number,
): { part: HeadPart; nextIndex: number } | undefined {
  const first = lines.at(index);
  if (
    !first ||
    first.startsIn ||
    isSection(lines, index) ||
    !(isComment(first) || DECORATOR_START.test(first.written))
  )
    return undefined;
  const brackets = new Brackets();
  for (
    let at = index, line = lines.at(at);
    line && at < index + MAX_DECORATOR_LINES;
    line = lines.at(++at)
  ) {
    brackets.read(line.code);
    if (!brackets.areClosed || lines.at(at + 1)?.startsIn) continue;
    const kind = brackets.outermost === "" ? "comment" : "decorator";
    if (kind === "decorator" && !DECORATORS.test(brackets.outermost)) return undefined;
    return { part: { kind, start: first.start, end: line.end }, nextIndex: at + 1 };
  }
  return undefined;
}

/** The comments and decorators that a new text starts with. */
export function leadingParts(text: string): HeadPart[] {
  const lines = new CodeLines(text, 0);
  const parts: HeadPart[] = [];
  for (let found = partFrom(lines, 0); found; found = partFrom(lines, found.nextIndex))
    parts.push(found.part);
  return parts;
}

export function withoutLeadingParts(text: string): string {
  return text.slice(leadingParts(text).at(-1)?.end);
}

function goesOnFromAbove({ code, startsIn }: CodeLine): boolean {
  return (
    Boolean(startsIn) ||
    [CLOSER, CLOSING_WORD, CLAUSE, /^(?:>|(?:then|do)$)/].some((shape) => shape.test(code))
  );
}

/** The nearest line above `index` that passes `test`, or -1. */
function indexAbove(lines: CodeLines, index: number, test: (line: CodeLine) => boolean): number {
  let above = index - 1;
  for (let line = lines.at(above); line && !test(line); line = lines.at(above)) above--;
  return above;
}

/** The first line of the statement that the line at `index` goes on with. */
function openingOf(lines: CodeLines, index: number): number {
  const line = lines.at(index);
  if (!line) return -1;
  if (line.startsIn)
    return openingOf(
      lines,
      indexAbove(lines, index, (above) => !above.startsIn),
    );
  const isLabel = ({ code }: CodeLine): boolean =>
    line.code.startsWith("}") && /^(?:case\b.*|\w+):$/.test(code);
  const isOpening = (above: CodeLine): boolean =>
    !isComment(above) &&
    !isDeeper(above, line) &&
    !goesOnFromAbove(above) &&
    above.code !== "{" &&
    !isLabel(above);
  const above = lines.at(indexAbove(lines, index, (other) => !isComment(other)));
  const opensBody = line.code === "{" && above !== undefined && !/[;{},[(:]$/.test(above.code);

  return opensBody || goesOnFromAbove(line) ? indexAbove(lines, index, isOpening) : index;
}

/** The parts above the line at `index`, and the index of the topmost. */
function headOf(
  lines: CodeLines,
  index: number,
  first: CodeLine,
): { head: HeadPart[]; topIndex: number } {
  const head: HeadPart[] = [];
  let topIndex = index;
  while (topIndex > 0) {
    const partIndex = openingOf(lines, topIndex - 1);
    const found = partFrom(lines, partIndex);
    const line = lines.at(partIndex);
    if (!line || found?.nextIndex !== topIndex) break;
    if (line.indentation !== first.indentation && !/^\/(?:\*\*|\/\/)/.test(line.written)) break;
    // A blank line sets a comment apart, and "#if" is none.
    const isApart = lines.at(topIndex)?.followsBlank || /^#\w/.test(line.written);
    if (found.part.kind === "comment" && isApart) break;
    head.unshift(found.part);
    topIndex = partIndex;
  }
  return { head, topIndex };
}

/** The statements directly above a definition's head that are a part of that head in some language. */
function preludeAbove(lines: CodeLines, topIndex: number, first: CodeLine): HeadPart[] {
  const last = lines.at(topIndex - 1);
  const index =
    last && isDeeper(last, first) && !last.startsIn
      ? indexAbove(lines, topIndex, (line) => !isDeeper(line, first))
      : openingOf(lines, topIndex - 1);
  const line = lines.at(index);
  if (!last || line?.indentation !== first.indentation || lines.at(topIndex)?.followsBlank)
    return [];
  const isType = line.code.startsWith(`${firstTokenOf(first.code)} :: `);
  const isPrelude = isType || (DESCRIBES.test(line.code) && !last.code.endsWith(";"));
  return isPrelude
    ? [...preludeAbove(lines, index, first), { kind: "prelude", start: line.start, end: last.end }]
    : [];
}

/** Whether the code above a block's head may be a part of the same statement. */
function mayStartAbove(lines: CodeLines, topIndex: number, first: CodeLine): boolean {
  if (lines.at(topIndex - 1)?.written.startsWith("#pragma") && !lines.at(topIndex)?.followsBlank)
    return true;
  const aboveIndex = indexAbove(lines, topIndex, (line) => !isComment(line));
  const above = lines.at(aboveIndex);
  if (!above) return false;
  const { code } = above;
  const isItem = /^(?:[{[]|[\w"]+ ?[:=])/.test(first.code);
  if (isDeeper(first, above)) {
    const isBareBody = /^(?:\} )?(?:if|for|while|else)\b/.test(code) && /(?:\)|else)$/.test(code);
    return (
      isBareBody ||
      UNFINISHED.test(code) ||
      (/[,(]$/.test(code) && !isItem && !/^\w+ \($/.test(code))
    );
  }

  const statementIndex = isDeeper(above, first)
    ? indexAbove(lines, aboveIndex, (line) => !isComment(line) && !isDeeper(line, first))
    : aboveIndex;
  const statement = lines.at(openingOf(lines, statementIndex))?.code ?? "";
  const isSignature = statement.endsWith(";") && /\)(?::.*)? ?\{$/.test(first.code);
  const isOverload =
    (DEFINITION.test(statement) || isSignature) &&
    /\w\(/.test(statement) &&
    statement.split("(")[0] === first.code.split("(")[0];
  if (isOverload || (PRELUDE.test(statement) && !/[;}]$/.test(code)) || /^sig\b/.test(statement))
    return true;
  if (lines.at(topIndex)?.followsBlank || /[;{}:[]$/.test(code) || CLOSING_WORD.test(code))
    return false;
  if (code.endsWith(",")) return !isItem;
  const isWhole = SIMPLE_STATEMENT.test(statement) || /^(?:- |[\w."-]+:)/.test(statement);
  return (
    UNFINISHED.test(code) || !(isWhole || DEFINITION.test(first.code) || CONTROL.test(first.code))
  );
}

/** Whether the block stands between brackets, and a comma or a quoted key shows that those hold a list. */
function isListed(lines: CodeLines, index: number, first: CodeLine, end: number): boolean {
  const above = lines.at(indexAbove(lines, index, (line) => !isComment(line)));
  const last = lines.at(lines.indexAt(end - 1));
  const hasSign =
    [above, last].some((line) => line?.code.endsWith(",")) || /^"": /.test(first.code);
  if (!hasSign) return false;
  const parent = indexAbove(lines, index, (line) => !isComment(line) && isDeeper(first, line));
  return /[{([]$/.test(lines.at(parent)?.code ?? "");
}

function blockFrom(lines: CodeLines, index: number, first: CodeLine): Block {
  if (TABLE_ROW.test(first.written)) return { start: first.start, end: first.end };
  const { end, bodyStart, doubt } = extentFrom(lines, index, first);
  const { head, topIndex } = headOf(lines, index, first);
  const isDefinition = DEFINITION.test(first.code);
  const isCall =
    !isDefinition && /^(?:await )?[\w.$]+\(/.test(first.code) && !/\) ?\{$/.test(first.code);
  const hasName = !isCall && !CONTROL.test(first.code) && !/^(?:- |[<{[(])/.test(first.code);
  const opening = first.written.slice(0, 500);
  const name = hasName ? (SELECTOR.exec(opening) ?? NAME.exec(opening)) : null;
  const mayHavePrelude =
    isDefinition || (end > first.end && /^\w/.test(first.code) && !CONTROL.test(first.code));
  const prelude = mayHavePrelude ? preludeAbove(lines, topIndex, first) : [];
  const startDoubt = { reason: "the line above it may belong to it", isEndSure: true };
  return {
    start: first.start,
    end,
    head: [...prelude, ...head],
    name: name
      ? { start: first.start + name.index, end: first.start + name.index + name[0].length }
      : undefined,
    bodyStart: bodyStart ?? (isDefinition && first.code.endsWith("(") ? first.end : undefined),
    isDefinition,
    isItem: isListed(lines, index, first, end),
    doubt:
      doubt ??
      (prelude.length > 0 || mayStartAbove(lines, topIndex, first) ? startDoubt : undefined),
  };
}

export class Fallback implements Outline {
  readonly #text: string;
  #lines: CodeLines | undefined;
  #mayHaveSections: boolean | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  *blocksAt(offset: number): Generator<Block> {
    const lines = this.#linesAround(offset);
    let index = openingOf(lines, lines.indexAt(offset));
    for (let found = partFrom(lines, index); found; found = partFrom(lines, index))
      index = found.nextIndex;

    for (let line = lines.at(index); line; line = lines.at(index)) {
      if (isSection(lines, index)) break;
      const block = blockFrom(lines, index, line);
      if (lineStartAt(this.#text, topOf(block)) <= offset && offset < block.end) yield block;
      const inner = line;
      const isOuter = (above: CodeLine): boolean =>
        !isComment(above) && !above.startsIn && isDeeper(inner, above);
      index = line.indentation === "" ? -1 : openingOf(lines, indexAbove(lines, index, isOuter));
    }
    this.#mayHaveSections ??=
      this.#text.length < MAX_LOOK_BACK && /^\[/m.test(withoutByteOrderMark(this.#text));
    const section = this.#mayHaveSections && sectionAbove(lines, lines.indexAt(offset));
    if (section && offset < section.end) yield section;
  }

  literalAt(offset: number): Range | undefined {
    return this.#linesAround(offset).literalAt(offset);
  }

  #linesAround(offset: number): CodeLines {
    const known = this.#lines;
    const isNear = known && offset >= known.start && offset < known.readUntil + MAX_LOOK_BACK;
    this.#lines = isNear ? known : new CodeLines(this.#text, this.#startAbove(offset));
    return this.#lines;
  }

  /** The start of a paragraph of code at the margin, which is unlikely to be inside a string. */
  #startAbove(offset: number): number {
    if (offset < MAX_LOOK_BACK) return 0;
    const text = this.#text;
    for (let at = offset - MIN_LOOK_BACK; at > 0; at--) {
      at = text.lastIndexOf("\n", at);
      if (/(?:\n|\n\}\)?;?)\r?\n\w$/.test(text.slice(Math.max(0, at - 5), at + 2))) return at + 1;
    }
    return 0;
  }
}
