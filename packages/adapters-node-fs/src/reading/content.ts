import { setImmediate } from "node:timers/promises";
import type { Splice } from "@spanedit/core";
import { applySplices } from "@spanedit/core/internal";
import type { Content, GitHash } from "@spanedit/editor/internal";
import type { Bytes } from "../system/calls.js";
import { blobIdOf, newHash, versionFrom } from "../system/hashing.js";
import type { Codec } from "./codec.js";

/** Hashing pauses this often, so that a write of the same bytes can move on meanwhile. */
const HASH_SLICE_BYTES = 1 << 17;

/** A text that knows its bytes. */
export interface EncodedContent extends Content {
  /** Each buffer is valid until the next is asked for. */
  bytes(): Bytes;
}

export class InMemoryContent implements EncodedContent {
  readonly text: string;
  readonly #parts: readonly Buffer[];
  readonly #codec: Codec;
  #version: Promise<string> | undefined;

  constructor(text: string, parts: readonly Buffer[], codec: Codec) {
    this.text = text;
    this.#parts = parts;
    this.#codec = codec;
  }

  async *chunks(): AsyncGenerator<string> {
    yield this.text;
  }

  bytes(): Iterable<Buffer> {
    return this.#parts;
  }

  version(): Promise<string> {
    this.#version ??= this.#hash();
    return this.#version;
  }

  blobId(algorithm: GitHash): Promise<string> {
    return blobIdOf(() => this.bytes(), algorithm);
  }

  spliced(splices: readonly Splice[]): InMemoryContent {
    const text = applySplices(this.text, splices);
    const [bytes] = this.#parts;
    const isFewInUtf8 = this.#codec.name === undefined && splices.length <= 16;
    if (!bytes || bytes.length < HASH_SLICE_BYTES || this.#parts.length > 1 || !isFewInUtf8) {
      return new InMemoryContent(text, [this.#codec.encode(text)], this.#codec);
    }
    // In a large text, reusing the bytes between the splices saves copying and encoding all of it.
    const isAscii = bytes.length === this.text.length;
    const byteLength = (start: number, end: number): number =>
      isAscii ? end - start : Buffer.byteLength(this.text.slice(start, end));
    const parts: Buffer[] = [];
    let offset = 0;
    let byteOffset = 0;
    for (const { start, end, text: added } of splices) {
      const byteStart = byteOffset + byteLength(offset, start);
      parts.push(bytes.subarray(byteOffset, byteStart), this.#codec.encode(added));
      byteOffset = byteStart + byteLength(start, end);
      offset = end;
    }
    return new InMemoryContent(text, [...parts, bytes.subarray(byteOffset)], this.#codec);
  }

  async #hash(): Promise<string> {
    const hash = newHash();
    for (const part of this.#parts) {
      for (let start = 0; start < part.length; start += HASH_SLICE_BYTES) {
        if (start > 0) await setImmediate();
        hash.update(part.subarray(start, start + HASH_SLICE_BYTES));
      }
    }
    return versionFrom(hash);
  }
}
