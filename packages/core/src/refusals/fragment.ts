// Finds a near miss inside a line that is too long to suggest as a whole, as in minified code.

import type { Haystack } from "../search/haystack.js";
import { isInLongLine } from "../search/long-lines.js";
import { splitsPair } from "../text/characters.js";
import type { SimilarRange } from "./nearest-search.js";

const CHUNK_LENGTH = 6;
const MIN_CHUNKS = 3;
const MAX_LENGTH = 4_000;
const MAX_TRIES = 32;
/** How much longer or shorter than oldText the file's text may be. */
const SLACK = 40;
const MIN_SCORE = 0.6;
const LONG_LINE = 1_000;

export interface Fragment extends SimilarRange {
  /** It starts and ends as oldText does. Otherwise its edges are estimates, and unfit for an offer. */
  readonly hasSureEdges: boolean;
}

/** Looks for oldText's chunks in their order, where oldText would start at about `origin`. */
function fragmentAt(text: string, origin: number, oldText: string): Fragment {
  const from = Math.max(0, origin - SLACK);
  const near = text.slice(from, origin + oldText.length + SLACK);
  const count = Math.ceil(oldText.length / CHUNK_LENGTH);
  const shifts: number[] = [];
  let shift = origin - from;
  for (let index = 0; index < count; index++) {
    const offset = Math.min(index * CHUNK_LENGTH, oldText.length - CHUNK_LENGTH);
    const chunk = oldText.slice(offset, offset + CHUNK_LENGTH);
    const expected = offset + shift;
    const [above, below] = [near.lastIndexOf(chunk, expected), near.indexOf(chunk, expected)];
    const distanceOf = (at: number): number => (at === -1 ? Infinity : Math.abs(at - expected));
    const found = distanceOf(above) < distanceOf(below) ? above : below;
    if (distanceOf(found) > SLACK) continue;
    shift = found - offset;
    shifts.push(shift);
  }
  const start = Math.max(0, from + (shifts[0] ?? 0));
  const end = Math.min(text.length, from + shift + oldText.length);
  return {
    start: splitsPair(text, start) ? start - 1 : start,
    end: splitsPair(text, end) ? end + 1 : end,
    score: shifts.length / count,
    hasSureEdges:
      text.startsWith(oldText.slice(0, CHUNK_LENGTH), start) &&
      text.endsWith(oldText.slice(-CHUNK_LENGTH), end),
  };
}

/**
 * Returns the part of a long line that most resembles oldText. It looks only at hits from earlier
 * scans, so it costs no new scan.
 */
export function findFragment(haystack: Haystack, oldText: string): Fragment | undefined {
  if (oldText.length < MIN_CHUNKS * CHUNK_LENGTH || oldText.length > MAX_LENGTH) return undefined;
  const { text } = haystack;
  const origins = haystack.scanned
    .filter((piece) => oldText.includes(piece))
    .sort((one, other) => haystack.hitsOf(one).length - haystack.hitsOf(other).length)
    .flatMap((piece) => {
      const hits = haystack.hitsOf(piece).slice(0, MAX_TRIES);
      return hits
        .filter((hit) => isInLongLine(text, hit, LONG_LINE))
        .map((hit) => hit - oldText.indexOf(piece));
    });
  const [best] = origins
    .slice(0, MAX_TRIES)
    .map((origin) => fragmentAt(text, origin, oldText))
    .sort((one, other) => other.score - one.score);
  return best && best.score >= MIN_SCORE && best.start < best.end ? best : undefined;
}
