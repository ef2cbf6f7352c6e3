import { countLineBreaks, type Range, type Refusal, type Splice, type Stack } from "@spanedit/core";
import {
  type Accepted,
  awaited,
  findInStream,
  type Goal,
  judgeStream,
  type Match,
  Passage,
  SpliceLog,
  throwRefusal,
  type Verdict,
  type Vicinity,
  type Work,
} from "@spanedit/core/internal";
import type { Pacer } from "../support/pacer.js";
import { spliceChunks } from "./chunks.js";
import type { Content } from "./content.js";
import { countedNow, currentContent, type Document } from "./document.js";
import { type Excerpt, excerptsOf } from "./excerpts.js";
import { type NumberedChunk, numberedChunks, startOfLine } from "./numbered-chunks.js";

const MARGIN = 2_000_000;
const MAX_SPAN_LENGTH = 32_000_000;

function refuseAsTooLong(): never {
  throwRefusal(
    "LIMIT_EXCEEDED",
    "The span, or a line of it, is too long to hold. Take it in parts.",
  );
}

async function rangeOfLine(chunks: AsyncIterable<string>, line: number): Promise<Range> {
  let start: number | undefined;
  let end = 0;
  for await (const chunk of numberedChunks(chunks)) {
    const lastLine = chunk.line + chunk.lineBreaks;
    if (lastLine >= line) start ??= chunk.offset + startOfLine(chunk, line);
    end = chunk.offset + startOfLine(chunk, line + 1);
    if (lastLine > line) break;
  }
  return { start: start ?? end, end };
}

async function lengthOf(content: Content): Promise<number> {
  let length = 0;
  for await (const chunk of content.chunks()) length += chunk.length;
  return length;
}

export class StreamedDocument implements Document {
  readonly heldOriginal = undefined;
  readonly originalContent: Content;
  readonly isEmpty = false;
  readonly isStreamed = true;
  readonly mayHaveLoneCarriageReturn = true;
  readonly #log = new SpliceLog();
  readonly #pacer: Pacer;

  constructor(original: Content, pacer: Pacer) {
    this.originalContent = original;
    this.#pacer = pacer;
  }

  get hasSplices(): boolean {
    return !this.#log.isEmpty;
  }

  get splices(): readonly Splice[] {
    return this.#log.splices;
  }

  chunks(): AsyncIterable<string> {
    return spliceChunks(this.originalContent.chunks(), this.splices);
  }

  chunksFrom(): AsyncIterable<NumberedChunk> {
    return numberedChunks(this.chunks());
  }

  wholeText(purpose: string): never {
    throwRefusal("LIMIT_EXCEEDED", `The file is too large to ${purpose}.`);
  }

  /** Each search is a pass of its own in any case. */
  *prepareSearches(): Work<void> {}

  judge<Found extends object>(goal: Goal<Found>, stack: Stack): Work<Verdict<Found>> {
    return awaited(judgeStream(currentContent(this), goal, stack));
  }

  find<Found extends object>(goal: Goal<Found>, stack: Stack): Work<Accepted<Found> | Refusal> {
    return awaited(findInStream(currentContent(this), goal, stack));
  }

  *around({ start, end }: Range): Work<Vicinity> {
    if (end - start > MAX_SPAN_LENGTH) refuseAsTooLong();
    const wanted = { start: Math.max(0, start - MARGIN), end: end + MARGIN };
    const [excerpt] = yield* awaited(excerptsOf(currentContent(this), [wanted], this.#pacer));
    const { offset, firstLine, text, isCut } = excerpt ?? refuseAsTooLong();

    const from = offset === 0 ? 0 : text.indexOf("\n") + 1;
    const to = isCut ? text.lastIndexOf("\n") + 1 : text.length;
    if (offset + from > start || offset + to < end) refuseAsTooLong();
    const line = firstLine + countLineBreaks(text.slice(0, from));
    return { passage: new Passage(text.slice(from, to), offset + from, () => line), isCut };
  }

  *aroundEnd(): Work<Vicinity> {
    const end = yield* awaited(lengthOf(currentContent(this)));
    return yield* this.around({ start: end, end });
  }

  originOf(range: Range): Range | undefined {
    return this.#log.originOf(range);
  }

  originalLine(line: number): Work<Range> {
    return awaited(rangeOfLine(this.originalContent.chunks(), line));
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
    return excerptsOf(this.originalContent, ranges, this.#pacer);
  }
}
