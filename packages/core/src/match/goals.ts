// What a search is for. The arbiter picks the places in the same way for every goal.

import type { Edit } from "../contract/edit.js";
import { say } from "../contract/message.js";
import { makeRefusal, type Refusal } from "../contract/refusal.js";
import type { Candidate } from "../contract/strategy.js";
import type { Match, Passage } from "../search/passage.js";
import { countLineBreaks } from "../text/line-counting.js";
import { withoutEnding } from "../text/line-endings.js";
import type { Range } from "../text/range.js";
import type { Splice } from "../text/splices.js";

const UNCHANGED: Refusal = makeRefusal(
  "NO_CHANGE",
  say`The edit would leave the file as it is: {oldText} and {newText} differ only in
    whitespace or spelling that {oldText} did not match exactly. If that change is meant, copy
    {oldText} exactly from the file.`,
);

/** Takes the chosen places in order, and keeps no passage alive, since a stream has many. */
export interface Collector<Found> {
  add(passage: Passage, candidate: Candidate): void;
  result(): Found | Refusal;
}

export interface Goal<Found> {
  /** What the strategies are shown. */
  readonly edit: Edit;
  /** A place that fails this test does not count as a match. Places may be tested in any order. */
  readonly admits?: ((match: Match) => boolean) | undefined;
  /** Several places are not an error, and all of them are collected, including overlapping ones. */
  readonly takesEveryPlace?: boolean;
  /** How many more non-blank lines the collector needs to see on each side of a match. */
  readonly context?: number;
  newCollector(): Collector<Found>;
}

/** In the offsets and the lines of the whole text. */
export interface Place extends Range {
  readonly line: number;
  readonly lastLine: number;
}

export interface Surveyed {
  readonly places: readonly Place[];
}

export interface Spliced {
  /** In the offsets of the whole text. */
  readonly splices: readonly Splice[];
}

export function placeOf({ passage, start, end }: Match): Place {
  const body = withoutEnding(passage.text.slice(start, end));
  const line = passage.lineAt(start);
  const { offset } = passage;
  return { start: offset + start, end: offset + end, line, lastLine: line + countLineBreaks(body) };
}

class Survey implements Collector<Surveyed> {
  readonly #places: Place[] = [];

  add(passage: Passage, { start, end }: Candidate): void {
    this.#places.push(placeOf({ passage, start, end }));
  }

  result(): Surveyed {
    return { places: this.#places };
  }
}

/** Sees each replacement, in the offsets of the lines around it, and returns the one to make. */
type Inspector = (lines: string, splice: Splice) => Splice;

class Replacements implements Collector<Spliced> {
  readonly #splices: Splice[] = [];
  readonly #inspect: Inspector;
  #changesText = false;
  #refusal: Refusal | undefined;

  constructor(inspect: Inspector) {
    this.#inspect = inspect;
  }

  add(passage: Passage, candidate: Candidate): void {
    if (this.#refusal) return;
    const proposed = candidate.replacement();
    if (typeof proposed !== "string") {
      this.#refusal = proposed;
      return;
    }
    const { start, end, text } = this.#inspect(passage.text, {
      start: candidate.start,
      end: candidate.end,
      text: proposed,
    });
    this.#changesText ||= text !== passage.text.slice(start, end);

    this.#splices.push({ start: passage.offset + start, end: passage.offset + end, text });
  }

  result(): Spliced | Refusal {
    if (this.#refusal) return this.#refusal;
    if (!this.#changesText) return UNCHANGED;
    return { splices: this.#splices };
  }
}

/** The verdict has the first match and the count already. */
const NO_COLLECTOR: Collector<object> = { add: (): void => undefined, result: () => ({}) };

/**
 * The goal of finding where a text is. A strategy needs an edit, so it is given one that changes
 * nothing, and it is never asked for a replacement.
 */
export function toLocate(sought: Omit<Edit, "newText">): Goal<object> {
  return { edit: { ...sought, newText: sought.oldText }, newCollector: () => NO_COLLECTOR };
}

/** The goal of finding where an edit applies, and what it writes there. */
export function toReplace(
  edit: Edit,
  inspect: Inspector = (_lines, splice) => splice,
): Goal<Spliced> {
  return { edit, newCollector: () => new Replacements(inspect) };
}

/** The goal of listing every place of a text, by the strictest strategy that finds any. */
export function toSurvey(sought: Omit<Edit, "newText">): Goal<Surveyed> {
  const { edit } = toLocate(sought);
  return { edit, takesEveryPlace: true, newCollector: () => new Survey() };
}
