import { indentationOf, withLineEnding } from "@spanedit/core";
import {
  firstVisibleIn,
  lineEndAt,
  lineStartAt,
  nextLineStart,
  restOfLine,
  visibleLines,
} from "@spanedit/core/internal";
import type { AnchorFinder } from "../anchors/anchors.js";
import type { Remark } from "../contract/remark.js";
import { readingOf } from "../doubts/depth-reading.js";
import { depthRemark, textAround } from "../doubts/indentation.js";
import { ALREADY_PRESENT, doubtsAboutText, type Replaced } from "../doubts/inspection.js";
import { hasMultilineString, movedToDepth } from "../structure/reindent.js";
import {
  depthAt,
  depthOf,
  inPassage,
  insertionOf,
  inWholeText,
  lineBelow,
  type Side,
} from "../structure/whole-lines.js";
import { closesBody, hasShallowSecondLine, isTooShallow, shiftsShownBy } from "./depth.js";
import { gapBeside, lineAtGap } from "./gaps.js";
import { refuseDepth, refuseSpelling, replaceAsIfRetyped, withoutSpace } from "./retype.js";
import type { NamedSpan } from "./span.js";

/** Whether newText is written as if the anchor stood at the depth at which it was sent. */
function isShifted(span: NamedSpan, at: number, newText: string, depth: string): boolean {
  const { first, block } = span;
  const { passage } = span.layout;
  const sentDepth = depthOf(first.sent);
  const shown = shiftsShownBy(first, depth);
  if (shown.length > 0) return shown.every((shift) => shift === depth.length - sentDepth.length);
  if (!block || depthOf(newText) !== sentDepth || closesBody(newText)) return false;
  // With its indentation as sent, newText would be outside a body that continues below it.
  const below = lineBelow(passage.text, at);
  if (!closesBody(below) && indentationOf(below).length <= sentDepth.length) return false;
  const isAllShifted =
    visibleLines(newText).length === 1 ||
    isTooShallow(newText, depth) ||
    hasShallowSecondLine(newText, depth);
  if (!isAllShifted || hasMultilineString(newText)) refuseDepth();
  return true;
}

/** Reindents newText as the strategies would if it were appended to the anchor's first line. */
function shiftedByStack(
  anchors: AnchorFinder,
  span: NamedSpan,
  newText: string,
): string | undefined {
  const { first } = span;
  const { passage } = span.layout;
  const { text } = passage;
  const visible = firstVisibleIn(text, inPassage(passage, first));
  const line = { start: lineStartAt(text, visible), end: lineEndAt(text, visible) };
  const oldText = depthOf(first.sent) + restOfLine(text, visible);
  const edit = { oldText, newText: `${oldText}\n${newText}` };
  const written = replaceAsIfRetyped(anchors, passage, line, edit)?.splices[0]?.text;
  return written?.slice(nextLineStart(written, 0));
}

function atFileDepth(
  anchors: AnchorFinder,
  span: NamedSpan,
  at: number,
  newText: string,
): { lines: string; remarks: Remark[] } {
  const { first } = span;
  const { passage } = span.layout;
  const depth = depthAt(passage.text, inPassage(passage, first));
  const newDepth = depthOf(newText);
  if (depth === undefined || depth === depthOf(first.sent) || depth === newDepth) {
    return { lines: newText, remarks: [] };
  }
  const shifted = isShifted(span, at, newText, depth) && shiftedByStack(anchors, span, newText);
  if (shifted) return { lines: shifted, remarks: [] };
  if (anchors.source.allow.includes("PARTIAL_INDENT")) return { lines: newText, remarks: [] };
  const sentDepth = depthOf(first.sent);
  const closesAnchor = at <= span.start && /^(?:[)\]}]|<\/|end\b)/.test(first.found.trimStart());
  const reading = readingOf({
    depth,
    sentDepth,
    head: "",
    added: newText,
    // What goes above a closing line may belong inside the block that it closes.
    mayShift: !closesAnchor && depth.endsWith(sentDepth) && visibleLines(first.sent).length === 1,
    ...textAround(passage.text, { start: lineStartAt(passage.text, span.start), end: at }),
  });
  if (reading === "as sent") return { lines: newText, remarks: [] };
  const lines = reading === "shifted" ? movedToDepth(newText, sentDepth, depth) : newText;
  return { lines, remarks: [depthRemark(reading, first.field)] };
}

function repeatDoubts(text: string, at: number, side: Side, lines: string): Remark[] {
  const standsThere = side === "after" ? text.startsWith(lines, at) : text.endsWith(lines, at);
  return standsThere && /[\p{L}\p{N}]/u.test(lines) ? [ALREADY_PRESENT] : [];
}

export function insertBeside(
  anchors: AnchorFinder,
  span: NamedSpan,
  side: Side,
  newText: string,
): Replaced & { readonly line: number } {
  const { first } = span;
  const { passage } = span.layout;
  // If the anchor has extra characters, such as line numbers or escapes, newText probably has them
  // too.
  if (withoutSpace(first.sent).length > withoutSpace(first.found).length) refuseSpelling(first);
  const at = gapBeside(span, side, { lines: newText, isBlock: false }, anchors.source.allow);
  const { lines, remarks } = atFileDepth(anchors, span, at, withLineEnding(newText, "\n"));
  const splice = insertionOf(passage.text, at, lines);
  return {
    splices: [inWholeText(passage, splice)],
    line: lineAtGap(span.layout, at),
    remarks: [
      ...remarks,
      ...doubtsAboutText("", newText),
      ...repeatDoubts(passage.text, at, side, splice.text),
    ],
  };
}
