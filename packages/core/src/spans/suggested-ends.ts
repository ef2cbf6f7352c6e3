// What to send as an end, so that it stands only once between `from` and `to`. Only ever offered.

import {
  lineEndAt,
  lineStartAt,
  nextLineStart,
  previousLineStart,
  splitLines,
} from "../text/lines.js";
import { countUpToTwo } from "../text/occurrences.js";
import { isBlank } from "../text/whitespace.js";

const MAX_LINES = 8;
const MAX_LENGTH = 400;

/** Without the differences that leave a nearer end a rival. */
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

/** The fewest lines that end at `end`. */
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

/** The fewest lines that start at `start`. */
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
