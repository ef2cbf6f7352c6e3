// An anchor often leaves out its line's indentation. The lines that are added to it are then written
// either at the file's depths, or as if the anchor stood where it was sent. This tells which.

import { indentationOf } from "@spanedit/core";
import { hasLineBreak, visibleLines } from "@spanedit/core/internal";
import { DIRECTIVE, hasMultilineString } from "../structure/reindent.js";
import { breaksAbove } from "../structure/whole-lines.js";

const OPENS_BRACKET = /[{([]$/;
const OPENS_BY_WORD =
  /^(?:async )?(?:if|elif|else|for|while|with|try|except|finally|def|class|match)\b.*:$|\b(?:do(?: \|.*\|)?|then)$/;
/** Only in some languages do these open a block. */
const MAY_OPEN =
  /:(?: [|>][-+]?)?$|[-=]>$|^<\w(?!.*(?:<\/|\/>$)).*>$|^(?:if|unless|elsif|else|for|while|begin|def|class|module|(?:local )?function)(?![\w:])(?!.*(?:[;}]|\bend)$)/;
const RUNS_ON = /[,\\=+&|.]$/;
const CARRIES_ON = /^[.?:&|+]/;
const CLOSES =
  /^(?:[)\]}]|<\/|(?:end|fi|done|esac|else|elif|elsif|except|finally|catch|rescue|ensure)\b(?! ?=))/;
const LABEL = /^(?:(?:case|when)\b|(?:default|public|private|protected):)/;

