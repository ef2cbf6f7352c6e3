// Gives the lines that an edit adds or deletes their depth, where its oldText left that out.

import {
  indentationBefore,
  indentationOf,
  isBlank,
  lineEndingOf,
  type Range,
  type Splice,
  say,
  splitLines,
} from "@spanedit/core";
import {
  lineStartAt,
  nextLineStart,
  reachBack,
  reachForward,
  restOfLine,
  termFor,
  visibleLines,
} from "@spanedit/core/internal";
import type { Remark } from "../contract/remark.js";
import { movedToDepth } from "../structure/reindent.js";
import { breaksAbove } from "../structure/whole-lines.js";
import { type Addition, readingOf } from "./depth-reading.js";

/** How many non-blank lines on each side of an edit tell its depth. */
export const CONTEXT_LINES: number = 40;
/** No more characters are read than this, so that a huge line is not read for each match. */
const REACH = 4_000;

/** The text on both sides of a range of whole lines, as far as an Addition needs it. */
export function textAround(text: string, { start, end }: Range): Pick<Addition, "above" | "below"> {
  const [above, below] = [
    text.slice(Math.max(0, start - REACH), start),
    text.slice(end, end + REACH),
  ];
  const firstWhole = start > REACH ? nextLineStart(above, 0) : 0;
  return {
    above: above.slice(reachBack(above, above.length, CONTEXT_LINES, firstWhole)),
    below: below.slice(0, reachForward(below, 0, CONTEXT_LINES)),
  };
}

export function depthRemark(reading: "shifted" | "unclear", field: string): Remark {
  const cause = say`${termFor(field)} left out its line's indentation`;
  if (reading === "shifted")
    return { code: "REPAIRED", ...say`${cause}, so the added lines were given it too.` };
  return {
    code: "PARTIAL_INDENT",
    ...say`${cause}, so the depth of the added lines is unclear. Send ${termFor(field)} with that indentation, and each line of {newText} as it is to stand.`,
  };
}

/** Checks the depth of what a splice leaves, if it starts after its line's indentation. */
export function atRightDepth(text: string, splice: Splice): { splice: Splice; remark?: Remark } {
  const { start, end } = splice;
  const removed = text.slice(start, end);
  if (splice.text === "") {
    const skipped =
      lineEndingOf(removed) === "" || breaksAbove(removed) > 0
        ? ""
        : indentationBefore(text, start);
    if (!skipped) return { splice };
    const said = say`{oldText} left out its line's indentation, so that was deleted too.`;
    return {
      splice: { ...splice, start: start - skipped.length },
      remark: { code: "REPAIRED", ...said },
    };
  }
  const near = text.slice(Math.max(0, start - REACH), start);
  const before = near.slice(lineStartAt(near, near.length));
  const [oldFirst = "", ...oldRest] = splitLines(removed);
  if (indentationOf(before) === "" || before.length === REACH || isBlank(oldFirst))
    return { splice };

  const after = lineEndingOf(removed) === "" ? restOfLine(text.slice(end, end + REACH), 0) : "";
  const written = before + splice.text + after;
  const [head, added] = [restOfLine(written, 0), written.slice(nextLineStart(written, 0))];
  const depth = indentationOf(head);
  // If the old lines leave the anchor's depth themselves, they show where the new ones belong.
  const leavesDepth = visibleLines(removed + after)
    .slice(1)
    .some((line) => !line.startsWith(depth));
  if (leavesDepth || isBlank(head)) return { splice };

  const reading = readingOf({
    depth,
    sentDepth: depth.slice(indentationOf(before).length),
    head,
    added,
    mayShift: isBlank(before) && oldRest.every(isBlank),
    ...textAround(text, { start: start - before.length, end: end + after.length }),
  });
  if (reading === "as sent") return { splice };
  const remark = depthRemark(reading, "oldText");
  if (reading === "unclear") return { splice, remark };
  const shifted =
    head +
    written.slice(head.length, written.length - added.length) +
    movedToDepth(added, "", before);
  return {
    splice: { ...splice, text: shifted.slice(before.length, shifted.length - after.length) },
    remark,
  };
}
