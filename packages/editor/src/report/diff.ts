import type { Splice } from "@spanedit/core";
import { runToEnd, spansOf } from "@spanedit/core/internal";
import type { Before, FileChange } from "../plan/change-set.js";
import type { Location } from "../storage/storage.js";
import type { Pacer } from "../support/pacer.js";
import { cellHunksOf } from "./cell-diff.js";
import { Hunks } from "./hunks.js";

/** How much text is kept to either side of a splice, for its line and its context. */
const MARGIN = 4_096;
const MAX_SHOWN_SPLICES = 2_000;
const MAX_DIFF_LENGTH = 1_000_000;

interface Comparison {
  readonly hunks: string;
  /** The splices that turn the result back into the original. */
  readonly inverse: Splice[];
}

/** Reads only around the splices, so the cost does not grow with the rest of the file. */
async function compare(
  before: Before,
  splices: readonly Splice[],
  pacer: Pacer,
): Promise<Comparison> {
  if (splices.length === 0) return { hunks: "", inverse: [] };
  const ranges = splices.map(({ start, end }, index) => {
    const margin = index < MAX_SHOWN_SPLICES ? MARGIN : 0;
    return { start: Math.max(0, start - margin), end: end + margin };
  });
  const spans = spansOf(splices);
  const hunks = new Hunks();
  const inverse: Splice[] = [];
  for (const excerpt of await before.excerpts(ranges)) {
    if (pacer.isDue) await pacer.checkpoint();
    const first = inverse.length;
    let span = spans[first];
    while (span && span.end <= excerpt.offset + excerpt.text.length) {
      const text = excerpt.text.slice(span.start - excerpt.offset, span.end - excerpt.offset);
      inverse.push({ start: span.newStart, end: span.newEnd, text });
      span = spans[inverse.length];
    }
    const shown = splices.slice(first, Math.min(inverse.length, MAX_SHOWN_SPLICES));
    if (shown.length > 0 && hunks.text.length < MAX_DIFF_LENGTH) {
      await pacer.run(hunks.add(excerpt, shown));
    }
  }
  return { hunks: shortened(hunks.text, splices.length > MAX_SHOWN_SPLICES), inverse };
}

function shortened(hunks: string, isIncomplete: boolean): string {
  if (!isIncomplete && hunks.length <= MAX_DIFF_LENGTH) return hunks;
  const kept = hunks.slice(0, hunks.lastIndexOf("\n", MAX_DIFF_LENGTH) + 1);
  return `${kept}\\ The rest of the diff is not shown\n`;
}

function wholeFileHunks(action: "created" | "deleted", text: string): string {
  const shown = text.slice(0, MAX_DIFF_LENGTH);
  const [removed, added] = action === "created" ? ["", shown] : [shown, ""];
  const hunks = new Hunks();
  const excerpt = { offset: 0, firstLine: 1, text: removed, isCut: false };
  runToEnd(hunks.add(excerpt, [{ start: 0, end: removed.length, text: added }]));
  return shortened(hunks.text, false);
}

function deletionHunks({ file }: Before): string {
  const { text } = file.content;
  if (file.isBinary) return "\\ The file is binary, and is not shown\n";
  if (text === undefined) return "\\ The file is too large to show\n";
  return wholeFileHunks("deleted", text);
}

/** A path as git writes it in a diff's header. */
function headerPath(prefix: string, location: Location | undefined): string {
  if (!location) return "/dev/null";
  return location.relative === undefined ? location.asGiven : prefix + location.relative;
}

/**
 * Returns a file's unified diff, and the splices that undo the change. Both come from one pass over
 * the old text.
 */
export async function diffOf(
  change: FileChange,
  pacer: Pacer,
): Promise<{ diff: string; inverse: Splice[] }> {
  const { action, before, after } = change;
  const oldPath = headerPath("a/", before?.location);
  const newPath = headerPath("b/", after?.location);
  const header = `--- ${oldPath}\n+++ ${newPath}\n`;
  if (action === "created") {
    return { diff: header + wholeFileHunks(action, change.text), inverse: [] };
  }
  if (action === "deleted") return { diff: header + deletionHunks(before), inverse: [] };
  const { hunks, inverse } = await compare(before, change.splices, pacer);
  const [oldMode, newMode] = [before, after].map(({ file }) => file.mode?.toString(8));
  const modeNote = oldMode === newMode ? "" : `\\ The mode changes from ${oldMode} to ${newMode}\n`;
  const cellHunks = await cellHunksOf(change, pacer);
  const shown = cellHunks === undefined ? hunks : shortened(cellHunks, false);
  return { diff: header + shown + modeNote, inverse };
}