const COMMENT = /^(?:#|\/[/*]|\*(?:\/|$)|--|<!--)/;
const LIST_ITEM = /^(?:[-*+]|\d+[.)])\s/;
const OPENS_SCALAR = /: [|>][-+]?$/;
const KEY = /^[\w-]+:/;
const DECLARATION = /^(?:async )?(?:def|class|function|export) /;
const METHOD = /^(?:async )?def \w+\((?:self|cls)\b/;
/** A long string, a here document or preformatted text. Indentation inside one is its content. */
const VERBATIM =
  /("""|'{3}|`)[\s\S]*?(?:\1|$)|<<[-~]? ?["']?([A-Z_]+)\b[\s\S]*?(?:\n[ \t]*\2\b|$)|<(pre|textarea)\b[\s\S]*?(?:<\/\3>|$)/g;
/** Enough of a line to judge it by. It keeps the patterns cheap. */
const MAX_LINE_LENGTH = 400;

export type Reading = "as sent" | "shifted" | "unclear";

interface Line {
  readonly depth: number;
  readonly code: string;
}

/** Lines that are added beside an anchor. */
export interface Addition {
  /** The indentation of the anchor's line. */
  readonly depth: string;
  /** As much of it as the anchor has. */
  readonly sentDepth: string;
  /** The anchor's line as it will be, if the added lines continue it. */
  readonly head: string;
  readonly added: string;
  /** Whether the edit can be read as written at `sentDepth` throughout. */
  readonly mayShift: boolean;
  /** The text above the anchor's line, and below the added lines. */
  readonly above: string;
  readonly below: string;
}

/** An addition, as the lines that tell its depth. */
interface Shape {
  readonly depth: number;
  readonly sentDepth: number;
  readonly mayShift: boolean;
  readonly head: string;
  readonly lines: readonly Line[];
  /** The line that opens the anchor's block. */
  readonly parent: Line;
  readonly next: Line;
}

const MARGIN: Line = { depth: 0, code: "" };

function linesOf(text: string): Line[] {
  const shortened = (code: string): string =>
    code.length > MAX_LINE_LENGTH
      ? code.slice(0, MAX_LINE_LENGTH / 2) + code.slice(-MAX_LINE_LENGTH / 2)
      : code;
  return visibleLines(text).map((line) => ({
    depth: indentationOf(line).length,
    code: shortened(line.trim()),
  }));
}

function isCode({ code }: Line): boolean {
  return !COMMENT.test(code);
}

function shapeOf({ depth, sentDepth, head, added, mayShift, above, below }: Addition): Shape {
  // The head is read with the added lines, since it may open a string.
  const start = linesOf(head).some(isCode) ? head : ";";
  const [first = MARGIN, ...lines] = linesOf(`${start}\n${added}`.replace(VERBATIM, '""'));
  return {
    depth: depth.length,
    sentDepth: sentDepth.length,
    mayShift,
    head: first.code,
    // A comment may stand at any depth, so it counts only where there is no code.
    lines: lines.some(isCode)
      ? lines.filter(isCode)
      : lines.filter(({ code }) => !DIRECTIVE.test(code)),
    parent: linesOf(above).findLast((line) => line.depth < depth.length && isCode(line)) ?? MARGIN,
    next: linesOf(below).find(isCode) ?? MARGIN,
  };
}

function surelyOpens(code: string): boolean {
  return OPENS_BRACKET.test(code) || OPENS_BY_WORD.test(code);
}

function mayOpen(code: string): boolean {
  return surelyOpens(code) || MAY_OPEN.test(code);
}

/** Whether a line of code can be followed by a deeper one. */
function leadsInto(code: string, deeper: Line): boolean {
  return (
    mayOpen(code) || LIST_ITEM.test(code) || RUNS_ON.test(code) || CARRIES_ON.test(deeper.code)
  );
}

function leavesBlock({ code }: Line): boolean {
  return CLOSES.test(code) || LABEL.test(code);
}

/** The last line of a long header is deeper than the body that it opens. */
function endsLongHeader(code: string): boolean {
  return /^[^()]*\w[^(]*\)|^(?:throws|extends|implements)\b/.test(code);
}

/** A line of a block comment opens nothing, whatever it ends in. */
function isHeader(code: string): boolean {
  return surelyOpens(code) && !endsLongHeader(code) && !code.startsWith("* ");
}

/** The first of the lines that is no decorator. */
function declaredBy(lines: readonly Line[]): string {
  return lines.find(({ code }) => !code.startsWith("@"))?.code ?? "";
}

/** Whether the anchor's block goes on below, and the added lines do not set out to take that over. */
function blockGoesOn({ sentDepth, lines, parent, next }: Shape): boolean {
  if (OPENS_BRACKET.test(parent.code)) return true;
  const isInside = next.depth > sentDepth || (next.depth === sentDepth && CLOSES.test(next.code));
  return isInside && !DECLARATION.test(declaredBy(lines));
}

/** Whether `lines`, which start outside the anchor's block, can stand there. */
function fitOutside(shape: Shape, lines: readonly Line[]): boolean {
  const { head, depth, sentDepth, parent, next } = shape;
  const [first = MARGIN] = lines;
  if (leavesBlock(first)) {
    const closesHead =
      isHeader(head) &&
      OPENS_BRACKET.test(head) &&
      CLOSES.test(first.code) &&
      !shape.lines.some((line) => line.depth === depth);
    return first.depth !== sentDepth || (!closesHead && parent.depth <= sentDepth);
  }
  const needsOwnDepth = head.startsWith("@")
    ? DECLARATION.test(declaredBy(shape.lines))
    : first.depth === 0 && METHOD.test(declaredBy(lines));
  if (needsOwnDepth) return false;

  const all = [...lines, next];
  const end = all.findIndex((line) => line.depth !== first.depth || CLOSES.test(line.code));
  const [last, following] = [all[end - 1], all[end]];
  if (!last || !following || following.depth < first.depth || leadsInto(last.code, following))
    return true;
  if (following.depth === first.depth && first.depth !== sentDepth) return true;
  // New lines with a body of their own may be of a language whose headers are not known here.
  return (
    following !== next && (first.depth !== sentDepth || (shape.mayShift && !blockGoesOn(shape)))
  );
}

/** Whether the first added line can follow the head, if it is moved in by what the anchor left out. */
function startsWhenShifted({ depth, sentDepth, head, lines, parent }: Shape): boolean {
  const [first = MARGIN] = lines;
  const step = first.depth - sentDepth;
  if (step > 0) return leadsInto(head, first) && step <= depth - parent.depth;
  if (surelyOpens(head)) return leavesBlock(first);
  // A list holds nothing but items, and an item of the list around the anchor is none of its lines.
  const changesList = LIST_ITEM.test(head)
    ? KEY.test(first.code)
    : LIST_ITEM.test(first.code) && LIST_ITEM.test(parent.code);
  // The last line of a long statement has no neighbours at its own depth.
  const endsStatement = RUNS_ON.test(parent.code) && !leadsInto(head, first);
  const isStrayMethod = METHOD.test(declaredBy(lines)) && !parent.code.startsWith("class ");
  return !changesList && !endsStatement && !isStrayMethod;
}

/** Whether the lines can stand in the anchor's block, if all are moved in by what it left out. */
function fitShifted(shape: Shape): boolean {
  const { depth, sentDepth, head, lines, next } = shape;
  if (!shape.mayShift || endsLongHeader(head) || !startsWhenShifted(shape)) return false;
  let sibling = head;
  for (const [index, line] of lines.entries()) {
    const above = lines[index - 1];
    const lacksHeader =
      above?.depth === sentDepth && line.depth > sentDepth && !leadsInto(above.code, line);
    if (line.depth < sentDepth || lacksHeader) return false;
    if (line.depth > sentDepth) continue;
    const isClause = CLOSES.test(sibling) && /^\w/.test(line.code);
    if (leavesBlock(line) && !mayOpen(sibling) && !isClause) return false;
    sibling = line.code;
  }
  const last = lines.at(-1) ?? MARGIN;
  if (next.depth > last.depth - sentDepth + depth)
    return mayOpen(last.code) || CARRIES_ON.test(next.code);
  return !surelyOpens(last.code) || leavesBlock(next);
}

/** A declaration that is set apart at the margin, where the file goes on at the margin. */
function isNewDeclaration({ head, lines, next }: Shape, added: string): boolean {
  const isAtMargin = lines[0]?.depth === 0 && next.depth === 0;
  return (
    isAtMargin &&
    breaksAbove(added) > 0 &&
    DECLARATION.test(declaredBy(lines)) &&
    !DECLARATION.test(head)
  );
}

/** What the lines and their surroundings allow: one reading, or both, or none. */
function readingOfShape(shape: Shape, added: string): Reading {
  const { depth, head, lines, next } = shape;
  const [first = MARGIN] = lines;
  const last = lines.at(-1);
  const canShift = fitShifted(shape);
  const notAsSent = canShift ? "shifted" : "unclear";
  if (!last) return "as sent";
  if (isHeader(head) && first.depth <= depth && !leavesBlock(first)) return notAsSent;

  const outside = lines.findIndex((line) => line.depth < depth);
  if (outside !== -1) {
    if (!fitOutside(shape, lines.slice(outside))) return notAsSent;
    if (!canShift) return "as sent";
    const isInLine = lines[outside]?.depth === shape.sentDepth || OPENS_SCALAR.test(head);
    if (isInLine && blockGoesOn(shape)) return "shifted";
    return isNewDeclaration(shape, added) ? "as sent" : "unclear";
  }
  if (!canShift || first.depth > depth) return "as sent";
  // The lines are level with the anchor's, and would be its body if they were shifted.
  if (next.depth > last.depth && !leadsInto(last.code, next)) return "shifted";
  // In YAML, a key there is a neighbour of the head, or a part of its value.
  const mayHoldKeys = /^(?:[\w-]+:$|- [\w-]+:)/.test(head);
  return (mayHoldKeys && KEY.test(first.code)) || OPENS_SCALAR.test(head) ? "unclear" : "as sent";
}

/** Whether moving the lines in would change more than their depth. */
function resistShifting({ depth, head, added }: Addition): boolean {
  const lines = visibleLines(head).concat(visibleLines(added));
  const mixesTabs = lines.some((line) =>
    indentationOf(line).includes(depth.startsWith("\t") ? " " : "\t"),
  );
  const spansLines = (part: string): boolean =>
    hasLineBreak(part.trimEnd()) && !/^(?:"""|'{3})/.test(part);
  const hasOpenQuote = lines.some(
    (line) => line.replace(/\\.|"""|'"'/g, "").split('"').length % 2 === 0,
  );
  const text = `${head}\n${added}`;
  return (
    mixesTabs ||
    hasOpenQuote ||
    hasMultilineString(text) ||
    (text.match(VERBATIM) ?? []).some(spansLines) ||
    linesOf(added).some(({ code }) => DIRECTIVE.test(code))
  );
}

export function readingOf(addition: Addition): Reading {
  const { depth, added } = addition;
  if (visibleLines(added).every((line) => indentationOf(line).length > depth.length))
    return "as sent";
  const reading = readingOfShape(shapeOf(addition), added);
  return reading === "shifted" && resistShifting(addition) ? "unclear" : reading;
}
