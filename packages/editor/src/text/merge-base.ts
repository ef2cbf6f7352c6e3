// What a plan keeps of a file, so that its lines can be found after other lines have changed.

import { type Splice, splitLines } from "@spanedit/core";
import { applySplices, groupedSplices, type Work } from "@spanedit/core/internal";
import { fingerprintOf } from "./fingerprint.js";
import { stretchesBetween } from "./line-diff.js";

/** Whole lines that take the place of others. */
export interface LineHunk {
  /** How many lines stand above it. */
  readonly line: number;
  readonly removed: readonly string[];
  readonly added: readonly string[];
}

/** This is part of a stored plan, so its shape must not change. */
export interface MergeBase {
  /** The fingerprint of each line, joined by spaces. */
  readonly lines: string;
  readonly hunks: readonly LineHunk[];
}

/** Where each line starts, and then where the text ends. */
export function startsOf(lines: readonly string[]): number[] {
  const starts = [0];
  for (const line of lines) starts.push((starts.at(-1) ?? 0) + line.length);
  return starts;
}

/** Its hunks hold only the lines that change, as the diff shows them. */
export function* mergeBaseOf(text: string, splices: readonly Splice[]): Work<MergeBase> {
  const lines = splitLines(text);
  const hunks: LineHunk[] = [];
  for (const group of groupedSplices(startsOf(lines).slice(0, -1), splices)) {
    const before = lines.slice(group.first, group.last + 1);
    const after = splitLines(applySplices(before.join(""), group.splices));
    // A line that a splice only borders on must not be taken for one that it adds.
    const onlyBorders = group.splices.at(-1)?.end === before.slice(0, -1).join("").length;
    if (onlyBorders && before.at(-1) === after.at(-1)) {
      before.pop();
      after.pop();
    }
    let line = group.first;
    for (const { removed, added, kept } of yield* stretchesBetween(before, after)) {
      if (removed.length + added.length > 0) hunks.push({ line, removed, added });
      line += removed.length + kept.length;
    }
  }
  return { lines: lines.map(fingerprintOf).join(" "), hunks };
}
