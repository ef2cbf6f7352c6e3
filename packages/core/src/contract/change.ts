import type { Splice } from "../text/splices.js";
import type { Edit } from "./edit.js";

interface Target {
  /** Relative to the editor's root, or absolute and inside it. */
  readonly path: string;
  /** Refuse unless the file has this version: when the batch begins, or when this change comes. */
  readonly ifVersion?: string | undefined;
  /** Needed only for a file that is not UTF-8 and has no byte order mark. */
  readonly encoding?: string | undefined;
}

/** What a patch knows of a hunk's place besides its text. A hint never picks a nearest match. */
export interface PlaceHint {
  /** Where the text stands exactly at this line, it is taken although it stands elsewhere too. */
  readonly line?: number | undefined;
  /** Lines that come before the match, outermost first, such as its class and its function. */
  readonly after?: readonly string[] | undefined;
  /** The match ends the file. */
  readonly atEnd?: boolean | undefined;
}

export interface EditChange extends Target, Edit {
  readonly kind?: "edit" | undefined;
  readonly hint?: PlaceHint | undefined;
}

export interface CreateChange extends Target {
  readonly kind: "create";
  readonly text: string;
  /** Replace a file that has text. It keeps its byte order mark and line endings. */
  readonly overwrite?: boolean | undefined;
  /** Write exactly `text`: no formatter runs, and an overwritten file's style is not kept. */
  readonly verbatim?: boolean | undefined;
  /** Permission bits for a new file, such as 0o755. The umask applies, unless `verbatim` is set. */
  readonly mode?: number | undefined;
}

export interface InsertChange extends Target {
  readonly kind: "insert";
  /** The line after which `text` goes, as whole lines. 0 is the top of the file. */
  readonly afterLine: number | "end";
  readonly text: string;
  /** Write exactly `text`: its line endings stay, none is added, and no formatter runs. */
  readonly verbatim?: boolean | undefined;
}

export interface DeleteChange extends Target {
  readonly kind: "delete";
  /** Refuse unless the file holds this text, line endings aside. */
  readonly ifText?: string | undefined;
}

export interface MoveChange extends Target {
  readonly kind: "move";
  readonly to: string;
}

/** Replaces by offset, with no matching and no formatter. Plans and undo are made of these. */
export interface SpliceChange extends Target {
  readonly kind: "splice";
  /** The version of the very text that the offsets are of, after any earlier change of the batch. */
  readonly ifVersion: string;
  /** Their offsets count a byte order mark. */
  readonly splices: readonly Splice[];
}

export type Change =
  EditChange | CreateChange | InsertChange | DeleteChange | MoveChange | SpliceChange;
