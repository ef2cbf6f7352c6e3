import type { Refusal, Span } from "@spanedit/core";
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
  /** Default: 5,000. */
  readonly timeoutMs?: number | undefined;
}
