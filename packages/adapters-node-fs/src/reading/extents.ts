// Reads a file in extents that end at a line feed, and refuses if an extent has changed when it is
// read again.

import { createCipheriv, randomBytes } from "node:crypto";
import { throwRefusal } from "@spanedit/core/internal";
import { readInto, withHandle } from "../system/calls.js";
import { disk, type OpenFile } from "../system/disk.js";

const LINE_FEED = 0x0a;
/** A longer line is cut. */
const MAX_EXTENT_BYTES = 1 << 24;
const NONCE = Buffer.alloc(12);

interface Extent {
  readonly start: number;
  readonly length: number;
  readonly tag: string;
}

/** The bytes of one extent. They are valid until the next is asked for. */
export interface ExtentBytes {
  readonly index: number;
  readonly bytes: Buffer;
  /** Where they end in the file. */
  readonly end: number;
}

function refuseAsChanging(): never {
  throwRefusal("STALE_CONTENT", "Another program is changing the file. Try again when it is done.");
}

export class Extents {
  readonly #path: string;
  readonly #usualBytes: number;
  readonly #known: Extent[] = [];
  readonly #key = randomBytes(16);
  #hasSeenEnd = false;

  constructor(path: string, usualBytes: number) {
    this.#path = path;
    this.#usualBytes = usualBytes;
  }

  get isUnread(): boolean {
    return this.#known.length === 0;
  }

  /** One extent is read while the caller works on another, so two buffers take turns. */
  async *pass(): AsyncGenerator<ExtentBytes> {
    const handle = await disk.open(this.#path);
    const buffers = [0, 1].map(() => Buffer.allocUnsafe(this.#usualBytes));
    let reading = this.#read(handle, 0, 0, buffers[0]);
    try {
      for (let index = 0, start = 0; ; index++) {
        const bytes = await reading;
        const end = start + bytes.length;
        if (bytes.length > 0) {
          reading = this.#read(handle, index + 1, end, buffers[(index + 1) % 2]);
        }
        reading.catch(() => undefined);
        this.#confirm(index, start, bytes);
        if (bytes.length === 0) return;
        yield { index, bytes, end };
        start = end;
      }
    } finally {
      await reading.catch(() => undefined);
      await handle.close();
    }
  }

  /** Reads one extent again. A pass must have reached it already. */
  async bytesAt(index: number): Promise<Buffer> {
    const start = this.#known[index]?.start ?? 0;
    const bytes = await withHandle(disk.open(this.#path), (handle) =>
      this.#read(handle, index, start),
    );
    this.#confirm(index, start, bytes);
    return bytes;
  }

  async #read(handle: OpenFile, index: number, start: number, spare?: Buffer): Promise<Buffer> {
    const bufferOf = (length: number): Buffer =>
      spare && length <= spare.length ? spare.subarray(0, length) : Buffer.allocUnsafe(length);
    const known = this.#known[index];
    if (known) return readInto(bufferOf(known.length), handle, start);
    for (let length = this.#usualBytes; ; length *= 2) {
      const bytes = await readInto(bufferOf(length), handle, start);
      const lineEnd = bytes.lastIndexOf(LINE_FEED) + 1;
      if (bytes.length < length) return bytes;
      if (lineEnd > 0) return bytes.subarray(0, lineEnd);
      if (length >= MAX_EXTENT_BYTES) return bytes;
    }
  }

  #confirm(index: number, start: number, bytes: Buffer): void {
    const known = this.#known[index];
    const tag = this.#tagOf(bytes);
    const hasChanged = known ? known.tag !== tag : this.#hasSeenEnd && bytes.length > 0;
    if (hasChanged) refuseAsChanging();
    if (bytes.length === 0) this.#hasSeenEnd = true;
    else this.#known[index] = { start, length: bytes.length, tag };
  }

  /**
   * GMAC detects a change as reliably as SHA-1 does, and is several times faster. The fixed nonce
   * is safe because no tag leaves this object.
   */
  #tagOf(bytes: Buffer): string {
    const cipher = createCipheriv("aes-128-gcm", this.#key, NONCE).setAAD(bytes);
    cipher.final();
    return cipher.getAuthTag().toString("hex");
  }
}
