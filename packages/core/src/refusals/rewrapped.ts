import { lineEndAt, lineStartAt } from "../text/lines.js";
import { occurrences } from "../text/occurrences.js";
import type { Range } from "../text/range.js";
import { type Folding, View } from "../text/view.js";

/** What a formatter changes: whitespace, and the comma before a closing bracket. */
const LAYOUT: Folding = { pattern: /\s+|,(?=\s*(?:[)\]}]|$))/g, to: (): string => "" };
const MIN_LENGTH = 16;
const MAX_LENGTH = 4_000;
/** How many times its own length a text may take up once it is wrapped and indented. */
const GROWTH = 4;

/** The whole lines, near one of `hits`, that hold oldText in another layout. */
export function findRewrapped(
  text: string,
  oldText: string,
  hits: readonly number[],
): Range | undefined {
  const sought = oldText.length > MAX_LENGTH ? "" : new View(oldText, LAYOUT).text;
  if (sought.length < MIN_LENGTH) return undefined;
  const radius = GROWTH * oldText.length;
  for (const hit of hits) {
    const from = Math.max(0, hit - radius);
    const view = new View(text.slice(from, hit + radius), LAYOUT);
    const [offset] = occurrences(view.text, sought);
    if (offset === undefined) continue;
    const start = from + (view.toSource(offset, "after") ?? 0);
    const end = from + (view.toSource(offset + sought.length, "before") ?? 0);
    return { start: lineStartAt(text, start), end: lineEndAt(text, end) };
  }
  return undefined;
}
