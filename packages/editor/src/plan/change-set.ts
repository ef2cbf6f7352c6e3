// The result of planning. It is immutable, and it is all that the later stages see of planning.

import type { Range, Splice } from "@spanedit/core";
import type { Warning } from "@spanedit/spans";
import type { FileData, StoredFile } from "../storage/storage.js";
import type { ErrorContext } from "../support/errors.js";
import type { Excerpt } from "../text/excerpts.js";
import type { Location } from "../types/location.js";
import type { EditReport } from "../types/results.js";

/** A file as the batch found it. */
export interface Before {
  readonly location: Location;
  readonly file: StoredFile;
  excerpts(ranges: readonly Range[]): Promise<Excerpt[]>;
}

/** A file as the batch leaves it. */
export interface After {
  readonly location: Location;
  readonly file: FileData;
}

/** An edit's report. Its line is a function, so that the counting can overlap the disk's work. */
export interface PendingEditReport extends Omit<EditReport, "line"> {
  readonly line: () => number;
}

interface FileChangeFields {
  readonly context: ErrorContext;
  readonly edits: readonly PendingEditReport[];
  /** The warnings about the file as a whole, and not about one edit. */
  readonly warnings: readonly Warning[];
  /** Its text is too large to hold, so each look at it is a pass over the file. */
  readonly isStreamed: boolean;
  /** The caller has sent all of its new text. */
  readonly isWrittenWhole: boolean;
}

export interface Creation extends FileChangeFields {
  readonly action: "created";
  readonly before?: undefined;
  readonly after: After;
  readonly text: string;
}

export interface Deletion extends FileChangeFields {
  readonly action: "deleted";
  readonly before: Before;
  readonly after?: undefined;
}

/** A plan's lines were carried over to a file that had changed. */
export interface Merge {
  shiftAt(line: number): number;
}

/** A text as a caller knows it. No file need have it. */
export interface SeenText {
  readonly version: string;
  readonly text: string;
}

export interface Update extends FileChangeFields {
  readonly action: "edited" | "moved";
  readonly before: Before;
  readonly after: After;
  /** From the text before to the text after. None, if only its name or its mode changes. */
  readonly splices: readonly Splice[];
  /** Its name changes in letter case only, on a disk that ignores case. */
  readonly isCaseOnlyRename: boolean;
  readonly merge: Merge | undefined;
  /** After a rematch: the text that the caller had seen, with its own changes. */
  readonly seenAfter: SeenText | undefined;
}

/** What a batch, taken as a whole, does to one file. */
export type FileChange = Creation | Deletion | Update;

/** One move to a free name. "spare" is where one file of a swap waits for the others. */
export interface Rename {
  readonly file: Update;
  readonly from: Location | "spare";
  readonly to: Location | "spare";
}

/** A path that the batch has looked at. Its content must be unchanged when the batch is written. */
export interface SeenPath {
  readonly location: Location;
  readonly context: ErrorContext;
  readonly before: StoredFile | undefined;
  readonly holdsFileAfter: boolean;
}

export interface ChangeSet {
  /** In the order in which the batch first names them. Never empty. */
  readonly files: readonly FileChange[];
  /** The moves, in an order that works. */
  readonly renames: readonly Rename[];
  /** By real path. */
  readonly paths: ReadonlyMap<string, SeenPath>;
}
