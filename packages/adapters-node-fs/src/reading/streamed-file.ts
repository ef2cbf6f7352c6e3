import type { Splice } from "@spanedit/core";
import type { CallOptions } from "@spanedit/editor";
import {
  type Content,
  type GitHash,
  type Location,
  stopIfAborted,
  withWholePairs,
} from "@spanedit/editor/internal";
import { drain } from "../system/calls.js";
import { blobIdOf, newHash, versionFrom, versionOf } from "../system/hashing.js";
import { type Codec, refuseAsUndecodable } from "./codec.js";
import { type ExtentBytes, Extents } from "./extents.js";
import { type ByteSegments, SplicedStream, type StreamedContent } from "./spliced-stream.js";
import { type Measure, measureOf, withPositions } from "./utf8-segments.js";

export interface StreamSource {
  readonly location: Location;
  readonly size: number;
  readonly codec: Codec;
  readonly chunkBytes: number;
  readonly call: CallOptions;
}

/** A file too large to hold. It is read anew for each pass, and must read the same each time. */
export class StreamedFile implements StreamedContent {
  readonly text = undefined;
  readonly #source: StreamSource;
  readonly #extents: Extents;
  /** For each piece that was searched for, the extents that hold it. */
  readonly #holders = new Map<string, number[]>();
  #measures: Measure[] | "lines too long" | undefined;
  #passes = 0;
  #version: string | undefined;

  constructor(source: StreamSource) {
    this.#source = source;
    this.#extents = new Extents(source.location.real, source.chunkBytes);
  }

  async *bytes(): AsyncGenerator<Buffer> {
    for await (const { bytes } of this.#pass()) yield bytes;
  }

  chunks(): AsyncIterable<string> {
    return withWholePairs(this.#decoded());
  }

  readonly segments = async (piece: string): Promise<ByteSegments | undefined> => {
    if (this.#source.codec.name !== undefined || !piece.isWellFormed()) return undefined;
    const isKnown = this.#measures && (piece === "" || this.#holders.has(piece));
    if (!isKnown && this.#measures !== "lines too long") await this.#survey(piece);
    if (!Array.isArray(this.#measures)) return undefined;
    const textAt = async (index: number): Promise<string> => {
      stopIfAborted(this.#source.call.signal);
      return this.#source.codec.decode(await this.#extents.bytesAt(index));
    };
    return { all: withPositions(this.#measures), holders: this.#holders.get(piece) ?? [], textAt };
  };

  async version(): Promise<string> {
    this.#version ??= await versionOf(this.bytes());
    return this.#version;
  }

  /** Refuses if the file no longer reads as it first did. */
  async readAgain(): Promise<void> {
    if (!this.#extents.isUnread) await drain(this.#pass());
  }

  blobId(algorithm: GitHash): Promise<string> {
    return blobIdOf(() => this.bytes(), algorithm);
  }

  spliced(splices: readonly Splice[]): Content {
    return new SplicedStream(this, splices, this.#source.codec);
  }

  async *#pass(): AsyncGenerator<ExtentBytes> {
    const { location, size, call } = this.#source;
    const pass = ++this.#passes;
    for await (const extent of this.#extents.pass()) {
      stopIfAborted(call.signal);
      call.onProgress?.({ path: location.asGiven, pass, bytesDone: extent.end, bytesTotal: size });
      yield extent;
    }
  }

  /** One pass finds a piece, and the first also measures each extent. Nothing is decoded. */
  async #survey(piece: string): Promise<void> {
    const sought = Buffer.from(piece);
    const holders: number[] = [];
    const measures: Measure[] = [];
    for await (const { index, bytes, end } of this.#pass()) {
      if (bytes.at(-1) !== 0x0a && end < this.#source.size) {
        this.#measures = "lines too long";
        return;
      }
      if (!this.#measures) measures.push(measureOf(bytes));
      if (piece !== "" && bytes.includes(sought)) holders.push(index);
    }
    this.#measures ??= measures;
    this.#holders.set(piece, holders);
  }

  async *#decoded(): AsyncGenerator<string> {
    const { codec } = this.#source;
    const decode = codec.decoder();
    // Valid UTF-8 always encodes back to the same bytes. Other encodings must show that they do.
    const encode = codec.name === undefined ? undefined : codec.encoder();
    const [original, roundTrip] = [newHash(), newHash()];
    for await (const bytes of this.bytes()) {
      // A decoder may hold on to bytes, whose buffer is about to be used again.
      const text = decode(encode ? Buffer.from(bytes) : bytes);
      if (encode) {
        original.update(bytes);
        roundTrip.update(encode(text));
      }
      yield text;
    }
    const rest = decode();
    if (encode) {
      roundTrip.update(encode(rest)).update(encode());
      if (versionFrom(roundTrip) !== versionFrom(original)) refuseAsUndecodable(codec.name);
    }
    yield rest;
  }
}
