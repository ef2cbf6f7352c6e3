import type { Candidate } from "../contract/strategy.js";

const NOT_BLANK = /[^ \t\r\n]/g;

/** Counts each place once. Spans with the same first non-blank character are one place. */
export class Places {
  readonly #text: string;
  readonly #seen = new Set<number>();
  // The last run of whitespace that was crossed, kept so that a long one is not crossed again.
  #blankFrom = 0;
  #blankUntil = -1;

  constructor(text: string) {
    this.#text = text;
  }

  get count(): number {
    return this.#seen.size;
  }

  /** Returns whether the candidate's place is new. */
  add({ start, end }: Candidate): boolean {
    if (start < this.#blankFrom || start > this.#blankUntil) {
      NOT_BLANK.lastIndex = start;
      this.#blankFrom = start;
      this.#blankUntil = NOT_BLANK.test(this.#text) ? NOT_BLANK.lastIndex - 1 : this.#text.length;
    }
    const countBefore = this.#seen.size;
    this.#seen.add(this.#blankUntil < end ? this.#blankUntil : start);
    return this.#seen.size > countBefore;
  }
}
