import type { Haystack } from "../search/haystack.js";
import { reachOf } from "../search/reach.js";
import { lineEndAt, lineStartAt, nextLineStart, previousLineStart } from "../text/lines.js";
import { occurrences } from "../text/occurrences.js";
import type { Range } from "../text/range.js";
import { isBlank } from "../text/whitespace.js";

export const MAX_ADDED_LINES: number = 40;
const MAX_ADDED_LENGTH = 4_000;
const MAX_RIVALS = 20_000;
const FEW_HITS = 32;

/** The stretches that can hold `needle`: around a rare piece of it, if one was scanned for. */
function stretchesHolding(haystack: Haystack, needle: string): Iterable<Range> {
  const rarePiece = haystack.scanned.find(
    (piece) => haystack.hitsOf(piece).length <= FEW_HITS && needle.includes(piece),
  );
  if (rarePiece === undefined) return [{ start: 0, end: haystack.text.length }];
  return haystack.windowsAround(rarePiece, reachOf(needle));
}

/** How far from `range` each other occurrence of its text stands. Undefined if too many do. */
function rivalDistances(haystack: Haystack, range: Range): number[] | undefined {
  const needle = haystack.text.slice(range.start, range.end);
  const distances: number[] = [];
  for (const { start, end } of stretchesHolding(haystack, needle)) {
    for (const offset of occurrences(haystack.text.slice(start, end), needle)) {
      if (start + offset !== range.start) distances.push(start + offset - range.start);
      if (distances.length > MAX_RIVALS) return undefined;
    }
  }
  return distances;
}

/** `start`, then the start of each non-blank line above it. */
function startsAbove(text: string, start: number): number[] {
  const starts = [start];
  let offset = start;
  while (starts.length <= MAX_ADDED_LINES && start - offset < MAX_ADDED_LENGTH) {
    const previous = previousLineStart(text, offset);
    if (previous === offset) break;
    if (!isBlank(text.slice(previous, offset))) starts.push(previous);
    offset = previous;
  }
  return starts;
}

/** `end`, then the end of each non-blank line below it. */
function endsBelow(text: string, end: number): number[] {
  const ends = [end];
  let offset = end;
  while (ends.length <= MAX_ADDED_LINES && offset - end < MAX_ADDED_LENGTH) {
    const next = nextLineStart(text, offset);
    if (next >= text.length) break;
    offset = lineEndAt(text, next);
    if (!isBlank(text.slice(next, offset))) ends.push(offset);
  }
  return ends;
}

/**
 * The fewest whole lines around `span` whose text stands only once. Undefined if none are short.
 */
export function uniqueLinesAround(haystack: Haystack, span: Range): Range | undefined {
  const { text } = haystack;
  const endsWithBreak = /[\r\n]/.test(text.charAt(span.end - 1));
  const end = endsWithBreak ? span.end : lineEndAt(text, span.end);
  const base = { start: lineStartAt(text, span.start), end };
  const maxLength = span.end - span.start + MAX_ADDED_LENGTH;
  if (base.end - base.start > maxLength) return undefined;
  const rivals = rivalDistances(haystack, base);
  if (!rivals) return undefined;
  if (rivals.length === 0) return base;

  const starts = startsAbove(text, base.start);
  const ends = endsBelow(text, endsWithBreak ? end - 1 : end);
  for (let added = 1; added <= MAX_ADDED_LINES; added++) {
    for (let above = added; above >= 0; above--) {
      const start = starts[above];
      const stop = above === added ? base.end : ends[added - above];
      if (start === undefined || stop === undefined || stop - start > maxLength) continue;
      const head = text.slice(start, base.start);
      const tail = text.slice(base.end, stop);
      const isShared = (distance: number): boolean =>
        start + distance >= 0 &&
        text.startsWith(head, start + distance) &&
        text.startsWith(tail, base.end + distance);
      if (!rivals.some(isShared)) return { start, end: stop };
    }
  }
  return undefined;
}
