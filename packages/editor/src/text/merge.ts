// Carries a plan's lines over to a file in which other lines have changed.

import { lineEndingOf, type Splice, splitLines } from "@spanedit/core";
import { findCommonSubsequence, type Work } from "@spanedit/core/internal";
import { Alignment, withEnds } from "./alignment.js";
import { fingerprintOf } from "./fingerprint.js";
import { type LineHunk, type MergeBase, startsOf } from "./merge-base.js";

export interface Merged {
  readonly splices: Splice[];
  /** How far a line of the plan has moved. Lines count from 1. */
  shiftAt(line: number): number;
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
