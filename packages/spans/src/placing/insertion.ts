import { indentationOf, isBlank, withLineEnding } from "@spanedit/core";
import {
  firstVisibleIn,
  lineEndAt,
  lineStartAt,
  nextLineStart,
  restOfLine,
  visibleLines,
} from "@spanedit/core/internal";
import type { Warning } from "../contract/warning.js";
import { type Replaced, warningsForText } from "../warnings/warnings-for.js";
import type { AnchorFinder } from "./anchors.js";
import {
  closesBody,
  depthAt,
  depthOf,
  hasMultilineString,
  hasShallowSecondLine,
  isTooShallow,
  shiftsShownBy,
} from "./depth.js";
import { refuseDepth, refuseSpelling, replaceAsIfRetyped, withoutSpace } from "./retype.js";
import { inPassage, inWholeText } from "./source.js";
import type { NamedSpan } from "./span.js";
import { repeatWarnings, splitWarnings } from "./warnings.js";
import { insertionOf, lineBelow, linesTouchedBy, type Side, takenLines } from "./whole-lines.js";

/**
 * Where lines go before or after the span: the start of a line, or the end of the text. It is an
 * offset in the span's passage.
 */
export function offsetBeside(span: NamedSpan, side: Side): number {
  const { start, end } = linesTouchedBy(span.passage.text, span);
  return side === "before" ? start : end;
}

/** The number that the first of the added lines gets. */
export function lineBeside(span: NamedSpan, side: Side): number {
  const { firstLine, lastLine } = takenLines(span.passage, span);
  return side === "before" ? firstLine : lastLine + 1;
}

/** Whether newText is written as if the anchor stood at the depth at which it was sent. */
function isShifted(span: NamedSpan, at: number, newText: string, depth: string): boolean {
  const { passage, first, block } = span;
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
  const { passage, first } = span;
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
): { lines: string; warnings: Warning[] } {
  const { passage, first } = span;
  const depth = depthAt(passage.text, inPassage(passage, first));
  const newDepth = depthOf(newText);
  if (depth === undefined || depth === depthOf(first.sent) || depth === newDepth) {
    return { lines: newText, warnings: [] };
  }
  const shifted = isShifted(span, at, newText, depth) && shiftedByStack(anchors, span, newText);
  if (shifted) return { lines: shifted, warnings: [] };
  const message =
    `${first.field} left out its line's indentation, and newText went in as it was sent, further ` +
    "out than that line. Check its depth.";
  const isFurtherOut = newDepth.length < depth.length && !isBlank(newText);
  return { lines: newText, warnings: isFurtherOut ? [{ code: "PARTIAL_INDENT", message }] : [] };
}

export function insertBeside(
  anchors: AnchorFinder,
  span: NamedSpan,
  side: Side,
  newText: string,
): Replaced {
  const { passage, first } = span;
  // If the anchor has extra characters, such as line numbers or escapes, newText probably has them
  // too.
  if (withoutSpace(first.sent).length > withoutSpace(first.found).length) refuseSpelling(first);
  const at = offsetBeside(span, side);
  const { lines, warnings } = atFileDepth(anchors, span, at, withLineEnding(newText, "\n"));
  const splice = insertionOf(passage.text, at, lines);
  return {
    splices: [inWholeText(passage, splice)],
    warnings: [
      ...warnings,
      ...warningsForText("", newText),
      ...splitWarnings(anchors.source.path, span, side, lines),
      ...repeatWarnings(passage.text, at, side, splice.text),
    ],
  };
}
