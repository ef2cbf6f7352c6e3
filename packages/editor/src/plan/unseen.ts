// Doubts a change that would destroy lines which its caller has left out of its reads.

import type { LineRange, Range } from "@spanedit/core";
import type { EditChange, TakenLines } from "@spanedit/spans";
import { type Doubt, reusesLines } from "@spanedit/spans/internal";
import type { Call } from "../call/call.js";
import { originalLinesOf, overlap, rangeOfLines } from "../text/line-ranges.js";
import type { WorkingFile } from "./working-file.js";

export function unseenFileDoubts(call: Call, { origin }: WorkingFile): Doubt[] {
  const [unseen] = (origin && call.seenOf(origin.location)?.unseen) ?? [];
  if (!unseen) return [];
  const message = `This replaces the whole file, but it was not read in full from line ${unseen[0]} on. First read the rest, then send the change. Or edit only the lines that change.`;
  return [{ code: "PARTLY_READ", message, losesText: true }];
}

/** A block may be deleted or moved by its name alone, unless somebody has changed it since it was read. */
export function unseenSpanDoubts(
  call: Call,
  file: WorkingFile,
  change: EditChange,
  taken: TakenLines | undefined,
): Doubt[] {
  const { origin, document } = file;
  const seen = origin && call.seenOf(origin.location);
  const original = document.heldOriginal;
  const isRewritten = change.newText !== "" && !reusesLines(change);
  const ranges = (isRewritten ? seen?.unseen : seen?.changed) ?? [];
  if (!taken || ranges.length === 0 || original === undefined) return [];
  const range = rangeOfLines(document.wholeText("edit"), [taken.firstLine, taken.lastLine]);
  const lines = originalLinesOf(original, document.splices, range);
  const [unseen] = ranges.flatMap((one): LineRange[] => overlap(one, lines));
  if (!unseen) return [];
  const cause = isRewritten ? "has not been read" : "has changed since it was read";
  const message = `This takes lines ${lines[0]}-${lines[1]}, and line ${unseen[0]} ${cause}. First read those lines, then send the change.`;
  return [{ code: "PARTLY_READ", message, losesText: true }];
}

function changedDoubt(line: number): Doubt {
  const message = `Line ${line} has changed since it was read. First read it, then send the change.`;
  return { code: "PARTLY_READ", message, losesText: true };
}

export function changedFileDoubts(call: Call, { origin }: WorkingFile): Doubt[] {
  const [changed] = (origin && call.seenOf(origin.location)?.changed) ?? [];
  return changed ? [changedDoubt(changed[0])] : [];
}

/** A part of a line may still match after somebody has changed that line. An oldText with all of it shows that it is known. */
export function changedMatchDoubts(
  call: Call,
  { origin, document }: WorkingFile,
  { oldText }: EditChange,
  match: Range,
): Doubt[] {
  const ranges = (origin && call.seenOf(origin.location)?.changed) ?? [];
  const original = document.heldOriginal;
  if (ranges.length === 0 || original === undefined) return [];
  const lines = originalLinesOf(original, document.splices, match);
  const isKnown = (line: number): boolean => {
    const { start, end } = rangeOfLines(original, [line, line]);
    return oldText.includes(original.slice(start, end).trim());
  };
  const line = lines.find(
    (one) => ranges.some((range) => overlap(range, [one, one]).length > 0) && !isKnown(one),
  );
  return line === undefined ? [] : [changedDoubt(line)];
}
