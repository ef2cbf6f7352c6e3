// Moves and copies whole lines. They keep their bytes, except for their line endings.

import { lineEndingOf, type Range, type Splice } from "@spanedit/core";
import {
  refuseField,
  throwRefusal,
  toLocate,
  type Work,
  withoutByteOrderMark,
} from "@spanedit/core/internal";
import type { Destination, TakenLines } from "../contract/span-edit.js";
import type { Warning } from "../contract/warning.js";
import { OPENS_NONE } from "../structure/block-end.js";
import { headingLevelOf } from "../structure/sections.js";
import type { Replaced } from "../warnings/warnings-for.js";
import { readBlock } from "./anchor-block.js";
import type { AnchorFinder, FoundAnchor } from "./anchors.js";
import { byPosition } from "./conditions.js";
import { depthAt, depthOf } from "./depth.js";
import { lineBeside, offsetBeside } from "./insertion.js";
import { scopeOf } from "./scope.js";
import { inPassage, inWholeText, type SpanSource } from "./source.js";
import { type NamedSpan, spanOfAnchor } from "./span.js";
import { nestingWarnings, splitWarnings } from "./warnings.js";
import {
  fillsItsLines,
  insertionOf,
  linesTouchedBy,
  removalOf,
  takenLines,
} from "./whole-lines.js";

/** Lines that are being moved or copied. The offsets are those of the text that they come from. */
export interface LiftedLines extends Range {
  readonly field: "moveTo" | "copyTo";
  readonly lines: string;
  readonly isBlock: boolean;
  readonly removal: Splice;
  readonly taken: TakenLines;
  readonly warnings: Warning[];
}

export interface DroppedLines extends Replaced {
  /** Where the lines start, in the text as it was. */
  readonly line: number;
}

export function liftLines(
  span: NamedSpan,
  field: LiftedLines["field"],
  warnings: Warning[],
): LiftedLines {
  const { passage } = span;
  const { text } = passage;
  const taken = takenLines(passage, span);
  if (!fillsItsLines(text, span)) {
    const message =
      `${field} takes whole lines, but the span covers only a part of line ${taken.firstLine} or ` +
      `${taken.lastLine}. Send its first and last line in full, or set block to true.`;
    throwRefusal("UNSAFE_REPLACEMENT", message, { field });
  }
  const range = linesTouchedBy(text, span);
  const written = text.slice(range.start, range.end);
  const endsLinesInCarriageReturn = !text.includes("\n");
  return {
    ...inWholeText(passage, range),
    field,
    lines: endsLinesInCarriageReturn ? written.replaceAll("\r", "\n") : written,
    isBlock: span.block !== undefined,
    removal: inWholeText(passage, removalOf(text, range)),
    taken,
    warnings,
  };
}

/**
 * Whether the anchor opens a block at the moved block's own level. The moved block then goes beside
 * that whole block, and not into it.
 */
function* opensSiblingBlock(
  source: SpanSource,
  anchor: FoundAnchor,
  lifted: LiftedLines,
): Work<boolean> {
  if (!lifted.isBlock) return false;
  const vicinity = yield* source.text.around(anchor);
  const { text } = vicinity.passage;
  const own = linesTouchedBy(text, inPassage(vicinity.passage, anchor));
  if (depthAt(text, own) !== depthOf(lifted.lines)) return false;
  const reading = readBlock(source, vicinity, anchor);
  if ("doubt" in reading) return reading.doubt !== OPENS_NONE && reading.likelyEnd > own.end;
  const isHigherHeading =
    !reading.dialect &&
    headingLevelOf(text.slice(own.start, own.end)) < headingLevelOf(lifted.lines);
  return reading.opening < own.end && reading.end >= own.end && !isHigherHeading;
}

function* dropIntoEmptyText(source: SpanSource, { field, lines }: LiftedLines): Work<DroppedLines> {
  const { passage } = yield* source.text.around({ start: 0, end: 0 });
  if (withoutByteOrderMark(passage.text) !== "") {
    const problem = "or after is needed to name the place, since the file is not empty.";
    refuseField(`${field}.before`, problem);
  }
  const ended = lineEndingOf(lines) === "" ? `${lines}${/\r?\n/.exec(lines)?.[0] ?? "\n"}` : lines;
  const at = passage.text.length;
  return { splices: [{ start: at, end: at, text: ended }], warnings: [], line: 1 };
}

/**
 * Puts the lines at their destination. `isMovedWithinText` says that they are also removed from
 * this same text.
 */
export function* dropLines(
  anchors: AnchorFinder,
  destination: Destination,
  lifted: LiftedLines,
  isMovedWithinText: boolean,
): Work<DroppedLines> {
  const { source } = anchors;
  const side = destination.before === undefined ? "after" : "before";
  const oldText = destination[side];
  if (oldText === undefined) return yield* dropIntoEmptyText(source, lifted);

  const scope = yield* scopeOf(anchors, `${lifted.field}.within`, destination.within);
  const stays = byPosition(
    "among the lines that move",
    ({ start, end }) => !isMovedWithinText || end <= lifted.start || start >= lifted.end,
  );
  const anchor = yield* anchors.locate({
    field: `${lifted.field}.${side}`,
    goal: toLocate({ oldText }),
    conditions: [...scope.conditions, stays],
    line: destination.line,
  });
  const isBlock = destination.block ?? (yield* opensSiblingBlock(source, anchor, lifted));
  const span = yield* spanOfAnchor(anchors, anchor, isBlock);
  const { passage } = span;
  const at = offsetBeside(span, side);
  if (
    isMovedWithinText &&
    passage.offset + at >= lifted.start &&
    passage.offset + at <= lifted.end
  ) {
    throwRefusal("NO_CHANGE", "The lines stand at that place already.");
  }
  const splice = insertionOf(passage.text, at, lifted.lines);
  return {
    splices: [inWholeText(passage, splice)],
    warnings: [
      ...splitWarnings(source.path, span, side, lifted.lines),
      ...nestingWarnings(passage, at, lifted.lines),
    ],
    line: lineBeside(span, side),
  };
}
