import type { LineRange } from "../contract/edit.js";
import { LineCounter, skipLines } from "../text/line-counting.js";
import type { Range } from "../text/range.js";
import { Haystack } from "./haystack.js";

/** Whole lines of a text: all of them, or as many as are held in memory at one time. */
export class Passage extends Haystack {
  /** Where the passage starts in the whole text. */
  readonly offset: number;
  /** Where passages overlap, a match belongs to the one that owns its start. */
  readonly owned: Range;
  readonly #firstLine: () => number;
  #counter: LineCounter | undefined;

  constructor(text: string, offset = 0, firstLine = (): number => 1, owned?: Range) {
    super(text);
    this.offset = offset;
    this.owned = owned ?? { start: 0, end: text.length };
    this.#firstLine = firstLine;
  }

  /** The line, in the whole text, of an offset in this passage. */
  lineAt(offset: number): number {
    this.#counter ??= new LineCounter(this.text, this.#firstLine());
    return this.#counter.lineAt(offset);
  }

  /** The offsets at which a match may start. */
  startsWithin(lines: LineRange | undefined): Range {
    if (!lines) return this.owned;
    const firstLine = this.#firstLine();
    const start = skipLines(this.text, lines[0] - firstLine);
    const end = skipLines(this.text, lines[1] + 1 - Math.max(lines[0], firstLine), start);
    return { start: Math.max(start, this.owned.start), end: Math.min(end, this.owned.end) };
  }
}

/** A span, in the offsets of its passage. */
export interface Match extends Range {
  readonly passage: Passage;
}
