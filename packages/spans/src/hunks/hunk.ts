import type { Splice } from "@spanedit/core";
import type { EditChange, InsertChange } from "../contract/change.js";
import type { Remark } from "../contract/remark.js";

/** A hunk, with the line that it states in the text that it is placed against. */
export interface Hunk<Kind = EditChange | InsertChange> {
  readonly change: Kind;
  readonly index: number;
  /** The first line that it replaces, or the one before which it inserts. */
  readonly statedLine: number | undefined;
}

export interface PlacedHunk {
  readonly hunk: Hunk;
  readonly strategy: string;
  readonly line: number;
  readonly splices: readonly Splice[];
  readonly remarks: readonly Remark[];
}
