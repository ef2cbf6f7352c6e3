import {
  type Candidate,
  type Edit,
  indentationBefore,
  lineEndingOf,
  splitLines,
  trailingSpaceAfter,
} from "@spanedit/core";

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
      // Its line break stays, since an oldText may start with one.
      offset = end + line.length - lineEndingOf(line).length;
    }
    end += line.length;
  }
  yield { offset, lines: text.slice(offset) };
}

function isAtLineEdge(text: string, offset: number): boolean {
  return (indentationBefore(text, offset) ?? trailingSpaceAfter(text, offset)) !== undefined;
}

/**
 * The candidates of `find` that cover whole lines. Lines too long for that are not searched: in
 * minified code it would repeat all the work of the stricter strategies, to find nothing.
 */
export function* amongShortLines(
  text: string,
  { oldText }: Edit,
  find: (lines: string) => Iterable<Candidate>,
): Generator<Candidate> {
  for (const { offset, lines } of stretchesOf(text, 2 * oldText.length + MAX_PADDING)) {
    for (const found of lines === "" ? [] : find(lines)) {
      const [start, end] = [offset + found.start, offset + found.end];
      if (isAtLineEdge(text, start) && isAtLineEdge(text, end)) yield { ...found, start, end };
    }
  }
}
