import type { Range, Splice } from "@spanedit/core";
import { Draft, type Match } from "@spanedit/core/internal";
import type { Pacer } from "../support/pacer.js";
import type { Content } from "./content.js";
import { countedNow, type Document } from "./document.js";
import { type Excerpt, excerptsOf } from "./excerpts.js";
import { type NumberedChunk, numberedPassages } from "./numbered-chunks.js";

const LONE_CARRIAGE_RETURN = /\r(?!\n)/;

export class InMemoryDocument extends Draft implements Document {
  readonly originalContent: Content;
  readonly isStreamed = false;

  readonly #pacer: Pacer;
  #hadLoneCarriageReturn: boolean | undefined;
  #gotLoneCarriageReturn = false;

  constructor(original: Content, text: string, pacer: Pacer) {
    super(text);
    this.originalContent = original;
    this.#pacer = pacer;
  }

  get isEmpty(): boolean {
    return this.text === "";
  }

  async *chunks(): AsyncGenerator<string> {
    yield this.text;
  }

  get mayHaveLoneCarriageReturn(): boolean {
    this.#hadLoneCarriageReturn ??= LONE_CARRIAGE_RETURN.test(this.original.text);
    return this.#hadLoneCarriageReturn || this.#gotLoneCarriageReturn;
  }

  chunksFrom(line: number): Iterable<NumberedChunk> {
    return numberedPassages(this.passagesFrom(line));
  }

  wholeText(): string {
    return this.text;
  }

  lineOf(match: Match): () => number {
    // The original stays in memory anyway. Counting later in any other passage would keep that
    // passage alive.
    if (match.passage !== this.original) return countedNow(match);
    return () => match.passage.lineAt(match.start);
  }

  override splice(splices: readonly Splice[]): void {
    this.#gotLoneCarriageReturn ||= splices.some(({ text }) => LONE_CARRIAGE_RETURN.test(text));
    super.splice(splices);
  }

  async differsFromOriginal(): Promise<boolean> {
    const before = this.original.text;
    return this.splices.some(({ start, end, text }) => before.slice(start, end) !== text);
  }

  excerptsOfOriginal(ranges: readonly Range[]): Promise<Excerpt[]> {
    return excerptsOf(this.originalContent, ranges, this.#pacer, this.original);
  }
}
