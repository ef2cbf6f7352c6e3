import { nextLineStart } from "./lines.js";

const LONE_CARRIAGE_RETURN = /\r(?!\n)/g;

/** A CRLF counts once. */
export function countLineBreaks(text: string): number {
  // indexOf is several times faster than split, or a loop over the characters.
  let count = 0;
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) count++;
  if (text.includes("\r")) count += text.match(LONE_CARRIAGE_RETURN)?.length ?? 0;
  return count;
}

/** Line numbers for offsets. Asked in rising order, it reads the text once. */
export class LineCounter {
  readonly #text: string;
  #offset = 0;
  #line: number;

  constructor(text: string, firstLine = 1) {
    this.#text = text;
    this.#line = firstLine;
  }

  /** `offset` must not split a CRLF. */
  lineAt(offset: number): number {
    if (offset >= this.#offset) {
      this.#line += countLineBreaks(this.#text.slice(this.#offset, offset));
    } else {
      this.#line -= countLineBreaks(this.#text.slice(offset, this.#offset));
    }
    this.#offset = offset;
    return this.#line;
  }
}

/** The offset `count` lines on from `from`, or the text's end. */
export function skipLines(text: string, count: number, from = 0): number {
  let offset = from;
  for (let skipped = 0; skipped < count && offset < text.length; skipped++) {
    offset = nextLineStart(text, offset);
  }
  return offset;
}
