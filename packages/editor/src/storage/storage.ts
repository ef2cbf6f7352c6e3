// The contract between the editor and a place where files live.

import type { Refusal } from "@spanedit/core";
import type { CreateChange } from "@spanedit/spans";
import type { ErrorContext } from "../support/errors.js";
import type { Content } from "../text/content.js";
import type { Location } from "../types/location.js";
import type { CallOptions, EditorOptions } from "../types/options.js";

/** Reads any bytes as text, and writes them back unchanged. */
export const BYTE_ENCODING: string = "latin1";

/** How much of a file's start is searched for a NUL, to tell whether it is binary. As in git. */
export const BINARY_PROBE_LENGTH: number = 8_000;

/** What a storage must know of the one call that it serves. */
export interface Scope extends CallOptions {
  readonly root: string;
  readonly extraRoots: readonly string[];
  readonly localRealPath?: EditorOptions["localRealPath"];
  /** Whether nothing outside the roots may be changed, by a recovery either. */
  readonly isConfined: boolean;
  /** Called with a report on each interrupted batch that the call finds. */
  onInterruptedBatch(message: string): void;
}

/** A file's content, with what is needed to write it back as it is. */
export interface FileData {
  readonly content: Content;
  /** Undefined for UTF-8. */
  readonly encoding: string | undefined;
  readonly mode: number | undefined;
  readonly isWritable: boolean;
}

export interface StoredFile extends FileData {
  /** The same for all names of one file. */
  readonly id: string;
  readonly isBinary: boolean;
  /** Its text may lack some of its bytes, so writing that text would damage it. */
  readonly isLossy?: boolean;
  /**
   * Set if the file cannot be decoded. It is then held in BYTE_ENCODING, and can only be moved or
   * deleted.
   */
  readonly undecodable: Refusal | undefined;
  hasChanged(): Promise<boolean>;
}

interface OperationTarget {
  /** A real path. */
  readonly path: string;
  readonly context: ErrorContext;
}

/** Makes `path` hold `content`. */
export interface Put extends OperationTarget {
  readonly kind: "put";
  readonly content: Content;
  readonly encoding: string | undefined;
  /** The file that `path` held when it was read. */
  readonly previous: StoredFile | undefined;
  /**
   * The existing file that this one is a new version of, at `path` or elsewhere. Its owner and hard
   * links are kept.
   */
  readonly source: { readonly path: string; readonly file: StoredFile } | undefined;
  /**
   * Undefined means the source's mode, or else the default one. The umask has been applied already.
   */
  readonly mode: number | undefined;
}

export interface Remove extends OperationTarget {
  readonly kind: "remove";
  readonly previous: StoredFile;
}

/** Only on a disk that ignores case, where both names are one file. */
export interface CaseOnlyRename extends OperationTarget {
  readonly kind: "rename";
  readonly to: string;
}

export type Operation = Put | Remove | CaseOnlyRename;

/** Holds the locks on some paths, and writes them. */
export interface Transaction {
  /** Does all the work that can fail for want of space, and changes no file yet. */
  stage(operations: readonly Operation[]): Promise<void>;
  /** Resolves once `stage` has had its turn, and waits for the device. */
  untilWaiting?(): Promise<void>;
  /**
   * Makes the staged operations, in order: all, or none. It returns the paths at which the file
   * system chose to store other text than it was given, as an editor that formats on saving does.
   */
  commit(): Promise<ReadonlySet<string>>;
  /** Never fails. */
  close(): Promise<void>;
}

/** All that one call of the editor asks of a file system. */
export interface Storage {
  readonly hasWindowsNames: boolean;
  /** How many files it pays to work on at a time. */
  readonly width: number;
  locate(path: string): Promise<Location>;
  /** Takes back any interrupted batch that these files were part of. `begin` does so too. */
  recover(locations: readonly Location[]): Promise<void>;
  /** Undefined if there is no such file. */
  open(at: Location, encoding?: string): Promise<StoredFile | undefined>;
  /** What a creation would store. It writes nothing. */
  newFile(change: CreateChange): Promise<FileData>;
  /** Names of folders end in "/". */
  list(folder: Location): Promise<string[]>;
  /** The paths from `folder` that git ignores, a folder's ending in "/". Undefined if git cannot say. */
  ignoredByGit(folder: Location): Promise<string[] | undefined>;
  /** Does nothing unless the path is a folder with no file anywhere in it. */
  removeEmptyFolder(at: Location): Promise<void>;
  /** Whether `to` is `from` in another letter case, on a disk that ignores case. */
  isCaseOnlyRename(from: Location, to: Location): Promise<boolean>;
  begin(locations: readonly Location[]): Promise<Transaction>;
}
