import type { Applied } from "./answer.js";
import type { Lines, Range } from "./lines.js";

const MAX_MARKS = 1_000;

/** The marks for the spans that were replaced. */
export function marksOf(
  lines: Lines,
  spans: readonly Range[],
): Pick<Applied, "marks" | "placeCount"> {
  const marks = spans.slice(0, MAX_MARKS).map((span) => lines.markOf(span));
  return { marks, placeCount: spans.length };
}
