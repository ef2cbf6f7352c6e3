// Indentation and blank text. Only spaces, tabs and line breaks count as whitespace here.

import { isBreakAt } from "./characters.js";
import { isLineEnd, isLineStart, splitLines } from "./lines.js";
import type { Range } from "./range.js";

const INDENTATION = /^[ \t]*/;
const NOT_BLANK = /[^ \t\r\n]/;

/** The spaces and tabs that `line` starts with. */
export function indentationOf(line: string): string {
  return INDENTATION.exec(line)?.[0] ?? "";
}

/** Whether `text` holds nothing but spaces, tabs and line breaks. */
export function isBlank(text: string): boolean {
  return !NOT_BLANK.test(text);
}

function isSpaceOrTabAt(text: string, offset: number): boolean {
  return text[offset] === " " || text[offset] === "\t";
}

/** The spaces and tabs between the line's start and `offset`, if nothing else stands there. */
export function indentationBefore(text: string, offset: number): string | undefined {
  let start = offset;
  while (isSpaceOrTabAt(text, start - 1)) start--;
  return isLineStart(text, start) ? text.slice(start, offset) : undefined;
}

/** The spaces and tabs between `offset` and the line's end, if nothing else stands there. */
export function trailingSpaceAfter(text: string, offset: number): string | undefined {
  let end = offset;
  while (isSpaceOrTabAt(text, end)) end++;
  return isLineEnd(text, end) ? text.slice(offset, end) : undefined;
}

function isWhitespaceAt(text: string, offset: number): boolean {
  return isSpaceOrTabAt(text, offset) || isBreakAt(text, offset);
}

/** Where the range's first character that is not whitespace stands, or else its end. */
export function firstVisibleIn(text: string, { start, end }: Range): number {
  let offset = start;
  while (offset < end && isWhitespaceAt(text, offset)) offset++;
  return offset;
}

/** Where the range's last character that is not whitespace stands, or else its start. */
export function lastVisibleIn(text: string, { start, end }: Range): number {
  let offset = end - 1;
  while (offset > start && isWhitespaceAt(text, offset)) offset--;
  return Math.max(offset, start);
}

export function visibleLines(text: string): string[] {
  return splitLines(text).filter((line) => !isBlank(line));
}

/** The first visible character from `start` on, or the end of the text. */
export function firstVisibleFrom(text: string, start: number): number {
  return firstVisibleIn(text, { start, end: text.length });
}
