import type { Location, StoredFile } from "../storage/storage.js";
import type { Document } from "./document.js";
import type { MadeEdit } from "./made-edit.js";

/** One file as a batch sees it, through all its names and moves. */
export interface WorkingFile {
  /** Where and what it was before the batch. Undefined if the batch created it. */
  readonly origin: { readonly location: Location; readonly stored: StoredFile } | undefined;
  /** Where it is now, or where it was when it was deleted. */
  location: Location;
  readonly document: Document;
  readonly encoding: string | undefined;
  /** By a change, and not by a byte order mark. */
  readonly isEncodingNamed: boolean;
  readonly mode: number | undefined;
  readonly edits: MadeEdit[];
  /** The versions that guards have found it at during the batch. */
  readonly confirmedVersions: Set<string>;
  /** The index of the first change that concerns it. */
  readonly index: number;
  isDeleted: boolean;
  /** Its name changed in letter case only, on a disk that ignores case. */
  isRespelled: boolean;
  /** The batch reached it by two hard links. */
  hasAlias: boolean;
  wantsFormat: boolean;
}

/** A change to which files exist where. Plans repeat these in order, and undo reverses them. */
export type Placement =
  | { readonly kind: "create" | "delete"; readonly file: WorkingFile; readonly path: string }
  | {
      readonly kind: "move";
      readonly file: WorkingFile;
      readonly path: string;
      readonly to: string;
    };

/** How a refusal names a file. */
export interface Subject {
  readonly path: string;
  readonly index: number;
}

export function subjectOf({ location, index }: Pick<WorkingFile, "location" | "index">): Subject {
  return { path: location.spelled, index };
}
