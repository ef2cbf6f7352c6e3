// Similarity only ever chooses what a refusal shows. Nothing here decides where to write.

/** How many lines the file may have gained or lost against oldText. */
export const SLACK: number = 8;
const FRAGMENT = /\w{1,6}|[^\s\w]{1,2}/gu;
const MAX_FRAGMENTS = 40;
const MAX_LINE_WEIGHT = 20;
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

/** What is left of a line when spacing, case and the style of quotes are ignored. */
export function keyOf(line: string): string {
  const straight = line.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  return straight.replace(/\s+/g, " ").trim().toLowerCase();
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
  return (found / Math.max(total, 1)) * (0.8 + 0.15 * sizeRatio);
}

interface Path {
  readonly gain: number;
  readonly first: number;
  readonly last: number;
}

const NO_PATH: Path = { gain: -Infinity, first: -1, last: -1 };

function better(one: Path, other: Path): Path {
  return other.gain > one.gain ? other : one;
}

function withGap(path: Path | undefined): Path {
  return path ? { ...path, gain: path.gain - GAP_PENALTY } : NO_PATH;
}

/**
 * Aligns all of `sought` with some run of `fileKeys`, by dynamic programming in a band: the first
 * sought line is expected within SLACK lines of `expectedStart`.
 */
export function align(
  sought: readonly SoughtLine[],
  fileKeys: readonly string[],
  expectedStart: number,
): Alignment | undefined {
  // A row's cell holds the best path that has used the file's lines up to its place in the band.
  let row: Path[] = Array(2 * SLACK + 1).fill({ gain: 0, first: -1, last: -1 });
  for (const [index, line] of sought.entries()) {
    const next: Path[] = [];
    for (const [band, diagonal] of row.entries()) {
      const position = expectedStart - SLACK + index + band;
      const fileKey = fileKeys[position];
      let best = better(withGap(row[band + 1]), withGap(next[band - 1]));
      if (fileKey !== undefined) {
        const gain = diagonal.gain + likeness(line, fileKey) * line.weight;
        const first = diagonal.first === -1 ? position : diagonal.first;
        best = better({ gain, first, last: position }, best);
      }
      next.push(best);
    }
    row = next;
  }
  const { gain, first, last } = row.reduce(better);
  const totalWeight = sought.reduce((sum, line) => sum + line.weight, 0);
  return first === -1 ? undefined : { first, last, score: gain / totalWeight };
}
