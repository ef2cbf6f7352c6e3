import type { Range, Refusal, Splice, Stack } from "@spanedit/core";
import {
  type Accepted,
  Draft,
  type ExpectedSearches,
  type Goal,
  type Lines,
  type Match,
  type Verdict,
} from "@spanedit/core/internal";
import type { Vicinity } from "@spanedit/spans/internal";
import type { Pacer } from "../support/pacer.js";
import type { Content } from "./content.js";
import { countedNow, type Document } from "./document.js";
import { type Excerpt, excerptsOf } from "./excerpts.js";
import { type NumberedChunk, numberedPassages } from "./numbered-chunks.js";

const LONE_CARRIAGE_RETURN = /\r(?!\n)/;

export class InMemoryDocument implements Document {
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

  prepareSearches(expected: ExpectedSearches): Promise<void> {
    return this.#pacer.run(this.#draft.prepareSearches(expected));
  }

  judge<Found extends object>(goal: Goal<Found>, stack: Stack): Promise<Verdict<Found>> {
    return this.#pacer.run(this.#draft.judge(goal, stack));
  }

  find<Found extends object>(goal: Goal<Found>, stack: Stack): Promise<Accepted<Found> | Refusal> {
    return this.#pacer.run(this.#draft.find(goal, stack));
  }

  async around(): Promise<Vicinity> {
    return { passage: this.#draft.passage, isCut: false };
  }

  lineOf(match: Match): () => number {
    // The original stays in memory anyway. Counting later in any other passage would keep that
    // passage alive.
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
