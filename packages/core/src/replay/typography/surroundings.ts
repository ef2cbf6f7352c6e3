import { lineEndAt } from "../../text/lines.js";

const LETTER = /\p{L}/u;

/** Whether the mark at `offset` stands between two letters, as in don't. */
export function isApostropheAt(text: string, offset: number): boolean {
  const isBetweenLetters =
    LETTER.test(text.charAt(offset - 1)) && LETTER.test(text.charAt(offset + 1));
  return isBetweenLetters && /['’]/.test(text.charAt(offset));
}

/** The part of its line that stands before `offset`, of `maxLength` at most. */
export function lineBefore(text: string, offset: number, maxLength: number): string {
  const before = text.slice(Math.max(0, offset - maxLength), offset);
  return before.slice(Math.max(before.lastIndexOf("\n"), before.lastIndexOf("\r")) + 1);
}

/** The part of its line that stands from `offset` on, of `maxLength` at most. */
export function lineFrom(text: string, offset: number, maxLength: number): string {
  const after = text.slice(offset, offset + maxLength);
  return after.slice(0, lineEndAt(after, 0));
}
