import type { Splice } from "@spanedit/core";
import { spansOf } from "@spanedit/core/internal";
import type { Document } from "../planning/document.js";
import { excerptsOf } from "./excerpts.js";
import { Hunks } from "./hunks.js";

/** How much text is kept to either side of a splice, for its line and its context. */
const MARGIN = 4_096;
const MAX_SHOWN_SPLICES = 2_000;
const MAX_DIFF_LENGTH = 1_000_000;

export interface Comparison {
  readonly hunks: string;
  /** The splices that turn the result back into the original. */
  readonly inverse: Splice[];
}

/** Reads only around the splices, so the cost does not grow with the rest of the file. */
export async function compare(
  { original, originalLines }: Document,
  splices: readonly Splice[],
): Promise<Comparison> {
  if (splices.length === 0) return { hunks: "", inverse: [] };
  const ranges = splices.map(({ start, end }, index) => {
    const margin = index < MAX_SHOWN_SPLICES ? MARGIN : 0;
    return { start: Math.max(0, start - margin), end: end + margin };
  });
  const spans = spansOf(splices);
  const hunks = new Hunks();
  const inverse: Splice[] = [];
  for (const excerpt of await excerptsOf(original.chunks(), ranges, originalLines)) {
    const first = inverse.length;
    let span = spans[first];
    while (span && span.end <= excerpt.offset + excerpt.text.length) {
      const text = excerpt.text.slice(span.start - excerpt.offset, span.end - excerpt.offset);
      inverse.push({ start: span.newStart, end: span.newEnd, text });
      span = spans[inverse.length];
    }
    const shown = splices.slice(first, Math.min(inverse.length, MAX_SHOWN_SPLICES));
    if (shown.length > 0 && hunks.text.length < MAX_DIFF_LENGTH) hunks.add(excerpt, shown);
  }
  return { hunks: shortened(hunks.text, splices.length > MAX_SHOWN_SPLICES), inverse };
}

function shortened(hunks: string, isIncomplete: boolean): string {
  if (!isIncomplete && hunks.length <= MAX_DIFF_LENGTH) return hunks;
  const kept = hunks.slice(0, hunks.lastIndexOf("\n", MAX_DIFF_LENGTH) + 1);
  return `${kept}\\ The rest of the diff is not shown\n`;
}

export function wholeFileHunks(action: "created" | "deleted", text: string): string {
  const shown = text.slice(0, MAX_DIFF_LENGTH);
  const [removed, added] = action === "created" ? ["", shown] : [shown, ""];
  const hunks = new Hunks();
  const excerpt = { offset: 0, firstLine: 1, text: removed, isCut: false };
  hunks.add(excerpt, [{ start: 0, end: removed.length, text: added }]);
  return shortened(hunks.text, false);
}
