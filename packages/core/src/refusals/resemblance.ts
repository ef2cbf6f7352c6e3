// Similarity only ever chooses what a refusal shows. Nothing here decides where to write.

/** How many lines the file may have gained or lost against oldText. */
export const SLACK: number = 8;
const FRAGMENT = /\w{1,6}|[^\s\w]{1,2}/gu;
const MAX_FRAGMENTS = 40;
const MAX_LINE_WEIGHT = 12;
const GAP_PENALTY = 2;

/** A non-blank line of oldText, prepared for comparing. */
export interface SoughtLine {
  readonly key: string;
  readonly fragments: readonly string[];
  readonly weight: number;
}

/** The lines `first` to `last` of a region resemble oldText, with a score from 0 to 1. */
export interface Alignment {
  readonly first: number;
  readonly last: number;
  readonly score: number;
}

export function withStraightQuotes(text: string): string {
  return text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}

/** What is left of a line when spacing, case, Unicode form and the style of quotes are ignored. */
export function keyOf(line: string): string {
  const key = line.trim().toLowerCase();
  if (!/[^ -~]| {2}/.test(key)) return key;
  return withStraightQuotes(key.normalize()).replace(/\s+/g, " ");
}

export function soughtLine(line: string): SoughtLine {
  const key = keyOf(line);
  const fragments = key.slice(0, 1_000).match(FRAGMENT)?.slice(0, MAX_FRAGMENTS) ?? [];
  return { key, fragments, weight: Math.min(key.length, MAX_LINE_WEIGHT) + 2 };
}

function likeness({ key, fragments }: SoughtLine, fileKey: string): number {
  if (key === fileKey) return 1;
  let found = 0;
  let total = 0;
  for (const fragment of fragments) {
    total += fragment.length;
    if (fileKey.includes(fragment)) found += fragment.length;
  }
  const sizeRatio = Math.min(key.length, fileKey.length) / Math.max(key.length, fileKey.length);
  // Well below 1, so that lines which are equal outweigh lines which only share their words.
  return (found / Math.max(total, 1)) ** 1.5 * (0.65 + 0.15 * sizeRatio);
}

/**
 * For each place in the band: the best path's gain, and the first and last line that it matched.
 */
interface Row {
  readonly gain: number[];
  readonly first: number[];
  readonly last: number[];
}

const BAND = 2 * SLACK + 1;

/**
 * Aligns all of `sought` with some run of `fileKeys`, by dynamic programming in a band: the first
 * sought line is expected within SLACK lines of `expectedStart`.
 */
export function align(
  sought: readonly SoughtLine[],
  fileKeys: readonly string[],
  expectedStart: number,
): Alignment | undefined {
  // One row is updated in place, since an object for each cell would be most of a miss's cost.
  const { gain, first, last }: Row = {
    gain: Array(BAND).fill(0),
    first: Array(BAND).fill(-1),
    last: Array(BAND).fill(-1),
  };
  for (const [index, line] of sought.entries()) {
    for (let band = 0; band < BAND; band++) {
      const position = expectedStart - SLACK + index + band;
      const fileKey = fileKeys[position];
      const matched =
        fileKey === undefined
          ? -Infinity
          : (gain[band] ?? 0) + likeness(line, fileKey) * line.weight;
      // The cell to the right still holds the previous row, so coming from it skips this line of
      // oldText. Coming from the left skips a line of the file.
      const neighbour =
        (gain[band + 1] ?? -Infinity) >= (gain[band - 1] ?? -Infinity) ? band + 1 : band - 1;
      const skipped = (gain[neighbour] ?? -Infinity) - GAP_PENALTY;
      const isMatch = matched >= skipped;
      const origin = first[isMatch ? band : neighbour] ?? -1;
      gain[band] = Math.max(matched, skipped);
      first[band] = isMatch && origin === -1 ? position : origin;
      last[band] = isMatch ? position : (last[neighbour] ?? -1);
    }
  }
  const best = gain.indexOf(Math.max(...gain));
  const totalWeight = sought.reduce((sum, line) => sum + line.weight, 0);
  const alignment = {
    first: first[best] ?? -1,
    last: last[best] ?? -1,
    score: (gain[best] ?? 0) / totalWeight,
  };
  return alignment.first < 0 ? undefined : alignment;
}
