// An anchor often leaves out its line's indentation. The lines that are added to it are then written
// either at the file's depths, or as if the anchor stood where it was sent. This tells which.

import {
  indentationBefore,
  indentationOf,
  isBlank,
  lineEndingOf,
  type Range,
  type Splice,
  say,
  splitLines,
} from "@spanedit/core";
import {
  lineStartAt,
  nextLineStart,
  reachBack,
  reachForward,
  restOfLine,
  termFor,
  visibleLines,
} from "@spanedit/core/internal";
import type { Remark } from "../contract/remark.js";
import { hasMultilineString, movedToDepth } from "../structure/reindent.js";
import { breaksAbove } from "../structure/whole-lines.js";

/** How many non-blank lines on each side of an edit tell its depth. */
export const CONTEXT_LINES: number = 40;
/** No more characters are read than this, so that a huge line is not read for each match. */
const REACH = 4_000;

const OPENS_BRACKET = /[{([]$/;
const OPENS_BY_WORD =
  /^(?:async )?(?:if|elif|else|for|while|with|try|except|finally|def|class|match)\b.*:$|\b(?:do(?: \|.*\|)?|then)$/;
/** Only in some languages do these open a block. */
const MAY_OPEN =
  /:$|[-=]>$|^<\w(?!.*(?:<\/|\/>$)).*>$|^(?:if|unless|elsif|else|for|while|begin|def|class|module|(?:local )?function)\b(?!.*(?:[;}]|\bend)$)/;
const RUNS_ON = /[,\\=+&|.]$/;
const CARRIES_ON = /^[.?:&|+]/;
const CLOSES =
  /^(?:[)\]}]|<\/|(?:end|fi|done|esac|else|elif|elsif|except|finally|catch|rescue|ensure)\b(?! ?=))/;
const LABEL = /^(?:(?:case|when)\b|(?:default|public|private|protected):)/;
/** These stand at the margin at any depth. */
const DIRECTIVE = /^#(?:if|ifn?def|else|elif|endif|define|undef|include|pragma|region|endregion)\b/;
const COMMENT = /^(?:#|\/[/*]|\*(?:\/|$)|--|<!--)/;
const LIST_ITEM = /^(?:[-*+]|\d+[.)])\s/;
const DECLARATION = /^(?:async )?(?:def|class|function|export) /;
const METHOD = /^(?:async )?def \w+\((?:self|cls)\b/;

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
  readonly head: string;
  readonly mayShift: boolean;
  readonly lines: readonly Line[];
  /** The line that opens the anchor's block. */
  readonly parent: Line;
  readonly next: Line;
}

const MARGIN: Line = { depth: 0, code: "" };

function linesOf(text: string): Line[] {
  return visibleLines(text).map((line) => ({
    depth: indentationOf(line).length,
    code: line.trim(),
  }));
}

