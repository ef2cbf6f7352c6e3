import type { Splice } from "./splices.js";

/** Splices that share a part of a text, with the offsets of their first part. */
export interface SpliceGroup {
  readonly first: number;
  last: number;
  readonly splices: Splice[];
}

/**
 * `starts` are the offsets of a text's parts, each of whole lines. A splice that ends with its part
 * may take the line break, so the next part counts as touched.
 */
export function groupedSplices(
  starts: readonly number[],
  splices: readonly Splice[],
): SpliceGroup[] {
  const groups: SpliceGroup[] = [];
  let index = 0;
  const advanceTo = (offset: number): number => {
    while ((starts[index + 1] ?? Infinity) <= offset) index++;
    return index;
  };
  for (const { start, end, text } of splices) {
    const first = advanceTo(start);
    const previous = groups.at(-1);
    const group = previous?.last === first ? previous : { first, last: first, splices: [] };
    if (group !== previous) groups.push(group);
    const offset = starts[group.first] ?? 0;
    group.splices.push({ start: start - offset, end: end - offset, text });
    group.last = advanceTo(end);
  }
  return groups;
}
