import { setImmediate } from "node:timers/promises";
import { countLineBreaks, type Splice } from "@spanedit/core";
import { applySplices, groupedSplices, type Segments, SpliceLog } from "@spanedit/core/internal";
import { type Content, type GitHash, spliceChunks } from "@spanedit/editor/internal";
import { drain } from "../system/calls.js";
import { blobIdOf, newHash, versionFrom } from "../system/hashing.js";
import type { Codec } from "./codec.js";
import type { EncodedContent } from "./content.js";
import { type MeasuredSegment, withPositions } from "./utf8-segments.js";

/** Where the splices touch more text than this, all of it is decoded as it streams by. */
const MAX_TOUCHED_LENGTH = 16_000_000;

export interface ByteSegments extends Segments {
  readonly all: readonly MeasuredSegment[];
}

/**
 * Content that can be read by segments. For a file, `bytes` yields exactly one segment at a time.
 */
export interface StreamedContent extends EncodedContent {
  segments(piece: string): Promise<ByteSegments | undefined>;
}

/** Segments of the original that follow each other, and the text that the splices make of them. */
interface Rewritten {
  readonly first: number;
  readonly last: number;
  readonly text: string;
}

function rewrittenAt(rewritten: readonly Rewritten[], index: number): Rewritten | undefined {
  return rewritten.find(({ first, last }) => first <= index && index <= last);
}

async function rewrittenOf(
  segments: ByteSegments,
  splices: readonly Splice[],
): Promise<Rewritten[] | undefined> {
  const groups = groupedSplices(
    segments.all.map(({ offset }) => offset),
    splices,
  );
  const touched = groups.flatMap(({ first, last }) => segments.all.slice(first, last + 1));
  const touchedLength = touched.reduce((sum, { length }) => sum + length, 0);
  if (touched.length === 0 || touchedLength > MAX_TOUCHED_LENGTH) return undefined;
  const rewritten: Rewritten[] = [];
  for (const { first, last, splices: local } of groups) {
    let text = "";
    for (let index = first; index <= last; index++) text += await segments.textAt(index);
    rewritten.push({ first, last, text: applySplices(text, local) });
  }
  return rewritten;
}

/**
 * A text too large to hold, with splices. The bytes of a segment that none touches are not decoded.
 */
export class SplicedStream implements StreamedContent {
  readonly text = undefined;
  readonly #original: StreamedContent;
  readonly #splices: readonly Splice[];
  readonly #codec: Codec;
  #rewritten: Promise<Rewritten[] | undefined> | undefined;
  #version: string | undefined;

  constructor(original: StreamedContent, splices: readonly Splice[], codec: Codec) {
    for (const splice of splices) codec.encode(splice.text);
    this.#original = original;
    this.#splices = splices;
    this.#codec = codec;
  }

  chunks(): AsyncIterable<string> {
    return spliceChunks(this.#original.chunks(), this.#splices);
  }

  readonly segments = async (piece: string): Promise<ByteSegments | undefined> => {
    const original = await this.#original.segments(piece);
    const rewritten = original && (await this.#rewrittenParts());
    if (!original || !rewritten) return undefined;
    const originalHolders = new Set(original.holders);
    const parts = original.all.flatMap((segment, index) => {
      const part = rewrittenAt(rewritten, index);
      if (!part) {
        const holds = originalHolders.has(index);
        return { ...segment, holds, text: () => original.textAt(index) };
      }
      // The segments that one rewritten part covers become a single segment.
      if (index !== part.first) return [];
      const { text } = part;
      const measure = { length: text.length, lineBreaks: countLineBreaks(text) };
      return { ...segment, ...measure, holds: text.includes(piece), text: async () => text };
    });
    return {
      all: withPositions(parts),
      holders: parts.flatMap(({ holds }, index) => (holds ? index : [])),
      textAt: async (index) => (await parts[index]?.text()) ?? "",
    };
  };

  /** Hashes on the way, so that writing the file also gives its version. */
  async *bytes(): AsyncGenerator<Buffer> {
    const hash = newHash();
    const rewritten = await this.#rewrittenParts();
    for await (const bytes of rewritten ? this.#copiedAround(rewritten) : this.#encoded()) {
      // Hashing waits one turn of the event loop, so that the caller's write has started and the
      // two overlap.
      const hashing = setImmediate().then(() => hash.update(bytes));
      yield bytes;
      await hashing;
    }
    this.#version = versionFrom(hash);
  }

  async version(): Promise<string> {
    if (this.#version === undefined) await drain(this.bytes());
    return this.#version ?? "";
  }

  blobId(algorithm: GitHash): Promise<string> {
    return blobIdOf(() => this.bytes(), algorithm);
  }

  spliced(splices: readonly Splice[]): Content {
    const log = new SpliceLog();
    for (const list of [this.#splices, splices]) log.add(list);
    return new SplicedStream(this.#original, log.splices, this.#codec);
  }

  #rewrittenParts(): Promise<Rewritten[] | undefined> {
    this.#rewritten ??= this.#original
      .segments("")
      .then((segments) => segments && rewrittenOf(segments, this.#splices));
    return this.#rewritten;
  }

  async *#copiedAround(rewritten: readonly Rewritten[]): AsyncGenerator<Buffer> {
    let index = 0;
    for await (const bytes of this.#original.bytes()) {
      const part = rewrittenAt(rewritten, index);
      if (!part) yield bytes;
      else if (index === part.first) yield this.#codec.encode(part.text);
      index++;
    }
  }

  async *#encoded(): AsyncGenerator<Buffer> {
    const encode = this.#codec.encoder();
    for await (const chunk of this.chunks()) yield encode(chunk);
    yield encode();
  }
}
