// Ranges of lines, and where they stand once their text has changed.

import {
  countLineBreaks,
  type LineRange,
  type Range,
  type Splice,
  splitLines,
} from "@spanedit/core";
import {
  commonEnds,
  lineStartAt,
  nextLineStart,
  runToEnd,
  skipLines,
} from "@spanedit/core/internal";
import { stretchesBetween } from "./line-diff.js";

export function overlap([from, to]: LineRange, [first, last]: LineRange): LineRange[] {
  return Math.max(from, first) <= Math.min(to, last)
    ? [[Math.max(from, first), Math.min(to, last)]]
    : [];
}

export function without(ranges: readonly LineRange[], [first, last]: LineRange): LineRange[] {
  return ranges.flatMap((range) => [
    ...overlap(range, [1, first - 1]),
    ...overlap(range, [last + 1, Infinity]),
  ]);
}

/** In order, and with no two that touch. */
export function joined(ranges: readonly LineRange[]): LineRange[] {
  const result: LineRange[] = [];
  for (const [first, last] of ranges.toSorted(([one], [other]) => one - other)) {
    const above = result.at(-1);
    if (above && first <= above[1] + 1)
      result[result.length - 1] = [above[0], Math.max(above[1], last)];
    else result.push([first, last]);
  }
  return result;
}

function noteLines(byText: Map<string, number[]>, lines: readonly string[], first: number): void {
  for (const [index, line] of lines.entries()) {
    const text = line.trim().replace(/,$/, "");
    const numbers = byText.get(text) ?? [];
    numbers.push(first + index);
    if (/[\p{L}\p{N}]/u.test(text)) byText.set(text, numbers);
  }
}

/** How the lines of one text stand in another. */
export class LineChanges {
  /** The lines of the later text that are new, or that border on some which are gone. */
  readonly changed: LineRange[] = [];
  readonly #kept: { readonly lines: LineRange; readonly shift: number }[] = [];
  /** The numbers of the lines that are gone or new, by their text. A line that is both has moved. */
  readonly #gone = new Map<string, number[]>();
  readonly #new = new Map<string, number[]>();

  constructor(before: string, after: string) {
    const { head, tail } = commonEnds(before, after);
    const start = lineStartAt(before, Math.max(0, head - 1));
    const rest = before.length - nextLineStart(before, before.length - tail);
    const middleOf = (text: string): string[] => splitLines(text.slice(start, text.length - rest));
    let line = countLineBreaks(before.slice(0, start)) + 1;
    let [keptFrom, shift] = [1, 0];
    for (const { removed, added, kept } of runToEnd(
      stretchesBetween(middleOf(before), middleOf(after)),
    )) {
      if (removed.length + added.length > 0) {
        this.#kept.push({ lines: [keptFrom, line - 1], shift });
        const first = line + shift;
        this.changed.push(
          added.length > 0 ? [first, first + added.length - 1] : [Math.max(1, first - 1), first],
        );
        noteLines(this.#gone, removed, line);
        noteLines(this.#new, added, line + shift);
        keptFrom = line + removed.length;
        shift += added.length - removed.length;
      }
      line += removed.length + kept.length;
    }
    this.#kept.push({ lines: [keptFrom, Infinity], shift });
  }

  /** Where the lines of `ranges` stand in the later text, whether they are kept or have moved. */
  carry(ranges: readonly LineRange[]): LineRange[] {
    const isInRanges = (line: number): boolean =>
      ranges.some(([first, last]) => first <= line && line <= last);
    const moved = [...this.#gone].flatMap(
      ([text, lines]) => (lines.some(isInRanges) && this.#new.get(text)) || [],
    );
    const kept = ranges.flatMap((range) =>
      this.#kept.flatMap(({ lines, shift }) =>
        overlap(range, lines).map(([from, to]): LineRange => [from + shift, to + shift]),
      ),
    );
    return joined([...kept, ...moved.map((line): LineRange => [line, line])]);
  }

  /** Where a line stands in the later text, if it is kept. */
  keptAt(line: number): number | undefined {
    const run = this.#kept.find(({ lines }) => lines[0] <= line && line <= lines[1]);
    return run && line + run.shift;
  }

  /** How far the last kept line up to `line` has moved. */
  shiftAt(line: number): number {
    return this.#kept.findLast(({ lines }) => lines[0] <= line)?.shift ?? 0;
  }
}

export function rangeOfLines(text: string, [first, last]: LineRange): Range {
  const startOf = (line: number): number =>
    line - 1 > countLineBreaks(text) ? text.length : skipLines(text, line - 1);
  return { start: startOf(first), end: startOf(last + 1) };
}

/** The lines of `original` that a range of the text after `splices` comes from. */
export function originalLinesOf(
  original: string,
  splices: readonly Splice[],
  range: Range,
): LineRange {
  const lineOf = (offset: number): number => {
    let shift = 0;
    for (const { start, end, text } of splices) {
      if (offset < start + shift) break;
      if (offset < start + shift + text.length)
        return countLineBreaks(original.slice(0, start)) + 1;
      shift += text.length - (end - start);
    }
    const above = original.slice(0, offset - shift);
    return (
      countLineBreaks(original.startsWith("\r\n", above.length - 1) ? above.slice(0, -1) : above) +
      1
    );
  };
  return [lineOf(range.start), lineOf(Math.max(range.start, range.end - 1))];
}
