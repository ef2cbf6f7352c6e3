import type { Splice } from "@spanedit/core";
import { runToEnd, spansOf } from "@spanedit/core/internal";
import type { Before, FileChange } from "../plan/change-set.js";
import type { Pacer } from "../support/pacer.js";
import { Hunks } from "../text/hunks.js";
import type { Location } from "../types/location.js";
import { cellHunksOf, OTHER_CHANGES } from "./cell-diff.js";

/** How much text is kept to either side of a splice, for its line and its context. */
const MARGIN = 4_096;

/** How much of a change a diff shows. */
interface Bounds {
  readonly places: number;
  readonly length: number;
}

const IN_A_RESULT: Bounds = { places: 2_000, length: 1_000_000 };
const IN_A_PLAN: Bounds = { places: 100_000, length: 16_000_000 };
const SHORTENED = "\\ The rest of the diff is not shown\n";

export function isShortened(diff: string): boolean {
  return diff.includes(`\n${SHORTENED}`);
}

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
  bounds: Bounds,
): Promise<Comparison> {
  if (splices.length === 0) return { hunks: "", inverse: [] };
  const ranges = splices.map(({ start, end }, index) => {
    const margin = index < bounds.places ? MARGIN : 0;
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
    const shown = splices.slice(first, Math.min(inverse.length, bounds.places));
    if (shown.length > 0 && hunks.text.length < bounds.length) {
      await pacer.run(hunks.add(excerpt, shown));
    }
  }
  return { hunks: shortened(hunks.text, bounds, splices.length > bounds.places), inverse };
}

function shortened(hunks: string, bounds: Bounds, isIncomplete = false): string {
  if (!isIncomplete && hunks.length <= bounds.length) return hunks;
  const kept = hunks.slice(0, hunks.lastIndexOf("\n", bounds.length) + 1);
  return kept + SHORTENED;
}

function wholeFileHunks(action: "created" | "deleted", text: string, bounds: Bounds): string {
  const shown = text.slice(0, bounds.length);
  const [removed, added] = action === "created" ? ["", shown] : [shown, ""];
  const hunks = new Hunks();
  const excerpt = { offset: 0, firstLine: 1, text: removed, isCut: false };
  runToEnd(hunks.add(excerpt, [{ start: 0, end: removed.length, text: added }]));
  return shortened(hunks.text, bounds);
}

function deletionHunks({ file }: Before, bounds: Bounds): string {
  const { text } = file.content;
  if (file.isBinary) return "\\ The file is binary, and is not shown\n";
  if (text === undefined) return "\\ The file is too large to show\n";
  return wholeFileHunks("deleted", text, bounds);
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
  isPlan: boolean,
): Promise<{ diff: string; inverse: Splice[] }> {
  const { action, before, after } = change;
  const oldPath = headerPath("a/", before?.location);
  const newPath = headerPath("b/", after?.location);
  const header = `--- ${oldPath}\n+++ ${newPath}\n`;
  const bounds = isPlan ? IN_A_PLAN : IN_A_RESULT;
  if (action === "created") {
    const { mode } = after.file;
    const modeNote = mode === undefined ? "" : `\\ The mode is ${mode.toString(8)}\n`;
    return { diff: header + wholeFileHunks(action, change.text, bounds) + modeNote, inverse: [] };
  }
  if (action === "deleted")
    return { diff: header + deletionHunks(before, IN_A_RESULT), inverse: [] };
  const { hunks, inverse } = await compare(before, change.splices, pacer, bounds);
  const [oldMode, newMode] = [before, after].map(({ file }) => file.mode?.toString(8));
  const modeNote = oldMode === newMode ? "" : `\\ The mode changes from ${oldMode} to ${newMode}\n`;
  const cellHunks = await cellHunksOf(change, pacer);
  // Whoever approves a plan must see what changes beyond the cells' source, and only the JSON shows that.
  const showsCells = cellHunks !== undefined && !(isPlan && cellHunks.endsWith(OTHER_CHANGES));
  const shown = showsCells ? shortened(cellHunks, bounds) : hunks;
  return { diff: header + shown + modeNote, inverse };
}
