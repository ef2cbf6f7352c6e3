import type { Splice } from "@spanedit/core";
import { applySplices, type Segmenter } from "@spanedit/core/internal";

/**
 * A version is this many hexadecimal digits of the SHA-1 of a file's bytes. It guards against
 * accidents, not attackers, and SHA-256 would take longer than writing the file.
 */
export const VERSION_LENGTH: number = 16;

export type GitHash = "SHA-1" | "SHA-256";

async function hexDigest(algorithm: GitHash, text: string): Promise<string> {
  const digest = await crypto.subtle.digest(algorithm, new TextEncoder().encode(text));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** One state of a file's text, with any byte order mark. It never changes. */
export interface Content {
  /** Undefined if it is too large to hold. */
  readonly text: string | undefined;
  /** No chunk ends inside a CRLF or a surrogate pair. */
  chunks(): AsyncIterable<string>;
  /**
   * Present if the text is too large to hold but can be searched as bytes. Pass "" to get the
   * segments without a search.
   */
  readonly segments?: Segmenter | undefined;
  version(): Promise<string>;
  /** The name that git gives these bytes. */
  blobId(algorithm: GitHash): Promise<string>;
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
    this.#version ??= hexDigest("SHA-1", this.text).then((hash) => hash.slice(0, VERSION_LENGTH));
    return this.#version;
  }

  blobId(algorithm: GitHash): Promise<string> {
    const { length } = new TextEncoder().encode(this.text);
    return hexDigest(algorithm, `blob ${length}\0${this.text}`);
  }

  spliced(splices: readonly Splice[]): Content {
    return new TextContent(applySplices(this.text, splices));
  }
}
