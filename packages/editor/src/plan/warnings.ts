import { say } from "@spanedit/core";
import type { CreateChange, EditChange, InsertChange, Warning } from "@spanedit/spans";

export const REMATCHED: Warning = {
  code: "STALE_REMATCHED",
  ...say`The file had changed since it was read. {oldText} still matched one place exactly, so
    the edit was applied. Read the file to see the other changes.`,
};

const MAY_BE_CUT_OFF: Warning = {
  code: "TRUNCATED",
  message:
    "The diff ends in the middle of a line or a hunk, so it may have been cut off. Check that all " +
    "of the change was made.",
};

export function cutOffWarnings({ hint }: EditChange | InsertChange | CreateChange): Warning[] {
  return hint?.hunk?.endsInput === "abruptly" ? [MAY_BE_CUT_OFF] : [];
}
