import { type Candidate, type Edit, splitLines } from "@spanedit/core";

/** No spacing makes a line this much longer than twice the oldText that matches it. */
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
 * For a strategy that matches whole lines: it is spared those that are too long for that. In
 * minified code it would otherwise repeat all the work of the stricter ones, to find nothing.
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
