import fs from "node:fs/promises";
import type { Splice } from "@spanedit/core";
import { throwRefusal } from "@spanedit/core/internal";
import type { CallOptions } from "@spanedit/editor";
import {
  type Content,
  type GitHash,
  type Location,
  stopIfAborted,
  withWholePairs,
} from "@spanedit/editor/internal";
import { blobIdOf, newHash, versionFrom } from "../system/hashing.js";
import { type Codec, refuseAsUndecodable } from "./codec.js";
import { type EncodedContent, SplicedStream } from "./content.js";

export interface StreamSource {
  readonly location: Location;
  readonly size: number;
  readonly codec: Codec;
  readonly chunkBytes: number;
  readonly call: CallOptions;
}

/** A file too large to hold. It is read anew for each pass, and must read the same each time. */
export class StreamedFile implements EncodedContent {
  readonly text = undefined;
  readonly #source: StreamSource;
  #passes = 0;
  #version: string | undefined;

  constructor(source: StreamSource) {
    this.#source = source;
  }

  async *bytes(): AsyncGenerator<Buffer> {
    const { location, size, chunkBytes, call } = this.#source;
    const pass = ++this.#passes;
    const hash = newHash();
    let bytesDone = 0;
    const handle = await fs.open(location.real);
    for await (const bytes of handle.createReadStream({ highWaterMark: chunkBytes })) {
      stopIfAborted(call.signal);
      hash.update(bytes);
      bytesDone += bytes.length;
      call.onProgress?.({ path: location.asGiven, pass, bytesDone, bytesTotal: size });
      yield bytes;
    }
    const version = versionFrom(hash);
    this.#version ??= version;
    if (version !== this.#version) {
      throwRefusal(
        "STALE_CONTENT",
        "Another program is changing the file. Try again when it is done.",
      );
    }
  }

  chunks(): AsyncIterable<string> {
    return withWholePairs(this.#decoded());
  }

  async version(): Promise<string> {
    if (this.#version === undefined) await this.#readThrough();
    return this.#version ?? "";
  }

  /** Refuses if the file no longer reads as it first did. */
  async readAgain(): Promise<void> {
    if (this.#version !== undefined) await this.#readThrough();
  }

  async #readThrough(): Promise<void> {
    for await (const _ of this.bytes());
  }

  blobId(algorithm: GitHash): Promise<string> {
    return blobIdOf(() => this.bytes(), algorithm);
  }

  spliced(splices: readonly Splice[]): Content {
    return new SplicedStream(this, splices, this.#source.codec);
  }

  async *#decoded(): AsyncGenerator<string> {
    const { codec } = this.#source;
    const decode = codec.decoder();
    // Valid UTF-8 always encodes back to the same bytes. Other encodings must show that they do.
    const encode = codec.name === undefined ? undefined : codec.encoder();
    const roundTrip = newHash();
    for await (const bytes of this.bytes()) {
      const text = decode(bytes);
      if (encode) roundTrip.update(encode(text));
      yield text;
    }
    const rest = decode();
    if (encode && versionFrom(roundTrip.update(encode(rest)).update(encode())) !== this.#version) {
      refuseAsUndecodable(codec.name);
    }
    yield rest;
  }
}
