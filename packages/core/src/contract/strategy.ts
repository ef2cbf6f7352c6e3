import type { Edit } from "./edit.js";
import type { Refusal } from "./refusal.js";

/** A place that a strategy proposes. Offsets are UTF-16 units of the text that it was given. */
export interface Candidate {
  readonly start: number;
  readonly end: number;
  /** What to write in place of the span. Called only for a candidate that the arbiter accepts. */
  replacement(): string | Refusal;
}

export type Finder = (text: string, edit: Edit) => Iterable<Candidate>;

/** One tolerance. A strategy only proposes places; the arbiter decides. */
export interface Strategy {
  readonly name: string;
  /**
   * Yields every place where the edit may be meant, overlapping ones too: a place left out makes
   * an ambiguous edit look unique. `stricter` yields the candidates of all strategies above this
   * one, for any text and edit. `text` is whole lines of the file, but not always all of them.
   */
  find(text: string, edit: Edit, stricter: Finder): Iterable<Candidate>;
  /**
   * Experimental. The parts of oldText that this strategy may match loosely. Declare it only if
   * every match holds the rest of oldText verbatim and has no more non-blank lines than oldText
   * has lines. Without it, the strategy is shown the whole text.
   */
  readonly loose?: RegExp | undefined;
}
