import type { Refusal, Splice, Stack } from "@spanedit/core";
import {
  type Accepted,
  Draft,
  type Expected,
  findInStream,
  type Goal,
  judgeStream,
  type Lines,
  type Match,
  type Range,
  SpliceLog,
  throwRefusal,
  type Verdict,
  type Vicinity,
} from "@spanedit/core/internal";
import type { Pacer } from "../support/pacer.js";
import { spliceChunks } from "./chunks.js";
import type { Content } from "./content.js";
import { type Excerpt, excerptsOf } from "./excerpts.js";
import { type NumberedChunk, numberedChunks, numberedPassages } from "./numbered-chunks.js";
import { vicinityIn } from "./vicinity.js";

const LONE_CARRIAGE_RETURN = /\r(?!\n)/;

/** A file's text under the changes of one batch, whether it is held in memory or streamed. */
export interface Document {
  readonly original: Content;
  /** What leads from the original to the text as it is now. */
  readonly splices: readonly Splice[];
  readonly isEmpty: boolean;
  /** Each look at the text is a pass over the file. */
  readonly isStreamed: boolean;
  /** False only if no line of it ends in a CR alone. */
  readonly mayHaveLoneCarriageReturn: boolean;
  chunks(): AsyncIterable<string>;
  /** Chunks that reach from above `line` to the text's end. */
  chunksFrom(line: number): AsyncIterable<NumberedChunk> | Iterable<NumberedChunk>;
  /** For a purpose that cannot do with less. Refuses, naming it, if the text is too large. */
  wholeText(purpose: string): string;
  /** As `wholeText`, a line at a time. */
  lines(purpose: string): Lines;
  /** Prepares for many searches. It changes no result, only the cost. */
  expect(expected: Expected): Promise<void>;
  /** `find` without the work of explaining a refusal. */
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

function countedNow({ passage, start }: Match): () => number {
  const line = passage.lineAt(start);
  return () => line;
}

class InMemoryDocument implements Document {
  readonly original: Content;
  readonly isStreamed = false;
  readonly #draft: Draft;
  readonly #pacer: Pacer;
  #hadLoneCarriageReturn: boolean | undefined;
  #gotLoneCarriageReturn = false;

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

  get mayHaveLoneCarriageReturn(): boolean {
    this.#hadLoneCarriageReturn ??= LONE_CARRIAGE_RETURN.test(this.#draft.original.text);
    return this.#hadLoneCarriageReturn || this.#gotLoneCarriageReturn;
  }

  chunksFrom(line: number): Iterable<NumberedChunk> {
    return numberedPassages(this.#draft.passagesFrom(line));
  }

  wholeText(): string {
    return this.#draft.text;
  }

  lines(): Lines {
    return this.#draft.lines;
  }

  expect(expected: Expected): Promise<void> {
    return this.#pacer.finish(this.#draft.expect(expected));
  }

  judge<Found extends object>(goal: Goal<Found>, stack: Stack): Promise<Verdict<Found>> {
    return this.#pacer.finish(this.#draft.judge(goal, stack));
  }

  find<Found extends object>(goal: Goal<Found>, stack: Stack): Promise<Accepted<Found> | Refusal> {
    return this.#pacer.finish(this.#draft.find(goal, stack));
  }

  async around(): Promise<Vicinity> {
    return { passage: this.#draft.passage, isCut: false };
  }

  lineOf(match: Match): () => number {
    // Only the original is held anyway. Any other passage would be kept alive by the wait.
    if (match.passage !== this.#draft.original) return countedNow(match);
    return () => match.passage.lineAt(match.start);
  }

  splice(splices: readonly Splice[]): void {
    this.#gotLoneCarriageReturn ||= splices.some(({ text }) => LONE_CARRIAGE_RETURN.test(text));
    this.#draft.splice(splices);
  }

  async differsFromOriginal(): Promise<boolean> {
    const before = this.#draft.original.text;
    return this.splices.some(({ start, end, text }) => before.slice(start, end) !== text);
  }

  excerptsOfOriginal(ranges: readonly Range[]): Promise<Excerpt[]> {
    return excerptsOf(this.original, ranges, this.#pacer, this.#draft.original);
  }
}

class StreamedDocument implements Document {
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
  async expect(): Promise<void> {}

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

export function documentOf(original: Content, pacer: Pacer): Document {
  if (original.text === undefined) return new StreamedDocument(original, pacer);
  return new InMemoryDocument(original, original.text, pacer);
}
