import type { Refusal, Span, Splice } from "@spanedit/core";
import type { Change } from "@spanedit/spans";
import type { Awaitable } from "./awaitable.js";
import type { Diagnostics, FileResult } from "./results.js";

/** A file whose change is on disk. */
export interface CommittedFile extends Omit<FileResult, "diagnostics"> {
  readonly absolutePath: string;
  /** Where a moved file was. */
  readonly absoluteFrom: string | undefined;
  /**
   * The text before and after. Undefined where there was no file, or it is too large or no text.
   */
  readonly before: string | undefined;
  readonly after: string | undefined;
  /** What changed between the two, if there are both. */
  readonly spans: readonly Span[];
}

export interface CommitEvent {
  readonly files: readonly CommittedFile[];
  /** As in the result. It is how an agent that edits through tools can take a change back. */
  readonly undo: readonly Change[];
  /** Set if a history is taking a turn back. */
  readonly isUndo?: true;
  /** The id of the tool's plan that was committed. */
  readonly planId?: string;
}

export interface ProjectFile {
  /** From the root. */
  readonly path: string;
  readonly absolutePath: string;
  /**
   * Returns undefined for a link, and for a file that is not text or is too large. It does not
   * count as a read.
   */
  text(): Promise<string | undefined>;
}

/** The files under the root that are neither ignored nor denied. A folder's path ends in "/". */
export type ListProject = (takes: (path: string) => boolean) => Promise<ProjectFile[]>;

/** Its texts and offsets are without a byte order mark. */
export interface RenameQuestion {
  readonly absolutePath: string;
  /** Where the name starts. */
  readonly offset: number;
  readonly name: string;
  readonly newName: string;
  /** The absolute paths of the files under the root that have the name as a word. */
  readonly mentions: readonly string[];
  /** Gives the same text each time. It throws for a file that may not be read. */
  textOf(absolutePath: string): Promise<string>;
}

export interface RenameAnswer {
  readonly edits: readonly { readonly absolutePath: string; readonly splices: readonly Splice[] }[];
  /** Files or folders, by their absolute paths. They move after the edits. */
  readonly moves: readonly { readonly from: string; readonly to: string }[];
}

/**
 * Whatever a listener throws is ignored, and no edit waits for one. Listeners are not told of dry
 * runs.
 */
export interface Listener {
  onCommit?(event: CommitEvent): unknown;
  onRefusal?(error: Refusal): unknown;
  /**
   * Reports what a commit broke: one entry for each file, undefined for those it knows nothing of.
   * The edit is on disk and unlocked by then; only the result waits, for `timeoutMs` at most.
   */
  diagnose?(event: CommitEvent): Awaitable<readonly (Diagnostics | undefined)[]>;
  /**
   * Sees the project just before a write, which waits for it, so it must bound its own time.
   * `diagnose` later gets the same array of files.
   */
  lookAhead?(files: readonly CommittedFile[], listProject: ListProject): Promise<void>;
  /** Says what a rename changes, or undefined for a file that is not its own. What it throws refuses the rename. */
  rename?(question: RenameQuestion): Promise<RenameAnswer | undefined>;
  /** Whether a tool's plan was committed before this editor was created. */
  hasCommitted?(planId: string): boolean;
  /** Default: 5,000. */
  readonly timeoutMs?: number | undefined;
}
