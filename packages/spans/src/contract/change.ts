import type { Edit, Splice } from "@spanedit/core";
import type { SpanEdit, SpanFields } from "./span-edit.js";

interface Target {
  /** Relative to the editor's root, or absolute and inside it. */
  readonly path: string;
  /** Refuse unless the file has this version: when the batch begins, or when this change comes. */
  readonly ifVersion?: string | undefined;
  /** Needed only for a file that is not UTF-8 and has no byte order mark. */
  readonly encoding?: string | undefined;
  /** The JSON parser sets it on a change that is as exact as those of an undo, so that it is checked as any other. */
  readonly fromModel?: boolean | undefined;
}

/** A hunk that changes nothing, and only says where its neighbours are. */
export interface ContextHunk {
  /** Whole lines. */
  readonly text: string;
  readonly after?: readonly string[] | undefined;
}

/** What ties a change to the other hunks of its file's patch. The parsers set it. */
export interface HunkHint {
  /**
   * Changes of one file that follow each other with the numbers 1, 2, 3… are one patch. All are
   * placed against the text as it stood before the first.
   */
  readonly number: number;
  /**
   * The line that the hunk states in that text. It is set only where earlier hunks have shifted the
   * hunk, so that the change's own line number differs.
   */
  readonly line?: number | undefined;
  /**
   * The text after a hunk header's second @@. If the file has that line, it narrows the search as
   * `after` does.
   */
  readonly heading?: string | undefined;
  /** The context-only hunks just before this hunk, and, on the last hunk, those after it. */
  readonly above?: readonly ContextHunk[] | undefined;
  readonly below?: readonly ContextHunk[] | undefined;
  /** On the first hunk: git's hashes of the file before and after the patch. */
  readonly index?: { readonly before: string; readonly after: string } | undefined;
  /** Its texts say exactly how the file ends, with or without a line break. */
  readonly exactEnd?: boolean | undefined;
  /** Set on the hunk that ends its input. "abruptly" means that the input may have been cut off. */
  readonly endsInput?: "cleanly" | "abruptly" | undefined;
}

/** What a patch knows of a hunk's place besides its text. A hint never picks a nearest match. */
export interface PlaceHint {
  /** A match that starts at this line is taken. If a stricter one stands elsewhere, neither is. */
  readonly line?: number | undefined;
  /** Lines that come before the match, outermost first, such as its class and its function. */
  readonly after?: readonly string[] | undefined;
  /** The match ends the file. */
  readonly atEnd?: boolean | undefined;
  readonly hunk?: HunkHint | undefined;
}

/**
 * `path`, `oldText` or `newText` is "" where another field replaces it, as `paths` replaces `path`.
 */
export interface EditChange extends Target, Edit, SpanFields {
  readonly kind?: "edit" | undefined;
  /** In place of `path`: globs. The edit is made in each file that has a match. */
  readonly paths?: string | readonly string[] | undefined;
  readonly hint?: PlaceHint | undefined;
}

/** An EditChange as a caller may send it, leaving out the fields that other fields replace. */
export type SpanChange = Partial<EditChange> &
  SpanEdit &
  ({ readonly path: string } | { readonly paths: string | readonly string[] });

export interface CreateChange extends Target {
  readonly kind: "create";
  readonly text: string;
  /** Replace a file that has text. It keeps its byte order mark and line endings. */
  readonly overwrite?: boolean | undefined;
  /** Refuse even an empty file at this path, as git does. */
  readonly ifAbsent?: boolean | undefined;
  /** The path of a file whose text, encoding and mode the new one takes. `text` must be "". */
  readonly copyOf?: string | undefined;
  /** Write exactly `text`: no formatter runs, and an overwritten file's style is not kept. */
  readonly verbatim?: boolean | undefined;
  /** Permission bits for a new file, such as 0o755. The umask applies, unless `verbatim` is set. */
  readonly mode?: number | undefined;
  readonly hint?: Pick<PlaceHint, "hunk"> | undefined;
}

export interface InsertChange extends Target {
  readonly kind: "insert";
  /** The line after which `text` goes, as whole lines. 0 is the top of the file. */
  readonly afterLine: number | "end";
  readonly text: string;
  /** Write exactly `text`: its line endings stay, none is added, and no formatter runs. */
  readonly verbatim?: boolean | undefined;
  /** In a notebook, `afterLine` counts the lines of its cells, and not of its JSON. */
  readonly inCells?: boolean | undefined;
  readonly hint?: Pick<PlaceHint, "hunk" | "atEnd"> | undefined;
}

export interface DeleteChange extends Target {
  readonly kind: "delete";
  /** Refuse unless the file holds this text, line endings aside. */
  readonly ifText?: string | undefined;
}

export interface MoveChange extends Target {
  readonly kind: "move";
  readonly to: string;
  /** New permission bits, or whether to make it executable. `to` may then be its own path. */
  readonly mode?: number | "+x" | "-x" | undefined;
}

/** Replaces by offset, with no matching and no formatter. Plans and undo are made of these. */
export interface SpliceChange extends Target {
  readonly kind: "splice";
  /**
   * The version of the exact text that the offsets refer to, after any earlier change of the batch.
   */
  readonly ifVersion: string;
  /** Their offsets count a byte order mark. */
  readonly splices: readonly Splice[];
}

export type Change =
  EditChange | CreateChange | InsertChange | DeleteChange | MoveChange | SpliceChange;