function codeOf(text: string): Line[] {
  const withoutStrings = text.replace(/("""|'''|`)[\s\S]*?(?:\1|$)/g, '""');
  return linesOf(withoutStrings).filter(({ code }) => !COMMENT.test(code));
}

function shapeOf({ depth, sentDepth, head, added, mayShift, above, below }: Addition): Shape {
  // The head is read with the added lines, since it may open a string.
  const [first = MARGIN, ...code] = codeOf(
    `${COMMENT.test(head.trim()) || isBlank(head) ? ";" : head}\n${added}`,
  );
  const comments = linesOf(added).filter(
    (line) => COMMENT.test(line.code) && !DIRECTIVE.test(line.code),
  );
  const isCode = (line: Line): boolean => !COMMENT.test(line.code);
  return {
    depth: depth.length,
    sentDepth: sentDepth.length,
    head: first.code,
    mayShift,
    lines: code.length > 0 || hasMultilineString(head + added) ? code : comments,
    parent: linesOf(above).findLast((line) => line.depth < depth.length && isCode(line)) ?? MARGIN,
    next: linesOf(below).find(isCode) ?? MARGIN,
  };
}

/** A line's end is enough to judge by, and keeps the patterns cheap. */
function surelyOpens(code: string): boolean {
  return OPENS_BRACKET.test(code.slice(-1)) || OPENS_BY_WORD.test(code.slice(-200));
}

function mayOpen(code: string): boolean {
  return surelyOpens(code) || MAY_OPEN.test(code.slice(-200));
}

/** Whether a line of code can be followed by a deeper one. */
function leadsInto(code: string, deeper: Line): boolean {
  return (
    mayOpen(code) ||
    LIST_ITEM.test(code) ||
    RUNS_ON.test(code.slice(-1)) ||
    CARRIES_ON.test(deeper.code)
  );
}

function leavesBlock({ code }: Line): boolean {
  return CLOSES.test(code) || LABEL.test(code);
}

/** The last line of a long header is deeper than the body that it opens. */
function endsLongHeader(code: string): boolean {
  return /^[^(]*\w[^(]*\)|^(?:throws|extends|implements)\b/.test(code.slice(0, 200));
}

/** Whether the head opens a block, and the line below it is no deeper. */
function lacksBody({ depth, head, lines: [first] }: Shape): boolean {
  return (
    first !== undefined &&
    !endsLongHeader(head) &&
    surelyOpens(head) &&
    first.depth <= depth &&
    !leavesBlock(first)
  );
}

/** Whether `lines`, which start outside the anchor's block, can stand there. */
function fitOutside(shape: Shape, lines: readonly Line[]): boolean {
  const { sentDepth, parent, next } = shape;
  const [first = MARGIN] = lines;
  if (leavesBlock(first)) {
    const closesHead =
      OPENS_BRACKET.test(shape.head.slice(-1)) &&
      !endsLongHeader(shape.head) &&
      CLOSES.test(first.code) &&
      !shape.lines.some((line) => line.depth === shape.depth);
    return !closesHead && parent.depth <= sentDepth;
  }
  if (METHOD.test(lines.find(({ code }) => !code.startsWith("@"))?.code ?? "") && sentDepth === 0)
    return false;
  const all = [...lines, next];
  const inner = all.findIndex(
    (line) => line.depth > sentDepth || (line.depth === sentDepth && CLOSES.test(line.code)),
  );
  const [opener, deeper] = [all[inner - 1], all[inner]];
  if (!opener || !deeper || leadsInto(opener.code, deeper)) return true;
  // New lines with a body of their own may be of a language whose headers are not known here.
  return deeper !== next && shape.mayShift && !blockGoesOn(shape);
}

/** Whether the lines can stand in the anchor's block, if all are moved in by what it left out. */
function fitShifted({ depth, sentDepth, head, lines, parent, next }: Shape): boolean {
  const [first = MARGIN] = lines;
  const step = first.depth - sentDepth;

  if (
    step > 0
      ? !leadsInto(head, first) || step > depth - parent.depth
      : surelyOpens(head) && !leavesBlock(first)
  )
    return false;
  if (lines.some((line) => line.depth < sentDepth)) return false;

  const isUnled = (line: Line, index: number): boolean => {
    const above = lines[index - 1];
    return above?.depth === sentDepth && line.depth > sentDepth && !leadsInto(above.code, line);
  };
  // A list holds nothing but items, and the next item of the list around the anchor is none of its lines.
  const changesList =
    step === 0 &&
    (LIST_ITEM.test(head)
      ? /^[\w-]+:/.test(first.code)
      : LIST_ITEM.test(first.code) && LIST_ITEM.test(parent.code));
  // The last line of a long statement has no neighbours at its own depth.
  const endsStatement = RUNS_ON.test(parent.code.slice(-1)) && !leadsInto(head, first);
  if (changesList || endsStatement || lines.some(isUnled)) return false;

  let previous = head;
  for (const line of lines.filter((one) => one.depth === sentDepth)) {
    if (
      leavesBlock(line) &&
      !mayOpen(previous) &&
      !(CLOSES.test(previous) && /^\w/.test(line.code))
    )
      return false;
    previous = line.code;
  }
  const last = lines.at(-1) ?? MARGIN;
  const lastDepth = last.depth - sentDepth + depth;
  if (next.depth > lastDepth) return mayOpen(last.code) || CARRIES_ON.test(next.code);
  return !surelyOpens(last.code) || leavesBlock(next);
}

/** Whether the anchor's block goes on below, and the added lines do not set out to take that over. */
function blockGoesOn({ sentDepth, lines, parent, next }: Shape): boolean {
  if (OPENS_BRACKET.test(parent.code.slice(-1))) return true;
  const isInside = next.depth > sentDepth || (next.depth === sentDepth && CLOSES.test(next.code));
  return isInside && !DECLARATION.test(lines[0]?.code ?? "");
}

/** A declaration that is set apart at the margin, where the file goes on at the margin. */
function isNewDeclaration({ sentDepth, head, lines, next }: Shape, added: string): boolean {
  const declared = lines.find(({ code }) => !code.startsWith("@"))?.code ?? "";
  const isAtMargin = sentDepth === 0 && next.depth === 0;
  return (
    isAtMargin && breaksAbove(added) > 0 && DECLARATION.test(declared) && !DECLARATION.test(head)
  );
}

export function readingOf(addition: Addition): "as sent" | "shifted" | "unclear" {
  const { depth, sentDepth, added } = addition;
  if (visibleLines(added).every((line) => indentationOf(line).length > depth.length))
    return "as sent";
  const shape = shapeOf(addition);
  const { lines, head } = shape;
  const outside = lines.findIndex((line) => line.depth < depth.length);
  const mayBeShifted = addition.mayShift && fitShifted(shape);
  // Below a key such as `name:`, another key at its real depth is its neighbour or its value.
  const [first = MARGIN] = lines;
  const mayBeValue =
    mayBeShifted &&
    /^[\w-]+:$/.test(head) &&
    /^[\w-]+:/.test(first.code) &&
    first.depth === depth.length;
  if (mayBeValue && !lacksBody(shape) && outside === -1) return "unclear";
  if (!lacksBody(shape)) {
    if (lines[outside]?.depth !== sentDepth.length) return "as sent";
    if (fitOutside(shape, lines.slice(outside))) {
      if (!mayBeShifted) return "as sent";
      if (!blockGoesOn(shape)) return isNewDeclaration(shape, added) ? "as sent" : "unclear";
    }
  }
  const addedDepths = visibleLines(added).map(indentationOf).join("");
  const mixesTabs = addedDepths.includes(depth.startsWith("\t") ? " " : "\t");
  const hasFixedLines =
    hasMultilineString(addition.head + added) ||
    linesOf(added).some(({ code }) => DIRECTIVE.test(code));
  return mayBeShifted && !mixesTabs && !hasFixedLines ? "shifted" : "unclear";
}

/** The text on both sides of a range of whole lines, as far as an Addition needs it. */
export function textAround(text: string, { start, end }: Range): Pick<Addition, "above" | "below"> {
  const [above, below] = [
    text.slice(Math.max(0, start - REACH), start),
    text.slice(end, end + REACH),
  ];
  const firstWhole = start > REACH ? nextLineStart(above, 0) : 0;
  return {
    above: above.slice(reachBack(above, above.length, CONTEXT_LINES, firstWhole)),
    below: below.slice(0, reachForward(below, 0, CONTEXT_LINES)),
  };
}

export function depthRemark(reading: "shifted" | "unclear", field: string): Remark {
  const cause = say`${termFor(field)} left out its line's indentation`;
  if (reading === "shifted")
    return { code: "REPAIRED", ...say`${cause}, so the added lines were given it too.` };
  return {
    code: "PARTIAL_INDENT",
    ...say`${cause}, so the depth of the added lines is unclear. Send ${termFor(field)} with that indentation, and each line of {newText} as it is to stand.`,
  };
}

/** Checks the depth of what a splice leaves, if it starts after its line's indentation. */
export function atRightDepth(text: string, splice: Splice): { splice: Splice; remark?: Remark } {
  const { start, end } = splice;
  const removed = text.slice(start, end);
  if (splice.text === "") {
    const skipped =
      lineEndingOf(removed) === "" || breaksAbove(removed) > 0
        ? ""
        : indentationBefore(text, start);
    if (!skipped) return { splice };
    const said = say`{oldText} left out its line's indentation, so that was deleted too.`;
    return {
      splice: { ...splice, start: start - skipped.length },
      remark: { code: "REPAIRED", ...said },
    };
  }
  const near = text.slice(Math.max(0, start - REACH), start);
  const before = near.slice(lineStartAt(near, near.length));
  const [oldFirst = "", ...oldRest] = splitLines(removed);
  if (indentationOf(before) === "" || before.length === REACH || isBlank(oldFirst))
    return { splice };

  const after = lineEndingOf(removed) === "" ? restOfLine(text.slice(end, end + REACH), 0) : "";
  const written = before + splice.text + after;
  const [head, added] = [restOfLine(written, 0), written.slice(nextLineStart(written, 0))];
  const depth = indentationOf(head);
  // If the old lines leave the anchor's depth themselves, they show where the new ones belong.
  const leavesDepth = visibleLines(removed + after)
    .slice(1)
    .some((line) => !line.startsWith(depth));
  if (leavesDepth || isBlank(head)) return { splice };

  const reading = readingOf({
    depth,
    sentDepth: depth.slice(indentationOf(before).length),
    head,
    added,
    mayShift: isBlank(before) && oldRest.every(isBlank),
    ...textAround(text, { start: start - before.length, end: end + after.length }),
  });
  if (reading === "as sent") return { splice };
  const remark = depthRemark(reading, "oldText");
  if (reading === "unclear") return { splice, remark };
  const shifted =
    head +
    written.slice(head.length, written.length - added.length) +
    movedToDepth(added, "", before);
  return {
    splice: { ...splice, text: shifted.slice(before.length, shifted.length - after.length) },
    remark,
  };
}
