import type { Splice } from "./splices.js";

/**
 * Splices that touch the same parts of a text. Their offsets count from the start of the first of
 * those parts.
 */
export interface SpliceGroup {
  readonly first: number;
  last: number;
  readonly splices: Splice[];
}

/**
 * Groups splices by the parts of a text that they touch. `starts` are the offsets of the parts,
 * which are whole lines. A splice that ends with its part may remove the line break, so the next
 * part counts as touched.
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
