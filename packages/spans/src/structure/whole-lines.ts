// Takes whole lines out of a text, and puts them in. A text with no final line break keeps having
// none.

import {
  countLineBreaks,
  indentationBefore,
  isBlank,
  lineEndingFinder,
  lineEndingOf,
  type Range,
  type Splice,
  trailingSpaceAfter,
} from "@spanedit/core";
import {
  asWholeLines,
  clip,
  firstVisibleFrom,
  firstVisibleIn,
  isLineEnd,
  isLineStart,
  lastVisibleIn,
  lineStartAt,
  nextLineStart,
  type Passage,
  previousLineStart,
  restOfLine,
  withoutByteOrderMark,
  withoutEnding,
} from "@spanedit/core/internal";
import type { TakenLines } from "../contract/span-edit.js";

const MAX_SHOWN_LENGTH = 100;

/** The line at `offset`, trimmed and shortened. */
export function shownLineAt(text: string, offset: number): string {
  return clip(restOfLine(text, lineStartAt(text, offset)).trim(), MAX_SHOWN_LENGTH);
}

export type Side = "before" | "after";

/** The first line from `at` on that is not blank. */
export function lineBelow(text: string, at: number): string {
  const visible = firstVisibleFrom(text, at);
  return visible === text.length ? "" : restOfLine(text, lineStartAt(text, visible));
}

/** The lines that a range has a part of. A line break at its start belongs to the line above. */
export function linesTouchedBy(text: string, { start, end }: Range): Range {
  const startsAtBreak = isLineEnd(text, start) && !isLineStart(text, start);
  return {
    start: startsAtBreak ? nextLineStart(text, start) : lineStartAt(text, start),
    end: isLineStart(text, end) ? end : nextLineStart(text, end),
  };
}

/** How many line breaks `text` has before anything visible. */
export function breaksAbove(text: string): number {
  return countLineBreaks(text.slice(0, firstVisibleFrom(text, 0)));
}

/** The blank lines that touch `at`, which is the start of a line or the text's end. */
export function blankLinesAround(text: string, at: number): Range {
  let start = at;
  for (
    let above = previousLineStart(text, at);
    above < start;
    above = previousLineStart(text, above)
  ) {
    if (!isBlank(text.slice(above, start))) break;
    start = above;
  }
  const below = firstVisibleFrom(text, at);
  return { start, end: Math.max(at, lineStartAt(text, below)) };
}

/** Whole lines, without the blank ones at their top and their bottom. */
export function withoutBlankEdges(text: string, lines: Range): Range {
  const first = firstVisibleIn(text, lines);
  if (first === lines.end) return { start: lines.start, end: lines.start };
  return { start: lineStartAt(text, first), end: nextLineStart(text, lastVisibleIn(text, lines)) };
}

/** Whether nothing but whitespace shares a line with the range. */
export function fillsItsLines(text: string, { start, end }: Range): boolean {
  const startsLine = indentationBefore(text, start) !== undefined || isLineEnd(text, start);
  return startsLine && (isLineStart(text, end) || trailingSpaceAfter(text, end) !== undefined);
}

export function removalOf(text: string, { start, end }: Range): Splice {
  const isOpenEnd = end === text.length && lineEndingOf(text) === "";
  const breakAbove = isOpenEnd ? lineEndingOf(text.slice(0, start)) : "";
  return { start: start - breakAbove.length, end, text: "" };
}

/** `at` is the start of a line, or the text's end. */
export function insertionOf(text: string, at: number, lines: string): Splice {
  if (withoutByteOrderMark(text) === "") return { start: at, end: at, text: lines };
  const ending = lineEndingOf(text.slice(0, at)) || lineEndingFinder(text)(at);
  return { start: at, end: at, text: asWholeLines(lines, ending, isLineStart(text, at)) };
}

export function takenLines(passage: Passage, range: Range): TakenLines {
  const { text } = passage;
  const lines = linesTouchedBy(text, range);
  const lastLineEnd = lines.start + withoutEnding(text.slice(lines.start, lines.end)).length;
  return {
    firstLine: passage.lineAt(lines.start),
    lastLine: passage.lineAt(lastLineEnd),
    firstText: shownLineAt(text, firstVisibleIn(text, range)),
    lastText: shownLineAt(text, lastVisibleIn(text, range)),
  };
}

/** The indentation of the first line that is not blank. */
export function depthOf(text: string): string {
  return depthAt(text, { start: 0, end: text.length }) ?? "";
}

/**
 * The indentation of a range's first non-blank line. Undefined if other text comes before the range
 * on that line.
 */
export function depthAt(text: string, range: Range): string | undefined {
  return indentationBefore(text, firstVisibleIn(text, range));
}

/** Converts a range from the offsets of the whole text to those of a passage that holds it. */
export function inPassage({ offset }: Passage, { start, end }: Range): Range {
  return { start: start - offset, end: end - offset };
}

/** Converts a range from the offsets of a passage to those of the whole text. */
export function inWholeText<Local extends Range>({ offset }: Passage, local: Local): Local {
  return { ...local, start: local.start + offset, end: local.end + offset };
}
