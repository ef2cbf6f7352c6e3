import type { Message } from "@spanedit/core";

/** Later releases may add codes. */
export type WarningCode =
  | "PARTIAL_INDENT"
  | "PASSED_OVER"
  | "ALREADY_PRESENT"
  | "EDIT_MARKER"
  | "ELISION"
  | "TRUNCATED"
  | "LINE_NUMBERS"
  | "ESCAPED_TEXT"
  | "CONTROL_CHARACTER"
  | "APPENDED"
  | "PARTLY_READ"
  | "BROKEN_SYNTAX"
  | "CHECK"
  | "GIT_FOLDER"
  | "STALE_REMATCHED"
  | "UNDONE"
  | "NO_UNDO"
  | "INTERRUPTED_BATCH";

/** The call succeeded, but something about it is probably not what its author wanted. */
export interface Warning extends Message {
  readonly code: WarningCode;

  /** From a check: the line of the new text that it concerns. */
  readonly line?: number;
}
