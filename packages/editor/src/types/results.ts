import type { Failure, LineRange } from "@spanedit/core";
import type { Change, TakenLines, TextOutline, Warning } from "@spanedit/spans";

export interface EditReport {
  readonly strategy: string;
  /** Where the match starts, in the text as the batch's earlier changes left it. */
  readonly line: number;
  /** How many places were replaced: 1, unless the edit had replaceAll. */
  readonly count: number;
  readonly warnings: Warning[];
  /** For an edit that takes lines which it does not retype. */
  readonly taken?: TakenLines;
}

export interface Diagnostic {
  readonly severity: "error" | "warning" | "information";
  readonly message: string;
  /** From 1. */
  readonly line: number;
  /** From 1, in UTF-16 units. */
  readonly column: number;
  readonly code?: string | undefined;
  readonly source?: string | undefined;
  /** From a listener: the absolute paths of other files that the message is about. A result does not have it. */
  readonly about?: readonly string[] | undefined;
}

/** The problems that a change brought into a file. */
export interface Diagnostics {
  /**
   * "checked": `items` is complete, and empty means clean. "unconfirmed": `items` is the best
   * that is known. "unknown": nothing was learned, and the file may well be broken.
   */
  readonly status: "checked" | "unconfirmed" | "unknown";
  readonly items: Diagnostic[];
  /** Why the status is not "checked". */
  readonly reason?: string | undefined;
  /**
   * The diagnostics of the files outside the batch that may use its files, with paths from the
   * root. They are all attached to one file of the batch. Absent if there are none.
   */
  readonly otherFiles?: readonly (Diagnostics & { readonly path: string })[] | undefined;
}

export interface FileResult {
  /** As the caller first spelled it. For a moved file, where it is now. */
  readonly path: string;
  /**
   * The file that `path` really names, if a link leads elsewhere. From the root, if it is inside.
   */
  readonly realPath?: string;
  readonly action: "edited" | "created" | "deleted" | "moved";
  /** Where a moved file was. */
  readonly from?: string;
  /** The version of the new content. Null for a deleted file. */
  readonly version: string | null;
  /** A unified diff, for reading: very long lines and very long diffs are shortened. */
  readonly diff: string;
  readonly edits: EditReport[];
  /** The warnings about the file as a whole, and not about one edit. Absent if there are none. */
  readonly warnings?: Warning[];
  readonly diagnostics?: Diagnostics;
}

export type ApplyResult =
  | {
      readonly ok: true;
      readonly files: FileResult[];
      /**
       * Changes for `apply` that restore every byte, unless a file has changed since. Empty if
       * none can be given, and a file then has the warning NO_UNDO.
       */
      readonly undo: Change[];
      /** Present if nothing was written because only a preview was asked for. */
      readonly dryRun?: true;
      /** What became of an interrupted batch that the call came upon. Absent if there was none. */
      readonly warnings?: Warning[];
    }
  | Failure;

/** A line on which a word stands. */
export interface Mention {
  readonly path: string;
  readonly line: number;
  readonly text: string;
}

export type RenameResult =
  | (Extract<ApplyResult, { ok: true }> & {
      /** The symbol's old name. */
      readonly name: string;
      /** The first hundred lines that still have it, as a word: in comments, in other files, or as another symbol. */
      readonly remaining: Mention[];
      readonly remainingCount: number;
    })
  | Failure;

/** Plain JSON that any editor on the same root can commit, at any later time. */
export interface Plan {
  readonly formatVersion: 1;
  readonly files: FileResult[];
  /** The planned result, with all matching and formatting done, guarded by version. */
  readonly changes: Change[];
}

export type PlanResult =
  | {
      readonly ok: true;
      readonly plan: Plan;
      /** As in an ApplyResult. */
      readonly warnings?: Warning[];
    }
  | Failure;

export type ReadResult =
  | {
      readonly ok: true;
      /** The lines that were asked for, without a byte order mark. */
      readonly text: string;
      /** Where `text` starts in the file, a byte order mark counted. A splice has such offsets. */
      readonly offset: number;
      /** The version of the whole file. */
      readonly version: string;
      /** The number of the first line of `text`. */
      readonly firstLine: number;
      readonly totalLines: number;
      /** With `within`: the block's lines. */
      readonly block?: LineRange;
      readonly outline?: TextOutline;
      /** As in an ApplyResult. */
      readonly warnings?: Warning[];
    }
  | Failure;

export type ListResult = { readonly ok: true; readonly names: string[] } | Failure;
