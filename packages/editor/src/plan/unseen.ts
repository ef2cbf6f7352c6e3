// Doubts a change that would destroy lines which its caller has left out of its reads.

import type { LineRange } from "@spanedit/core";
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
  const { origin, document, cells } = file;
  const seen = origin && call.seenOf(origin.location);
  const original = document.heldOriginal;
  const isRewritten = change.newText !== "" && !reusesLines(change);
  const ranges = (isRewritten ? seen?.unseen : seen?.changed) ?? [];
  if (!taken || ranges.length === 0 || original === undefined || cells) return [];
  const range = rangeOfLines(document.wholeText("edit"), [taken.firstLine, taken.lastLine]);
  const lines = originalLinesOf(original, document.splices, range);
  const [unseen] = ranges.flatMap((one): LineRange[] => overlap(one, lines));
  if (!unseen) return [];
  const cause = isRewritten ? "has not been read" : "has changed since it was read";
  const message = `This takes lines ${lines[0]}-${lines[1]}, and line ${unseen[0]} ${cause}. First read those lines, then send the change.`;
  return [{ code: "PARTLY_READ", message, losesText: true }];
}
