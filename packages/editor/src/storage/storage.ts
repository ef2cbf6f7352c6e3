import type { Splice } from "@spanedit/core";
import type { CallOptions } from "../options.js";

/**
 * The key under which a FileSystem offers a Storage of its own. It is not enumerable, so a wrapper
 * made by spreading loses it, and the wrapper's methods are really used.
 */
export const OPEN_STORAGE: unique symbol = Symbol.for("spanedit.openStorage");

/**
 * A version is this many hexadecimal digits of the SHA-1 of a file's bytes. It guards against
 * accidents, not attackers, and SHA-256 would take longer than writing the file.
 */
export const VERSION_LENGTH: number = 16;

export interface Location {
  /** As the caller spelled it. */
  readonly spelled: string;
  /** Normalised, with links left as they are. */
  readonly absolute: string;
  /** With every link resolved. */
  readonly real: string;
  /** From the real root, with forward slashes. Undefined outside the root. */
  readonly relative: string | undefined;
  /** Whether the last name in the path is a symbolic link. */
  readonly isLink: boolean;
}

/** One state of a file's text, with any byte order mark. */
export interface Content {
  /** Undefined if it is too large to hold. */
  readonly text: string | undefined;
  /** No chunk ends inside a CRLF or a surrogate pair. */
  chunks(): AsyncIterable<string>;
  version(): Promise<string>;
  /** Refuses text that the file's encoding cannot store. */
  spliced(splices: readonly Splice[]): Content;
}

export interface StoredFile {
  /** The same for all names of one file. */
  readonly id: string;
  readonly content: Content;
  /** Undefined for UTF-8. */
  readonly encoding: string | undefined;
  readonly mode: number | undefined;
  readonly isWritable: boolean;
  hasChanged(): Promise<boolean>;
}

/** Makes `path` hold `content`. */
export interface Put {
  readonly kind: "put";
  readonly path: string;
  readonly content: Content;
  readonly encoding: string | undefined;
  /** The file that `path` held when it was read. */
  readonly previous: StoredFile | undefined;
  /** The file that this one continues, at `path` or elsewhere. Its mode, owner and links stay. */
  readonly source: { readonly path: string; readonly file: StoredFile } | undefined;
  readonly mode: number | undefined;
}

export type Operation =
  | Put
  | { readonly kind: "remove"; readonly path: string; readonly previous: StoredFile }
  | { readonly kind: "respell"; readonly path: string; readonly to: string };

/** An operation that is ready, and has changed nothing yet. */
export interface Step {
  commit(): Promise<void>;
  /** Also called after a commit that failed, at any point. */
  rollback(): Promise<void>;
}

/** The sole right to write some paths. */
export interface Transaction {
  stage(operation: Operation): Promise<Step>;
  /** Never fails. */
  close(): Promise<void>;
}

/** All that the editor asks of a file system under one root. */
export interface Storage {
  locate(path: string): Promise<Location>;
  /** Undefined if there is no such file. */
  open(at: Location, encoding?: string, options?: CallOptions): Promise<StoredFile | undefined>;
  encode(text: string, encoding: string | undefined): Promise<Content>;
  /** Names of folders end in "/". */
  list(folder: Location): Promise<string[]>;
  /** Whether `to` is `from` in another letter case, on a disk that ignores case. */
  isRespelling(from: Location, to: Location): Promise<boolean>;
  begin(locations: readonly Location[], signal?: AbortSignal): Promise<Transaction>;
}
