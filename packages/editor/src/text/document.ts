import type { Range, Refusal, Splice, Stack } from "@spanedit/core";
import type {
  Accepted,
  ExpectedSearches,
  Goal,
  Lines,
  Match,
  Verdict,
} from "@spanedit/core/internal";
import type { Vicinity } from "@spanedit/spans/internal";
import type { Content } from "./content.js";
import type { Excerpt } from "./excerpts.js";
import type { NumberedChunk } from "./numbered-chunks.js";

/** A file's text under the changes of one batch, whether it is held in memory or streamed. */
export interface Document {
  readonly original: Content;
  /** The splices that turn the original into the text as it is now. */
  readonly splices: readonly Splice[];
  readonly isEmpty: boolean;
  /** Each look at the text is a pass over the file. */
  readonly isStreamed: boolean;
  /** False only if no line of it ends in a CR alone. */
  readonly mayHaveLoneCarriageReturn: boolean;
  chunks(): AsyncIterable<string>;
  /** Chunks that reach from above `line` to the text's end. */
  chunksFrom(line: number): AsyncIterable<NumberedChunk> | Iterable<NumberedChunk>;
  /**
   * Returns the whole text. If it is too large to hold, this refuses with a message that names
   * `purpose`.
   */
  wholeText(purpose: string): string;
  /** Gives access to the text by line. It refuses as `wholeText` does. */
  lines(purpose: string): Lines;
  /** Prepares for many searches. It changes no result, only the cost. */
  prepareSearches(expected: ExpectedSearches): Promise<void>;
  /** Searches as `find` does, but spends no work on explaining a refusal. */
  judge<Found extends object>(goal: Goal<Found>, stack: Stack): Promise<Verdict<Found>>;
  /** Locates a text, or works out an edit, and changes nothing. */
  find<Found extends object>(goal: Goal<Found>, stack: Stack): Promise<Accepted<Found> | Refusal>;
  /** Whole lines around a range of the text as it is now. */
  around(range: Range): Promise<Vicinity>;
  /** The line of a match. Where it can, the counting waits until it can overlap the disk's work. */
  lineOf(match: Match): () => number;
  /** `splices` have the offsets of the text as it is now. */
  splice(splices: readonly Splice[]): void;
  /** Whether the splices, taken together, leave other text than the original's. */
  differsFromOriginal(): Promise<boolean>;
  excerptsOfOriginal(ranges: readonly Range[]): Promise<Excerpt[]>;
}

/** The document's text as it is now, with its bytes. */
export function currentContent({ original, splices }: Document): Content {
  return splices.length === 0 ? original : original.spliced(splices);
}

/** Counts a match's line at once, so that the result does not keep its passage in memory. */
export function countedNow({ passage, start }: Match): () => number {
  const line = passage.lineAt(start);
  return () => line;
}
