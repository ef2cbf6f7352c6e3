import type { Awaitable } from "./awaitable.js";

export interface EncodingOptions {
  /** Set only if the caller named one. */
  readonly encoding?: string | undefined;
}

/**
 * Where an editor's files live: a disk, an editor's buffers or a remote sandbox. Paths are the
 * root joined with the caller's path, normalised. Errors with Node's codes are understood.
 */
export interface FileSystem {
  /** The whole text, with any byte order mark. Undefined, or ENOENT, if there is no such file. */
  readText(path: string, options?: EncodingOptions): Awaitable<string | undefined>;
  /** Creates or replaces the file, and any missing folders. */
  writeText(path: string, text: string, options?: EncodingOptions): Awaitable<unknown>;
  /** Without it, deleting and moving are refused, and a creation cannot be rolled back. */
  remove?(path: string): Awaitable<unknown>;
  /** The names in a folder, those of folders ending in "/". Lets an error name a near neighbour. */
  list?(path: string): Awaitable<string[]>;
  /**
   * Resolves links, for a path that need not exist. Without it, an editor in Node checks the local
   * disk's links. Any other store that has links needs it, or a link can lead out of the root.
   */
  realPath?(path: string): Awaitable<string>;
  /** Set it if the store holds text, and not bytes. Otherwise a file with U+FFFD cannot be changed, since bytes may be lost. */
  readonly holdsText?: boolean;
  /** How many calls one batch may have under way at a time. Default: 32. */
  readonly parallelCalls?: number;
}
