import type { Candidate } from "../contract/strategy.js";

const NOT_BLANK = /[^ \t\r\n]/g;

/** Counts each place once. Spans with the same first non-blank character are one place. */
export class DistinctPlaces {
  readonly #text: string;
  /**
   * Places nearly always arrive in rising order, and a Set of 100,000 is slow. The Set is built
   * only once a place arrives out of order.
   */
  readonly #rising: number[] = [];
  #seen: Set<number> | undefined;
  // The last run of whitespace that was crossed, kept so that a long one is not crossed again.
  #blankFrom = 0;
  #blankUntil = -1;

  constructor(text: string) {
    this.#text = text;
  }

  get count(): number {
    return this.#seen?.size ?? this.#rising.length;
  }

  /** Returns whether the candidate's place is new. */
  add({ start, end }: Candidate): boolean {
    if (start < this.#blankFrom || start > this.#blankUntil) {
      NOT_BLANK.lastIndex = start;
      this.#blankFrom = start;
      this.#blankUntil = NOT_BLANK.test(this.#text) ? NOT_BLANK.lastIndex - 1 : this.#text.length;
    }
    const place = this.#blankUntil < end ? this.#blankUntil : start;
    if (!this.#seen && place > (this.#rising.at(-1) ?? -1)) {
      this.#rising.push(place);
      return true;
    }
    this.#seen ??= new Set(this.#rising);
    const countBefore = this.#seen.size;
    return this.#seen.add(place).size > countBefore;
  }
}
