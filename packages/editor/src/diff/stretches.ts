import { commonSubsequence } from "@spanedit/core";

/** Lines that are removed and added, and the kept line that follows them, if there is one. */
export interface Stretch {
  readonly removed: string[];
  readonly added: string[];
  readonly kept: string[];
}

/** Where the two lists are too tangled to compare, all of one replaces all of the other. */
export function stretchesBetween(before: readonly string[], after: readonly string[]): Stretch[] {
  const pairs = [
    ...(commonSubsequence(before, after) ?? []),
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
