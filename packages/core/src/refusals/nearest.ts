import type { Haystack } from "../search/haystack.js";
import { lineEndAt, lineStartAt } from "../text/lines.js";
import { occurrences } from "../text/occurrences.js";
import type { Range } from "../text/range.js";
import { type Folding, View } from "../text/view.js";
import { isBlank } from "../text/whitespace.js";
import { intendedLines } from "./intended-lines.js";
import { CONCLUSIVE_SCORE, FEW_HITS, NearestSearch, type SimilarRange } from "./nearest-search.js";
import { scannedProbes, withMoreProbes } from "./probes.js";

/** What a formatter changes: whitespace, and the comma before a closing bracket. */
const LAYOUT: Folding = { pattern: /\s+|,(?=\s*(?:[)\]}]|$))/g, to: (): string => "" };
const MIN_LENGTH = 16;
const MAX_LENGTH = 4_000;
/** How many times its own length a text may take up once it is wrapped and indented. */
const GROWTH = 4;

/** The whole lines, near one of `hits`, that hold oldText in another layout. */
export function findRewrapped(
  text: string,
  oldText: string,
  hits: readonly number[],
): Range | undefined {
  const sought = oldText.length > MAX_LENGTH ? "" : new View(oldText, LAYOUT).text;
  if (sought.length < MIN_LENGTH) return undefined;
  const radius = GROWTH * oldText.length;
  for (const hit of hits) {
    const from = Math.max(0, hit - radius);
    const view = new View(text.slice(from, hit + radius), LAYOUT);
    const [offset] = occurrences(view.text, sought);
    if (offset === undefined) continue;
    const start = from + (view.toSource(offset, "after") ?? 0);
    const end = from + (view.toSource(offset + sought.length, "before") ?? 0);
    return { start: lineStartAt(text, start), end: lineEndAt(text, end) };
  }
  return undefined;
}

const MAX_SOUGHT_LINES = 400;
/** A line this much longer than oldText is minified code, and is too long to suggest. */
const MAX_EXCESS_LENGTH = 2_000;
/**
 * Explaining a miss may scan about this much text. It always gets two scans, or four if none finds
 * anything.
 */
const SCAN_ALLOWANCE = 4_000_000;

/** The whole lines that most resemble oldText, if any do enough. */
export function findSimilar(haystack: Haystack, oldText: string): SimilarRange | undefined {
  const { text } = haystack;
  const lines = intendedLines(oldText)
    .filter((line) => !isBlank(line))
    .slice(0, MAX_SOUGHT_LINES);
  const allowance = Math.max(2, Math.min(16, Math.floor(SCAN_ALLOWANCE / text.length)));
  const maxLength = oldText.length + MAX_EXCESS_LENGTH;
  const search = new NearestSearch(haystack, lines, maxLength, allowance);
  const known = scannedProbes(haystack, lines);
  // In a large text each further scan is costly, so the hits that are already known are tried
  // first.
  if (text.length > SCAN_ALLOWANCE) {
    search.follow(known.filter((probe) => haystack.hitsOf(probe.text).length <= FEW_HITS));
  }
  if (search.isConclusive) return search.best;
  const probes = withMoreProbes(haystack, lines, known, allowance);
  search.follow(probes);
  if (search.isConclusive) return search.best;

  const hits = probes.flatMap((probe) => haystack.hitsOf(probe.text).slice(0, FEW_HITS));
  const rewrapped = findRewrapped(text, lines.join(""), hits.slice(0, FEW_HITS));
  const isOffered = rewrapped && rewrapped.end - rewrapped.start <= maxLength;
  return isOffered ? { ...rewrapped, score: CONCLUSIVE_SCORE, isRewrapped: true } : search.best;
}
