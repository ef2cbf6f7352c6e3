import { type Splice, splitLines } from "@spanedit/core";
import { stretchesBetween } from "../diff/stretches.js";

/** Splices of whole lines that turn `before` into `after`, so that no result holds a whole file. */
export function splicesBetween(before: string, after: string): Splice[] {
  const splices: Splice[] = [];
  let start = 0;
  for (const { removed, added, kept } of stretchesBetween(splitLines(before), splitLines(after))) {
    const end = start + removed.join("").length;
    if (end > start || added.length > 0) splices.push({ start, end, text: added.join("") });
    start = end + kept.join("").length;
  }
  return splices;
}
