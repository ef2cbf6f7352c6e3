// In minified code the lines around a hit are the whole file. A strategy that looks only near its
// match is shown less: a stretch around the hits, with line breaks added so that it reads as a line
// of its own.

import type { Strategy } from "../contract/strategy.js";
import { lineEndingFinder } from "../text/line-endings.js";
import { hasLineBreak } from "../text/lines.js";
import type { Range } from "../text/range.js";
import { HIT_SPACING } from "./haystack.js";

/** An ellipsis may stand as three dots, and an accented letter as up to four characters. */
const MAX_GROWTH = 4;
/** How far a local strategy may look beyond its match. */
const MAX_LOOK = 2_048;
/** A shorter window is not worth cutting. */
const MIN_CUT_LENGTH = 65_536;

const localStrategies = new WeakSet<Strategy>();

/** What a strategy is shown, and where that would start in the whole text. */
export interface Window {
  readonly text: string;
  readonly offset: number;
}

/**
 * Declares that these strategies are local. A match of theirs has at most MAX_GROWTH times as many
 * non-blank characters as oldText has characters, and they look at most MAX_LOOK characters beyond
 * it, except to find the line's ending.
 */
export function declareLocal(strategies: readonly Strategy[]): void {
  for (const strategy of strategies) localStrategies.add(strategy);
}

export function isLocal(strategy: Strategy): boolean {
  return localStrategies.has(strategy);
}

/** Whether no line break stands in the `length` characters on one side of `offset`. */
export function isInLongLine(text: string, offset: number, length: number): boolean {
  const isUnbroken = (start: number): boolean => {
    const part = text.slice(Math.max(0, start), start + length);
    return part.length === length && !hasLineBreak(part);
  };
  return isUnbroken(offset) || isUnbroken(offset - length);
}

/** Cuts windows of whole lines, which must come in order, down to the stretches around `hits`. */
export class LineCutter {
  readonly #text: string;
  readonly #hits: readonly number[];
  readonly #maxVisible: number;
  readonly #endingAt: (offset: number) => string | undefined;
  #nextHit = 0;

  constructor(text: string, hits: readonly number[], oldText: string) {
    this.#text = text;
    this.#hits = hits;
    this.#maxVisible = MAX_GROWTH * oldText.length;
    this.#endingAt = lineEndingFinder(text);
  }

  windowsIn(runsOfLines: readonly Range[]): Window[] {
    return runsOfLines.flatMap((lines) => this.#cut(lines));
  }

  #cut(lines: Range): Window[] {
    const stretches = lines.end - lines.start < MIN_CUT_LENGTH ? [lines] : this.#stretchesIn(lines);
    return stretches.map(({ start, end }) => {
      const above = start > lines.start ? (this.#endingAt(start) ?? "") : "";
      const below = end < lines.end ? (this.#endingAt(end) ?? "") : "";
      return { text: above + this.#text.slice(start, end) + below, offset: start - above.length };
    });
  }

  #stretchesIn(lines: Range): Range[] {
    // The reach is twice the longest match, since some of the text is blank.
    const reach = 2 * this.#maxVisible;
    const margin = reach + MAX_LOOK;
    const stretches: { start: number; end: number }[] = [];
    for (; (this.#hits[this.#nextHit] ?? Infinity) < lines.end; this.#nextHit++) {
      const hit = this.#hits[this.#nextHit] ?? 0;
      if (hit < lines.start) continue;
      const start = Math.max(lines.start, hit - margin);
      const end = Math.min(lines.end, hit + HIT_SPACING + margin);
      const last = stretches.at(-1);
      if (last && start <= last.end) last.end = end;
      else stretches.push({ start, end });
    }
    const isOutOfReach = ({ start, end }: Range): boolean =>
      (start === lines.start || this.#stopsMatch(start + MAX_LOOK, reach)) &&
      (end === lines.end || this.#stopsMatch(end - margin, reach));
    return stretches.every(isOutOfReach) ? stretches : [lines];
  }

  /** Whether so much of a stretch is not blank that no match can run through it. */
  #stopsMatch(start: number, length: number): boolean {
    return this.#text.slice(start, start + length).replace(/\s+/g, "").length > this.#maxVisible;
  }
}
