import type { Splice } from "@spanedit/core";
import { applySplices } from "@spanedit/core/internal";

/**
 * A version is this many hexadecimal digits of the SHA-1 of a file's bytes. It guards against
 * accidents, not attackers, and SHA-256 would take longer than writing the file.
 */
export const VERSION_LENGTH: number = 16;

/** One state of a file's text, with any byte order mark. It never changes. */
export interface Content {
  /** Undefined if it is too large to hold. */
  readonly text: string | undefined;
  /** No chunk ends inside a CRLF or a surrogate pair. */
  chunks(): AsyncIterable<string>;
  version(): Promise<string>;
  /** Refuses text that the file's encoding cannot store. */
  spliced(splices: readonly Splice[]): Content;
}

/** The content of a file system that shows no bytes. Its version is that of the text as UTF-8. */
export class TextContent implements Content {
  readonly text: string;
  #version: Promise<string> | undefined;

  constructor(text: string) {
    this.text = text;
  }

  async *chunks(): AsyncGenerator<string> {
    yield this.text;
  }

  version(): Promise<string> {
    this.#version ??= crypto.subtle
      .digest("SHA-1", new TextEncoder().encode(this.text))
      .then((digest) => [...new Uint8Array(digest, 0, VERSION_LENGTH / 2)])
      .then((bytes) => bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""));
    return this.#version;
  }

  spliced(splices: readonly Splice[]): Content {
    return new TextContent(applySplices(this.text, splices));
  }
}
