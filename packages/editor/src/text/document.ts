import type { Refusal, Splice, Stack } from "@spanedit/core";
import {
  type Accepted,
  composeSplices,
  Draft,
  findInStream,
  type Goal,
  type Match,
  type Range,
  throwRefusal,
} from "@spanedit/core/internal";
import type { Pacer } from "../support/pacer.js";
import { spliceChunks } from "./chunks.js";
import type { Content } from "./content.js";
import { type Excerpt, excerptsOf } from "./excerpts.js";

/** A file's text under the changes of one batch, whether it is held in memory or streamed. */
export interface Document {
  readonly original: Content;
  /** What leads from the original to the text as it is now. */
  readonly splices: readonly Splice[];
  readonly isEmpty: boolean;
  /** Each look at the text is a pass over the file. */
  readonly isStreamed: boolean;
  chunks(): AsyncIterable<string>;
  /** For a purpose that cannot do with less. Refuses, naming it, if the text is too large. */
  wholeText(purpose: string): string;
  /** Locates a text, or works out an edit, and changes nothing. */
  find<Found extends object>(goal: Goal<Found>, stack: Stack): Promise<Accepted<Found> | Refusal>;
  /** The line of a match. Where it can, the counting waits until it can overlap the disk's work. */
  lineOf(match: Match): () => number;
  /** `splices` have the offsets of the text as it is now. */
  splice(splices: readonly Splice[]): void;
  /** Whether the splices, taken together, leave other text than the original's. */
  differsFromOriginal(): Promise<boolean>;
  excerptsOfOriginal(ranges: readonly Range[]): Promise<Excerpt[]>;
}

function countedNow({ passage, start }: Match): () => number {
  const line = passage.lineAt(start);
  return () => line;
}

class InMemoryDocument implements Document {
  readonly original: Content;
  readonly isStreamed = false;
  readonly #draft: Draft;
  readonly #pacer: Pacer;

  constructor(original: Content, text: string, pacer: Pacer) {
    this.original = original;
    this.#draft = new Draft(text);
    this.#pacer = pacer;
  }

  get splices(): readonly Splice[] {
    return this.#draft.splices;
  }

  get isEmpty(): boolean {
    return this.#draft.text === "";
  }

  async *chunks(): AsyncGenerator<string> {
    yield this.#draft.text;
  }

  wholeText(): string {
    return this.#draft.text;
  }

  find<Found extends object>(goal: Goal<Found>, stack: Stack): Promise<Accepted<Found> | Refusal> {
    return this.#pacer.finish(this.#draft.find(goal, stack));
  }

  lineOf(match: Match): () => number {
    // Only the original is held anyway. Any other passage would be kept alive by the wait.
    if (match.passage !== this.#draft.original) return countedNow(match);
    return () => match.passage.lineAt(match.start);
  }

  splice(splices: readonly Splice[]): void {
    this.#draft.splice(splices);
  }

  async differsFromOriginal(): Promise<boolean> {
    const before = this.#draft.original.text;
    return this.splices.some(({ start, end, text }) => before.slice(start, end) !== text);
  }

  excerptsOfOriginal(ranges: readonly Range[]): Promise<Excerpt[]> {
    return excerptsOf(this.original.chunks(), ranges, this.#pacer, this.#draft.original);
  }
}

class StreamedDocument implements Document {
  readonly original: Content;
  readonly isEmpty = false;
  readonly isStreamed = true;
  splices: readonly Splice[] = [];
  readonly #pacer: Pacer;

  constructor(original: Content, pacer: Pacer) {
    this.original = original;
    this.#pacer = pacer;
  }

  chunks(): AsyncIterable<string> {
    return spliceChunks(this.original.chunks(), this.splices);
  }

  wholeText(purpose: string): never {
    throwRefusal("LIMIT_EXCEEDED", `The file is too large to ${purpose}.`);
  }

  find<Found extends object>(goal: Goal<Found>, stack: Stack): Promise<Accepted<Found> | Refusal> {
    return findInStream(() => this.chunks(), goal, stack);
  }

  lineOf(match: Match): () => number {
    return countedNow(match);
  }

  splice(splices: readonly Splice[]): void {
    this.splices = composeSplices(this.splices, splices);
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
    return excerptsOf(this.original.chunks(), ranges, this.#pacer);
  }
}

export function documentOf(original: Content, pacer: Pacer): Document {
  if (original.text === undefined) return new StreamedDocument(original, pacer);
  return new InMemoryDocument(original, original.text, pacer);
}
