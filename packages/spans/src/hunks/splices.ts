import { type Splice, splitLines } from "@spanedit/core";
import { commonEnds, throwRefusal } from "@spanedit/core/internal";
import type { PlacedHunk } from "./hunk.js";

/** A splice without the lines that it leaves as they are, which a neighbouring hunk may share. */
export function changedPartOf({ start, end, text }: Splice, replaced: string): Splice {
  const [before, after] = [splitLines(replaced), splitLines(text)];
  const { head, tail } = commonEnds(before, after);
  return {
    start: start + before.slice(0, head).join("").length,
    end: end - before.slice(before.length - tail).join("").length,
    text: after.slice(head, after.length - tail).join(""),
  };
}

function clash(above: Splice, below: Splice): boolean {
  const isRepeat =
    above.start === below.start && above.end === below.end && above.text === below.text;
  return isRepeat || below.start < above.end;
}

/** All the hunks' splices in the order of the text. Refuses two that change the same lines. */
export function splicesOf(hunks: readonly PlacedHunk[]): Splice[] {
  const entries = hunks
    .flatMap((placed) => placed.splices.map((splice) => ({ splice, placed })))
    .sort(({ splice: one }, { splice: other }) => one.start - other.start || one.end - other.end);
  for (const [position, { splice, placed }] of entries.entries()) {
    const above = entries[position - 1];
    if (!above || !clash(above.splice, splice)) continue;
    const message =
      `Two hunks change the same lines, from line ${placed.line} on. All hunks meet the file as ` +
      "it is now, so join these two into one.";
    const index = Math.max(above.placed.hunk.index, placed.hunk.index);
    throwRefusal("INVALID_INPUT", message, { index });
  }
  return entries.map(({ splice }) => splice);
}
