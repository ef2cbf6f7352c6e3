import { type Candidate, countLineBreaks, type Edit } from "@spanedit/core";
import { indentationIn, type Padded, unpad } from "./padding.js";

/** How far beside a match a blank line is looked for. */
const EDGE_LENGTH = 400;

/** An edit, and which ends of its oldText are taken to be surplus. */
export interface Trimming {
  readonly before: Padded;
  readonly after: Padded;
  readonly trimsStart: boolean;
  readonly trimsEnd: boolean;
  readonly wholeLines: boolean | undefined;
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

/**
 * In whole lines, a blank one that the edit removes is a row of its own. It is no surplus if the
 * file has a blank line at that edge of the match.
 */
export function removesBlankRow(text: string, inner: Candidate, trimming: Trimming): boolean {
  const { before, after, trimsStart, trimsEnd, wholeLines } = trimming;
  if (!wholeLines) return false;
  const isBodyDeleted = after.body === "";
  const lost = (side: "leading" | "trailing"): boolean =>
    countLineBreaks(before[side]) > (isBodyDeleted ? 0 : countLineBreaks(after[side]));
  const blankRows = countLineBreaks(before.leading + before.trailing) - 1;
  if (isBodyDeleted && countLineBreaks(after.leading) >= blankRows) return false;

  const above = unpad(text.slice(Math.max(0, inner.start - EDGE_LENGTH), inner.start));
  const below = unpad(text.slice(inner.end, inner.end + EDGE_LENGTH));
  const blankRowsAbove =
    above.body === "" ? countLineBreaks(above.leading) : countLineBreaks(above.trailing) - 1;
  const hasRowBelow = countLineBreaks(before.trailing) > 1 && countLineBreaks(below.leading) > 1;
  return (
    (trimsStart && blankRowsAbove > 0 && lost("leading")) ||
    (trimsEnd && hasRowBelow && lost("trailing"))
  );
}
