import type { Refusal } from "../contract/refusal.js";
import type { Stack } from "../contract/stack.js";
import type { Passage } from "../search/passage.js";
import type { Range } from "../text/range.js";
import type { Splice } from "../text/splices.js";
import type { Work } from "../text/work.js";
import type { Accepted, Verdict } from "./arbiter.js";
import type { Goal } from "./goals.js";

/** Whole lines around a range: the whole text, unless that is too large to hold. */
export interface Vicinity {
  readonly passage: Passage;
  /** Whether the text goes on below it. */
  readonly isCut: boolean;
}

/** A text under a series of edits, whether it is held in memory or streamed. */
export interface Text {
  /** The text before any edit. Undefined if it is streamed, so that each look at it is a pass. */
  readonly heldOriginal: string | undefined;
  /** The splices that turn the original into the text as it is now. */
  readonly splices: readonly Splice[];
  /** Whether there are any. Reading `splices` composes them, which after each edit would make a batch quadratic. */
  readonly hasSplices: boolean;
  /** Finds the anchors of a whole batch in one pass. It changes no result, only the cost. */
  prepareSearches(expected: ExpectedSearches): Work<void>;
  /** Searches the text as it is now, and explains no refusal. */
  judge<Found extends object>(goal: Goal<Found>, stack: Stack): Work<Verdict<Found>>;
  /** Searches as `judge` does, and turns a failure into a refusal that says what to send next. */
  find<Found extends object>(goal: Goal<Found>, stack: Stack): Work<Accepted<Found> | Refusal>;
  around(range: Range): Work<Vicinity>;
  aroundEnd(): Work<Vicinity>;
  /** Where a range stood in the original. Undefined if an edit has touched it. */
  originOf(range: Range): Range | undefined;
  /** Where a line stood in the original. */
  originalLine(line: number): Work<Range>;
  /** `splices` have the offsets of the text as it is now. */
  splice(splices: readonly Splice[]): void;
}

/** What a batch is going to look for in one text. */
export interface ExpectedSearches {
  readonly oldTexts: readonly string[];

  readonly stack: Stack;
}
