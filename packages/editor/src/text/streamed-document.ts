import type { Range, Refusal, Splice, Stack } from "@spanedit/core";
import {
  type Accepted,
  findInStream,
  type Goal,
  judgeStream,
  type Match,
  SpliceLog,
  throwRefusal,
  type Verdict,
} from "@spanedit/core/internal";
import type { Vicinity } from "@spanedit/spans/internal";
import type { Pacer } from "../support/pacer.js";
import { spliceChunks } from "./chunks.js";
import type { Content } from "./content.js";
import { countedNow, currentContent, type Document } from "./document.js";
import { type Excerpt, excerptsOf } from "./excerpts.js";
import { type NumberedChunk, numberedChunks } from "./numbered-chunks.js";
import { vicinityIn } from "./vicinity.js";

export class StreamedDocument implements Document {
  readonly original: Content;
  readonly isEmpty = false;
  readonly isStreamed = true;
  readonly mayHaveLoneCarriageReturn = true;
  readonly #log = new SpliceLog();
  readonly #pacer: Pacer;

  constructor(original: Content, pacer: Pacer) {
    this.original = original;
    this.#pacer = pacer;
  }

  get splices(): readonly Splice[] {
    return this.#log.splices;
  }

  chunks(): AsyncIterable<string> {
    return spliceChunks(this.original.chunks(), this.splices);
  }

  chunksFrom(): AsyncIterable<NumberedChunk> {
    return numberedChunks(this.chunks());
  }

  wholeText(purpose: string): never {
    throwRefusal("LIMIT_EXCEEDED", `The file is too large to ${purpose}.`);
  }

  lines(purpose: string): never {
    return this.wholeText(purpose);
  }

  /** Each search is a pass of its own in any case. */
  async prepareSearches(): Promise<void> {}

  judge<Found extends object>(goal: Goal<Found>, stack: Stack): Promise<Verdict<Found>> {
    return judgeStream(currentContent(this), goal, stack);
  }

  find<Found extends object>(goal: Goal<Found>, stack: Stack): Promise<Accepted<Found> | Refusal> {
    return findInStream(currentContent(this), goal, stack);
  }

  around(range: Range): Promise<Vicinity> {
    return vicinityIn(currentContent(this), range, this.#pacer);
  }

  lineOf(match: Match): () => number {
    return countedNow(match);
  }

  splice(splices: readonly Splice[]): void {
    this.#log.add(splices);
  }

  async differsFromOriginal(): Promise<boolean> {
    const { splices } = this;
    if (splices.length === 0) return false;
    if (splices.some(({ start, end, text }) => text.length !== end - start)) return true;
    // Composed splices never touch, so each has an excerpt of its own.
    const replaced = await this.excerptsOfOriginal(splices);
    return splices.some(({ start, text }, index) => {
      const excerpt = replaced[index];
      return !excerpt?.text.startsWith(text, start - excerpt.offset);
    });
  }

  excerptsOfOriginal(ranges: readonly Range[]): Promise<Excerpt[]> {
    return excerptsOf(this.original, ranges, this.#pacer);
  }
}
