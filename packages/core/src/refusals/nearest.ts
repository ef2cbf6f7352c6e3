import type { Haystack } from "../search/haystack.js";
import { isBlank } from "../text/whitespace.js";
import { intendedLines } from "./intended-lines.js";
import { CONCLUSIVE_SCORE, FEW_HITS, NearestSearch, type SimilarRange } from "./nearest-search.js";
import { scannedProbes, withMoreProbes } from "./probes.js";
import { findRewrapped } from "./rewrapped.js";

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
