import { type Splice, splitLines } from "@spanedit/core";
import { findCommonSubsequence, type Work } from "@spanedit/core/internal";

/** Lines that are removed and added, and the kept line that follows them, if there is one. */
export interface Stretch {
  readonly removed: string[];
  readonly added: string[];
  readonly kept: string[];
}

/** Where the two lists are too tangled to compare, all of one replaces all of the other. */
export function* stretchesBetween(
  before: readonly string[],
  after: readonly string[],
): Work<Stretch[]> {
  const pairs = [
    ...((yield* findCommonSubsequence(before, after)) ?? []),
    [before.length, after.length] as const,
  ];
  return pairs.map(([from, to], index) => {
    const [lastFrom, lastTo] = pairs[index - 1] ?? [-1, -1];
    return {
      removed: before.slice(lastFrom + 1, from),
      added: after.slice(lastTo + 1, to),
      kept: before.slice(from, from + 1),
    };
  });
}

/** Splices of whole lines that turn `before` into `after`, so that no result holds a whole file. */
export function* splicesBetween(before: string, after: string): Work<Splice[]> {
  const stretches = yield* stretchesBetween(splitLines(before), splitLines(after));
  yield;
  const splices: Splice[] = [];
  let start = 0;
  for (const { removed, added, kept } of stretches) {
    const end = start + removed.join("").length;
    if (end > start || added.length > 0) splices.push({ start, end, text: added.join("") });
    start = end + kept.join("").length;
  }
  return splices;
}
