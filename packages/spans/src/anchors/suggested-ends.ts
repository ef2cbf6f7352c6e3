// Suggests a `through` or an `until` that occurs only once between `from` and `to`. These texts
// only appear in refusals, and never decide an edit.

import { isBlank, splitLines } from "@spanedit/core";
import {
  countUpToTwo,
  lineEndAt,
  lineStartAt,
  nextLineStart,
  previousLineStart,
} from "@spanedit/core/internal";

const MAX_LINES = 8;
const MAX_LENGTH = 400;

/**
 * Removes the differences that a nearer, looser match could have and still compete with the
 * suggestion.
 */
function normalised(text: string): string {
  const lines = splitLines(text).map((line) => line.trimEnd());
  return lines
    .filter(Boolean)
    .join("\n")
    .replace(/['"‘’“”]/g, '"');
}

function isUnique(end: string, searched: string): boolean {
  return end.length <= MAX_LENGTH && !isBlank(end) && countUpToTwo(searched, normalised(end)) === 1;
}

/** The fewest lines that end at `end` and are unique. */
export function uniqueThrough(
  text: string,
  from: number,
  to: number,
  end: number,
): string | undefined {
  const searched = normalised(text.slice(from, to));
  let start = lineStartAt(text, end - 1);
  for (let count = 0; count < MAX_LINES && start > from; count++) {
    if (isUnique(text.slice(start, end), searched)) return text.slice(start, end);
    start = previousLineStart(text, start);
  }
  return undefined;
}

/** The fewest lines that start at `start` and are unique. */
export function uniqueUntil(
  text: string,
  from: number,
  to: number,
  start: number,
): string | undefined {
  const searched = normalised(text.slice(from, to));
  let end = lineEndAt(text, start);
  for (let count = 0; count < MAX_LINES && end <= to; count++) {
    if (isUnique(text.slice(start, end), searched)) return text.slice(start, end);
    end = lineEndAt(text, nextLineStart(text, end));
  }
  return undefined;
}
