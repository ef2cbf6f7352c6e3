// Measures how far a window of lines reaches. A window is cut only after an LF. A lone CR just
// makes it wider, which is safe.

import { BYTE_ORDER_MARK } from "../text/characters.js";
import { countLineBreaks } from "../text/line-counting.js";
import { nearLineStart } from "../text/lines.js";

const VISIBLE = /\S/g;

/** The offset after `count` more non-blank lines from `from`, or the text's end. */
export function reachForward(text: string, from: number, count: number): number {
  let offset = from;
  for (let passed = 0; passed < count; passed++) {
    VISIBLE.lastIndex = offset;
    const lineBreak = VISIBLE.test(text) ? text.indexOf("\n", VISIBLE.lastIndex) : -1;
    if (lineBreak === -1) return text.length;
    offset = lineBreak + 1;
  }
  return offset;
}

/** The start of the `count`th non-blank line back from `from`, but not before `floor`. */
export function reachBack(text: string, from: number, count: number, floor = 0): number {
  let offset = from;
  let passed = 0;
  // A window that began with U+FEFF would pass it off as the file's byte order mark.
  while (offset > floor && (passed < count || text[offset] === BYTE_ORDER_MARK)) {
    const lineStart =
      offset < 2 ? 0 : text.lastIndexOf("\n", nearLineStart(text, offset - 1) - 1) + 1;
    if (text.slice(lineStart, offset).trim() !== "") passed++;
    offset = lineStart;
  }
  return Math.max(offset, floor);
}

/** How many non-blank lines a match may reach to either side of its anchor, with some to spare. */
export function reachOf(oldText: string): number {
  return countLineBreaks(oldText) + 2;
}
