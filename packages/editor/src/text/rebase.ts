// Carries the splices that were made in a text as it was read over to that text as it is now.

import {
  indentationOf,
  isBlank,
  type LineRange,
  lineEndingOf,
  type Splice,
  splitLines,
} from "@spanedit/core";
import { countWhile, type Work, withoutByteOrderMark } from "@spanedit/core/internal";
import { Alignment, withEnds } from "./alignment.js";
import { fingerprintOf } from "./fingerprint.js";
import { startsOf } from "./merge-base.js";

/** Such a line belongs to the one below it. */
const LEADS_ON = /^\s*(?:@|#|\/[/*]|\*|--|<!--|\[[A-Z])|[{([:\\=]\s*$/;
/** Such a line belongs to the one above it. */
const GOES_ON = /^\s*(?:\}? ?(?:else|elif|elsif|except|catch|finally|rescue|ensure)\b|[.?:&|+])/;

/** This many lines beside a gap may place it. */
const MAX_REACH = 10;

export type Rebased = { readonly splices: Splice[] } | { readonly conflictLine: number };

/** Lines count from 1, and the start and the end of a text are lines 0 and one past the last. */
class Rebase {
  readonly #alignment: Alignment;
  readonly #base: readonly string[];
  readonly #current: readonly string[];
  readonly #pinned: readonly LineRange[];

  constructor(
    alignment: Alignment,
    base: readonly string[],
    current: readonly string[],
    pinned: readonly LineRange[],
  ) {
    this.#alignment = alignment;
    this.#base = ["", ...base];
    this.#current = ["", ...current];
    this.#pinned = pinned;
  }

  /** How far the lines have moved. Undefined unless they are as they were, and beyond doubt the same ones. */
  shiftOf([first, last]: LineRange): number | undefined {
    // One line that is certain places the others, such as a closing brace that could pair with any.
    let shift: number | undefined;
    for (let line = first; line <= last && shift === undefined; line++)
      shift = this.#alignment.shiftOf(line, 1);
    if (shift === undefined) return undefined;
    for (let line = first; line <= last; line++)
      if (this.#base[line] !== this.#current[line + shift]) return undefined;
    return shift;
  }

  /** New lines stay with the neighbour that named their place, or else with the one above. */
  shiftOfGap(below: number): number | undefined {
    const isNamed = (line: number): boolean =>
      this.#pinned.some(([first, last]) => first <= line && line <= last);
    const staysBelow = !isNamed(below - 1) && (isNamed(below) || below === this.#base.length);
    const [own, other] = staysBelow ? [below, below - 1] : [below - 1, below];
    let shift: number | undefined;
    for (let reach = 0; reach < MAX_REACH && shift === undefined; reach++)
      shift = this.shiftOf(staysBelow ? [own, own + reach] : [Math.max(0, own - reach), own]);
    if (shift !== undefined || !this.#alignment.isGone(own)) return shift;
    // The neighbour has been changed. If it is still one line, the gap is the same.
    const beyond = 2 * own - other;
    const otherShift = this.shiftOf([other, other]);
    return otherShift !== undefined && this.#alignment.mayStandAt(beyond, otherShift)
      ? otherShift
      : undefined;
  }

  /** Whether a line that is new beside these may belong to them, or to what they would part it from. */
  hasNewDependent([first, last]: LineRange, shift: number): boolean {
    const neighbour = (lines: readonly string[], from: number, step: number): string => {
      let line = from;
      while (line > 0 && line < lines.length && isBlank(lines[line] ?? "")) line += step;
      return lines[line] ?? "";
    };
    const [above, below] = [
      neighbour(this.#current, first - 1 + shift, -1),
      neighbour(this.#current, last + 1 + shift, 1),
    ];
    const [oldAbove, oldBelow] = [
      neighbour(this.#base, first - 1, -1),
      neighbour(this.#base, last + 1, 1),
    ];
    const depth = (line: string | undefined): number => indentationOf(line ?? "").length;
    const ownDepth = Math.max(
      depth(oldBelow),
      first <= last ? depth(neighbour(this.#base, first, 1)) : 0,
    );
    const isLedOn =
      above !== oldAbove && LEADS_ON.test(above) && !this.#alignment.isGone(first - 1);
    return isLedOn || (below !== oldBelow && (depth(below) > ownDepth || GOES_ON.test(below)));
  }
}

/** A byte order mark is no part of the first line, and the last line is the same with or without a line break. */
function linesOf(text: string, other: string): string[] {
  const ending = /\r\n?|\n/.exec(text + other)?.[0] ?? "\n";
  const bare = withoutByteOrderMark(text);
  return splitLines(bare === "" || lineEndingOf(bare) !== "" ? bare : bare + ending);
}

function offsetsOf(text: string, lines: readonly string[]): number[] {
  const mark = text.length - withoutByteOrderMark(text).length;
  return startsOf(lines).map((start) => start + mark);
}

/**
 * `pinned` are the lines of `base` that placed the splices. They, and those that the splices touch,
 * must be unchanged in `current`.
 */
export function* rebase(
  base: string,
  splices: readonly Splice[],
  pinned: readonly LineRange[],
  current: string,
): Work<Rebased> {
  const [baseLines, currentLines] = [linesOf(base, current), linesOf(current, base)];
  const alignment = yield* Alignment.of(
    withEnds(baseLines.map(fingerprintOf)),
    withEnds(currentLines.map(fingerprintOf)),
  );
  const lines = new Rebase(alignment, baseLines, currentLines, pinned);
  const changed = pinned.find(
    ([first, last]) => lines.shiftOf([first, Math.min(last, baseLines.length)]) === undefined,
  );
  if (changed) return { conflictLine: changed[0] };

  const [baseStarts, currentStarts] = [
    offsetsOf(base, baseLines),
    offsetsOf(current, currentLines),
  ];
  const lineAt = (offset: number): number =>
    Math.max(
      1,
      countWhile(baseStarts, (start) => start <= offset),
    );
  const moved: Splice[] = [];
  for (const { start, end, text } of splices) {
    const first = lineAt(start);
    const isGap = start === end && baseStarts[first - 1] === start && /[\r\n]$/.test(text);
    const range: LineRange = [
      first,
      isGap ? first - 1 : Math.min(baseLines.length, lineAt(Math.max(start, end - 1))),
    ];
    const shift = isGap ? lines.shiftOfGap(first) : lines.shiftOf(range);
    const changesLines = isGap || /[\r\n]/.test(base.slice(start, end) + text);
    if (shift === undefined || (changesLines && lines.hasNewDependent(range, shift)))
      return { conflictLine: first };

    const distance = (currentStarts[first - 1 + shift] ?? 0) - (baseStarts[first - 1] ?? 0);
    const at = start + distance;
    const isTwice = isGap && current.includes(text.trim()) && !base.includes(text.trim());
    const followsOpenLine =
      isGap && /[^\r\n\ufeff]/.test(current.charAt(Math.min(at, current.length) - 1));
    if (
      isTwice ||
      followsOpenLine ||
      end + distance > current.length ||
      at < (moved.at(-1)?.end ?? 0)
    )
      return { conflictLine: first };
    moved.push({ start: at, end: end + distance, text });
  }
  return { splices: moved };
}
