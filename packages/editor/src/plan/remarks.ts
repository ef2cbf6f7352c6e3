import type { CreateChange, EditChange, InsertChange } from "@spanedit/spans";
import type { Doubt } from "@spanedit/spans/internal";

const MAY_BE_CUT_OFF: Doubt = {
  code: "TRUNCATED",
  message:
    "The diff ends in the middle of a line or a hunk, so it may be cut off. Send all of it, with a final line break.",
};

export function cutOffDoubts({ hint }: EditChange | InsertChange | CreateChange): Doubt[] {
  return hint?.hunk?.endsInput === "abruptly" ? [MAY_BE_CUT_OFF] : [];
}
