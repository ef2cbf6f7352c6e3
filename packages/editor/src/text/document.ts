import type { Range } from "@spanedit/core";
import type { Match, Text } from "@spanedit/core/internal";
import type { Content } from "./content.js";
import type { Excerpt } from "./excerpts.js";
import type { NumberedChunk } from "./numbered-chunks.js";

/** A file's text under the changes of one batch, whether it is held in memory or streamed. */
export interface Document extends Text {
  readonly originalContent: Content;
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

  /** The line of a match. Where it can, the counting waits until it can overlap the disk's work. */
  lineOf(match: Match): () => number;

  /** Whether the splices, taken together, leave other text than the original's. */
  differsFromOriginal(): Promise<boolean>;
  excerptsOfOriginal(ranges: readonly Range[]): Promise<Excerpt[]>;
}

/** The document's text as it is now, with its bytes. */
export function currentContent({ originalContent: original, splices }: Document): Content {
  return splices.length === 0 ? original : original.spliced(splices);
}

/** Counts a match's line at once, so that the result does not keep its passage in memory. */
export function countedNow({ passage, start }: Match): () => number {
  const line = passage.lineAt(start);
  return () => line;
}
