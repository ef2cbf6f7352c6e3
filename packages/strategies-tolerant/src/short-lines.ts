import { type Candidate, type Edit, splitLines } from "@spanedit/core";

/** A line cannot match if it is longer than twice oldText plus this much, however it is spaced. */
const MAX_PADDING = 10_000;

interface Stretch {
  readonly offset: number;
  readonly lines: string;
}

function* stretchesOf(text: string, maxLineLength: number): Generator<Stretch> {
  let offset = 0;
  let end = 0;
  for (const line of text.length > maxLineLength ? splitLines(text) : []) {
    if (line.length > maxLineLength) {
      yield { offset, lines: text.slice(offset, end) };
      offset = end + line.length;
    }
    end += line.length;
  }
  yield { offset, lines: text.slice(offset) };
}

/**
 * Runs a whole-line strategy only on the lines that are short enough to match. In minified code it
 * would otherwise repeat all the work of the stricter strategies, and find nothing.
 */
export function* amongShortLines(
  text: string,
  { oldText }: Edit,
  find: (lines: string) => Iterable<Candidate>,
): Generator<Candidate> {
  for (const { offset, lines } of stretchesOf(text, 2 * oldText.length + MAX_PADDING)) {
    for (const found of lines === "" ? [] : find(lines)) {
      yield { ...found, start: offset + found.start, end: offset + found.end };
    }
  }
}
