import { diffArrays } from "diff/lib/diff/array.js";
import { commonEnds } from "./common-ends.js";
import { runToEnd, type Work } from "./work.js";

/** An item's position in the earlier list, and in the later one. */
export type Pair = readonly [before: number, after: number];

/** Diffing is quadratic in the number of differences. This many take about a quarter second. */
const MAX_DIFFERENCES = 2_000;

function positionsAlsoIn(items: readonly string[], other: readonly string[]): number[] {
  const present = new Set(other);
  return [...items.keys()].filter((index) => present.has(items[index] ?? ""));
}

/** Items found on one side only are set aside first, so a wholesale rewrite costs nothing. */
function* commonMiddle(
  before: readonly string[],
  after: readonly string[],
): Work<Pair[] | undefined> {
  yield;
  const beforePositions = positionsAlsoIn(before, after);
  yield;
  const afterPositions = positionsAlsoIn(after, before);
  yield;
  const changes = diffArrays(
    beforePositions.map((position) => before[position]),
    afterPositions.map((position) => after[position]),
    { maxEditLength: MAX_DIFFERENCES },
  );
  if (!changes) return undefined;
  const pairs: Pair[] = [];
  let beforeIndex = 0;
  let afterIndex = 0;
  for (const { added, removed, count } of changes) {
    for (let step = 0; step < count && !added && !removed; step++) {
      pairs.push([
        beforePositions[beforeIndex + step] ?? 0,
        afterPositions[afterIndex + step] ?? 0,
      ]);
    }
    if (!added) beforeIndex += count;
    if (!removed) afterIndex += count;
  }
  return pairs;
}

/**
 * A longest common subsequence of two lists, such as the lines of oldText and newText.
 * Undefined if shared items are reordered or repeated in more than 2,000 places.
 */
export function commonSubsequence(
  before: readonly string[],
  after: readonly string[],
): Pair[] | undefined {
  return runToEnd(findCommonSubsequence(before, after));
}

/** Does what `commonSubsequence` does, but yields now and then so that the caller can pause. */
export function* findCommonSubsequence(
  before: readonly string[],
  after: readonly string[],
): Work<Pair[] | undefined> {
  const { head, tail } = commonEnds(before, after);

  const beforeEnd = before.length - tail;
  const afterEnd = after.length - tail;
  const middle = yield* commonMiddle(before.slice(head, beforeEnd), after.slice(head, afterEnd));
  if (!middle) return undefined;
  const pairs: Pair[] = [];
  for (let index = 0; index < head; index++) pairs.push([index, index]);
  for (const [from, to] of middle) pairs.push([head + from, head + to]);
  for (let index = 0; index < tail; index++) pairs.push([beforeEnd + index, afterEnd + index]);
  return pairs;
}
