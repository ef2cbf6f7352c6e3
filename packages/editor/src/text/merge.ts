// Carries a plan's lines over to a file in which other lines have changed.

import { lineEndingOf, type Splice, splitLines } from "@spanedit/core";
import { findCommonSubsequence, type Work } from "@spanedit/core/internal";
import { fingerprintOf } from "./fingerprint.js";
import { type LineHunk, type MergeBase, startsOf } from "./merge-base.js";

export interface Merged {
  readonly splices: Splice[];
  /** How far a line of the plan has moved. Lines count from 1. */
  shiftAt(line: number): number;
}

/** Consecutive lines that are in both texts. The start and the end of a text count as lines. */
interface Run {
  readonly from: number;
  readonly shift: number;
  length: number;
  isUnique?: boolean;
}

function withEnds(fingerprints: readonly string[]): string[] {
  return ["^", ...fingerprints, "$"];
}

function withHunks(base: readonly string[], hunks: readonly LineHunk[]): string[] {
  const pieces: string[][] = [];
  let taken = 0;
  for (const { line, removed, added } of hunks) {
    pieces.push(base.slice(taken, line + 1), added.map(fingerprintOf));
    taken = line + 1 + removed.length;
  }
  return [...pieces, base.slice(taken)].flat();
}

/** How many lines must be removed or added to turn one into the other. */
function* distanceBetween(one: readonly string[], other: readonly string[]): Work<number> {
  const pairs = (yield* findCommonSubsequence(one, other)) ?? [];
  return one.length + other.length - 2 * pairs.length;
}

/** Where the lines of the base stand now, as far as that is beyond doubt. */
class Alignment {
  readonly #base: readonly string[];
  readonly #texts: readonly string[];
  readonly #runs = new Map<number, Run>();
  readonly #fromBelow: ReadonlyMap<number, number>;

  /** Among repeated lines, a comparison from above and one from below pair different ones. */
  static *of(base: readonly string[], current: readonly string[]): Work<Alignment> {
    const fromAbove = (yield* findCommonSubsequence(base, current)) ?? [];
    const reversed = (yield* findCommonSubsequence(base.toReversed(), current.toReversed())) ?? [];
    const fromBelow = reversed.map(
      ([from, to]) => [base.length - 1 - from, current.length - 1 - to] as const,
    );
    return new Alignment(base, current, new Map(fromAbove), new Map(fromBelow));
  }

  private constructor(
    base: readonly string[],
    current: readonly string[],
    fromAbove: ReadonlyMap<number, number>,
    fromBelow: ReadonlyMap<number, number>,
  ) {
    this.#base = base;
    this.#texts = [base, current].map((lines) => ` ${lines.join(" ")} `);
    this.#fromBelow = fromBelow;
    for (const [from, to] of fromAbove) {
      const above = this.#runs.get(from - 1);
      const run = above?.shift === to - from ? above : { from, shift: to - from, length: 0 };
      run.length++;
      this.#runs.set(from, run);
    }
  }

  /** Whether the line stands at this distance in either comparison. */
  mayStandAt(index: number, shift: number): boolean {
    return this.#runs.get(index)?.shift === shift || this.#fromBelow.get(index) === index + shift;
  }

  isGone(index: number): boolean {
    return !this.#runs.has(index) && !this.#fromBelow.has(index);
  }

  /** How far these lines have moved, if they are part of a run that stands once in each text. */
  shiftOf(first: number, count: number): number | undefined {
    const run = this.#runs.get(first);
    if (!run || first + count > run.from + run.length) return undefined;
    for (let index = first; index < first + count; index++) {
      if (this.#fromBelow.get(index) !== index + run.shift) return undefined;
    }
    run.isUnique ??= this.#standsOnce(run);
    return run.isUnique ? run.shift : undefined;
  }

  #standsOnce({ from, length }: Run): boolean {
    const sought = ` ${this.#base.slice(from, from + length).join(" ")} `;
    return this.#texts.every((text) => !text.includes(sought, text.indexOf(sought) + 1));
  }
}

/**
 * Inserted lines may belong to either neighbour, as a decorator belongs to the line below. So one
 * neighbour's place must be certain, and the other must still be beside it, or have been replaced
 * by exactly one line.
 */
function shiftOfInsertion(alignment: Alignment, above: number): number | undefined {
  const neighbours = [
    { certain: above, step: 1 },
    { certain: above + 1, step: -1 },
  ];
  for (const { certain, step } of neighbours) {
    const shift = alignment.shiftOf(certain, 1);
    if (shift === undefined) continue;
    const other = alignment.isGone(certain + step) ? certain + 2 * step : certain + step;
    if (alignment.mayStandAt(other, shift)) return shift;
  }
  return undefined;
}

function shiftOfHunk(alignment: Alignment, { line, removed, added }: LineHunk): number | undefined {
  if (removed.length === 0) return shiftOfInsertion(alignment, line);
  const shift = alignment.shiftOf(line + 1, removed.length);
  if (shift === undefined || (removed.length === 1 && added.length === 1)) return shift;
  // Lines that have been inserted at its edge may belong to what it removes.
  const isUndisturbed = (neighbour: number): boolean =>
    alignment.isGone(neighbour) || alignment.mayStandAt(neighbour, shift);
  return [line, line + 1 + removed.length].every(isUndisturbed) ? shift : undefined;
}

/** Fingerprints may collide, and a last line may have no ending. */
function fitsAt(lines: readonly string[], line: number, { removed, added }: LineHunk): boolean {
  const written = [
    lines[line - 1] ?? "\n",
    ...added,
    ...lines.slice(line + removed.length, line + removed.length + 1),
  ];
  return (
    removed.every((text, index) => lines[line + index] === text) &&
    written.slice(0, -1).every((text) => lineEndingOf(text) !== "")
  );
}

/** Undefined if the plan's lines have changed, are in doubt, or seem to be written already. */
export function* mergeInto(base: MergeBase, text: string): Work<Merged | undefined> {
  const lines = splitLines(text);
  const before = withEnds(base.lines === "" ? [] : base.lines.split(" "));
  const current = withEnds(lines.map(fingerprintOf));
  // If the text is at least as close to the plan's result as to its base, some of the plan is
  // already written.
  const fromResult = yield* distanceBetween(withHunks(before, base.hunks), current);
  if (fromResult <= (yield* distanceBetween(before, current))) return undefined;

  const alignment = yield* Alignment.of(before, current);
  const starts = startsOf(lines);
  const splices: Splice[] = [];
  const shifts: number[] = [];
  for (const hunk of base.hunks) {
    const shift = shiftOfHunk(alignment, hunk);
    if (shift === undefined || !fitsAt(lines, hunk.line + shift, hunk)) return undefined;
    const start = starts[hunk.line + shift] ?? 0;
    splices.push({ start, end: start + hunk.removed.join("").length, text: hunk.added.join("") });
    shifts.push(shift);
  }
  const shiftAt = (line: number): number =>
    shifts.at(base.hunks.findIndex((hunk) => hunk.line + hunk.removed.length >= line - 1)) ?? 0;
  return { splices, shiftAt };
}
