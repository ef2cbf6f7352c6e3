import type { DoubtCode, LineRange, Stack } from "@spanedit/core";
import type { Terms } from "@spanedit/core/internal";
import type { Allowed, Structure } from "@spanedit/spans";
import type { Awaitable } from "./awaitable.js";
import type { Check } from "./check.js";
import type { FileSystem } from "./file-system.js";
import type { Listener } from "./listener.js";
import type { Location } from "./location.js";
import type { Plan } from "./results.js";

export interface EditorOptions {
  /** The folder that relative paths start from, and that no path may leave. */
  readonly root: string;
  /** Lets paths leave `root`. Only for paths that a person typed, never a model's. */
  readonly allowOutsideRoot?: boolean | undefined;
  /** Absolute paths of further folders that paths may lead into. */
  readonly extraRoots?: readonly string[] | undefined;
  /** Patterns as in .gitignore, for files that can be neither read, listed nor changed. */
  readonly deny?: readonly string[] | undefined;
  /** The same, for files that can be read but not changed. */
  readonly readOnly?: readonly string[] | undefined;
  /** The doubts that never refuse a change. "GIT_FOLDER" lets files inside `.git` be changed. */
  readonly allow?: Allowed | undefined;
  readonly fs: FileSystem;
  /** Set by spanedit in Node: resolves links on the local disk, to confine an `fs` that has no `realPath`. */
  readonly localRealPath?: ((path: string) => Promise<string>) | undefined;
  readonly stack: Stack;
  /** Used where tolerance would be a guess: at a hunk's stated line. */
  readonly strictStack: Stack;
  /** Finds blocks. Without it, only indentation and brackets do. */
  readonly structure?: Structure | undefined;
  /** The version last seen of each file, by its path from the root. `read` fills it. */
  readonly versions?: Map<string, string> | undefined;
  /** Refuse to change an existing file that is not in `versions`. */
  readonly requireRead?: boolean | undefined;
  /**
   * For a file that changed since it was read. "rematch" applies the changes whose own lines are as they were read.
   */
  readonly onStale?: "refuse" | "rematch" | undefined;
  /** Runs on each changed file while planning. Undefined leaves the text as it is. */
  readonly format?: ((path: string, text: string) => Awaitable<string | undefined>) | undefined;
  /** Each sees every changed file's text before and after, while planning. */
  readonly checks?: readonly Check[] | undefined;
  /** Answers true, or false or a reason. No lock is held while it waits. */
  readonly approve?: ((plan: Plan) => Awaitable<boolean | string>) | undefined;
  readonly listeners?: readonly Listener[] | undefined;
}

/** How far one pass over a large file has come. An edit takes several passes. */
export interface Progress {
  readonly path: string;
  readonly pass: number;
  readonly bytesDone: number;
  readonly bytesTotal: number;
}

/**
 * Why one of spanedit's tools makes a call. "run" applies a model's changes at once. "approval"
 * makes or commits a plan of them, which may be merged into a changed file. "undo" is a host taking
 * changes back, which the model does not see. "retraction" is a model taking its own call back.
 */
export type Purpose = "run" | "approval" | "undo" | "retraction";

/** What a model has confirmed: a doubt about one change of a batch, or that it has seen a file's new version. */
export type Confirmation =
  { readonly index: number; readonly code: DoubtCode } | { readonly version: string };

/** A host's permissions for one call, besides the editor's own. Each method answers as `approve` does. */
export interface Gate {
  /** Is asked once about each file that the call would read, and once about each that it would change. */
  permit?(location: Location, access: "read" | "write"): Awaitable<boolean | string>;
  /** Takes the place of the editor's `approve`. Later calls on the same files wait for it. */
  approve?(plan: Plan): Awaitable<boolean | string>;
}

export interface CallOptions {
  /** Honoured up to the first write. After that the call finishes and reports what happened. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** Set by spanedit's tools: their words for the fields that messages name. */
  readonly terms?: Terms | undefined;
  /** Set by spanedit's server: tells apart the conversations that share one editor. */
  readonly conversationId?: string | undefined;
  /** Set by spanedit's server: what holds if the editor has no `onStale`. */
  readonly usualOnStale?: EditorOptions["onStale"];
  /** Set by spanedit's tools. */
  readonly purpose?: Purpose | undefined;
  /** Set by spanedit's adapters for other agents. */
  readonly gate?: Gate | undefined;
}

export interface PlanOptions extends CallOptions {
  /** Adds to the editor's `allow` for this call. */
  readonly allow?: Allowed | undefined;
  /** Set by spanedit's tools. */
  readonly confirmed?: readonly Confirmation[] | undefined;
}

export interface ApplyOptions extends PlanOptions {
  readonly dryRun?: boolean | undefined;
  /** Turns the editor's `requireRead` on for this call. */
  readonly requireRead?: boolean | undefined;
}

export interface ReadOptions extends CallOptions {
  /** Inclusive. The range may run past the file's end. */
  readonly lines?: LineRange | undefined;
  /** Only this many lines, from the end. */
  readonly lastLines?: number | undefined;
  /** Only the block that this names, as in an edit. Among equal names, the first of `lines` picks one. */
  readonly within?: string | readonly string[] | undefined;
  /** Gives the declarations and headings of the lines, and no text. This does not count as a read. */
  readonly outline?: boolean | undefined;
  /**
   * Says how many of the lines will be shown in full. Only those count as read. Default: all. A view
   * with lines of its own, such as a notebook's cells, gives those. If it throws, nothing counts.
   */
  readonly countShown?:
    | ((
        text: string,
        firstLine: number,
      ) => number | { readonly lines: LineRange; readonly totalLines: number })
    | undefined;
  readonly encoding?: string | undefined;
}

/** A symbol, and its new name. */
export interface Rename {
  readonly path: string;
  /** An anchor that names its declaration, such as "def rate". A name alone also finds a parameter. */
  readonly symbol: string;
  readonly to: string;
  /** As in an edit. */
  readonly within?: string | readonly string[] | undefined;
  readonly line?: number | undefined;
  /** For those files that are not UTF-8 and have no byte order mark. */
  readonly encoding?: string | undefined;
}
