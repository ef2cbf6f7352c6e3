import { countLineBreaks, type Edit } from "@spanedit/core";
import { indentationIn, type Padded } from "./padding.js";

/** An edit, and which ends of its oldText are taken to be surplus. */
export interface Trimming {
  readonly before: Padded;
  readonly after: Padded;
  readonly trimsStart: boolean;
  readonly trimsEnd: boolean;
}

/** Padding that stays in the edit. Losing its last line break would join two lines. */
function keptPadding(inOldText: string, inNewText: string): string {
  return countLineBreaks(inOldText) > 0 && countLineBreaks(inNewText) === 0 ? inOldText : inNewText;
}

/** The edit without the surplus. Of a blank newText, only line breaks beyond the surplus remain. */
export function innerEdit({ before, after, trimsStart, trimsEnd }: Trimming): Edit {
  const leading = trimsStart ? "" : before.leading;
  const trailing = trimsEnd ? "" : before.trailing;
  const oldText = leading + before.body + trailing;
  if (after.body === "") {
    const surplus =
      countLineBreaks(before.leading + before.trailing) - countLineBreaks(leading + trailing);
    const breaks = "\n".repeat(Math.max(0, countLineBreaks(after.leading) - surplus));
    // Spaces after oldText's last break indent the next line, which is not being deleted.
    return {
      oldText,
      newText: breaks + (countLineBreaks(trailing) > 0 ? indentationIn(trailing) : ""),
    };
  }
  const newLeading = trimsStart ? "" : keptPadding(before.leading, after.leading);
  const newTrailing = trimsEnd ? "" : keptPadding(before.trailing, after.trailing);
  return { oldText, newText: newLeading + after.body + newTrailing };
}
