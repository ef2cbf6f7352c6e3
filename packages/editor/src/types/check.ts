import type { WarningCode } from "@spanedit/spans";
import type { Awaitable } from "./awaitable.js";

/** A text file that a batch creates, edits or moves. The texts have no byte order mark. */
export interface CheckedFile {
  /** Its real path: from the root with forward slashes, or absolute outside the root. */
  readonly path: string;
  /** Where a moved file was. */
  readonly from?: string | undefined;
  /** Undefined for a new file. */
  readonly before: string | undefined;
  readonly after: string;
}

export interface Finding {
  /** For the model: what is wrong, and where. */
  readonly message: string;
  readonly line?: number | undefined;
  /** The code of the warning that this finding becomes. Default: "CHECK". */
  readonly code?: WarningCode | undefined;
  /** Refuses the batch. An undo is never refused, and gets the warning. */
  readonly refuse?: boolean | undefined;
}

/** Runs while a batch is planned, after the formatter. If it throws, the batch is refused. */
export type Check = (file: CheckedFile) => Awaitable<readonly Finding[] | undefined>;
