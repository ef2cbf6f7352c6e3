// A line ends at CRLF, LF or a lone CR. A byte order mark stands before the first line.

import type { Range } from "./range.js";

const LINE = /[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+/g;
const INDENTATION = /^[ \t]*/;
const NOT_BLANK = /[^ \t\r\n]/;
const TWO_WORD_CHARACTERS = /^[\p{Lu}\p{Ll}\p{N}\p{M}_]{2}$/u;
/** A search for one character is many times faster than a pattern, so a long line is crossed in such steps. */
const STRIDE = 4_096;
const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
export const BYTE_ORDER_MARK: string = "\ufeff";

/** Each line keeps its ending, so joining the lines gives `text` back. */
export function splitLines(text: string): string[] {
  return text.match(LINE) ?? [];
}

/** The spaces and tabs that `line` starts with. */
export function indentationOf(line: string): string {
  return INDENTATION.exec(line)?.[0] ?? "";
}

/** Whether `text` holds nothing but spaces, tabs and line breaks. */
export function isBlank(text: string): boolean {
  return !NOT_BLANK.test(text);
}

/** The line break that `text` ends with, or "". */
export function lineEndingOf(text: string): string {
  if (text.endsWith("\n")) return text.endsWith("\r\n") ? "\r\n" : "\n";
  return text.endsWith("\r") ? "\r" : "";
}

export function withoutEnding(line: string): string {
  return line.slice(0, line.length - lineEndingOf(line).length);
}

export function withoutByteOrderMark(text: string): string {
  return text.startsWith(BYTE_ORDER_MARK) ? text.slice(1) : text;
}

/** Rewrites LF and CRLF. A lone CR stays, because in new text it is far more often data. */
export function withLineEnding(text: string, ending: string): string {
  return text.replace(/\r?\n/g, ending);
}

/**
 * What to insert so that `text` becomes whole lines in the file's `ending`, if it has one. At the
 * end of a file with no final line break, the break goes first, so that the file stays so.
 */
export function asWholeLines(
  text: string,
  ending: string | undefined,
  followsBreak: boolean,
): string {
  const lines = withoutEnding(ending ? withLineEnding(text, ending) : text);
  const lineBreak = ending ?? (lineEndingOf(text) || "\n");
  return followsBreak ? lines + lineBreak : lineBreak + lines;
}

function isBreakAt(text: string, offset: number): boolean {
  const code = text.charCodeAt(offset);
  return code === LINE_FEED || code === CARRIAGE_RETURN;
}

export function isLineStart(text: string, offset: number): boolean {
  const firstOffset = text.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
  return offset <= firstOffset || isBreakAt(text, offset - 1);
}

export function isLineEnd(text: string, offset: number): boolean {
  return offset >= text.length || isBreakAt(text, offset);
}

/** An offset in the same line, within a stride of its start. */
export function nearLineStart(text: string, offset: number): number {
  let end = offset;
  for (; end > STRIDE; end -= STRIDE) {
    const part = text.slice(end - STRIDE, end);
    if (part.includes("\n") || part.includes("\r")) break;
  }
  return end;
}

export function lineStartAt(text: string, offset: number): number {
  let start = nearLineStart(text, offset);
  while (!isLineStart(text, start)) start--;
  return start;
}

/** Where the line that holds `offset` ends, before its line break. */
export function lineEndAt(text: string, offset: number): number {
  for (let start = Math.max(0, offset); start < text.length; start += STRIDE) {
    const part = text.slice(start, start + STRIDE);
    const lineFeed = part.indexOf("\n");
    const carriageReturn = (lineFeed === -1 ? part : part.slice(0, lineFeed)).indexOf("\r");
    if (carriageReturn !== -1) return start + carriageReturn;
    if (lineFeed !== -1) return start + lineFeed;
  }
  return text.length;
}

/** From `offset` to the end of its line, without the line break. */
export function restOfLine(text: string, offset: number): string {
  return text.slice(offset, lineEndAt(text, offset));
}

/** Where the line after the one that holds `offset` starts, or the text's end. */
export function nextLineStart(text: string, offset: number): number {
  const end = lineEndAt(text, offset);
  return Math.min(text.length, end + (text.startsWith("\r\n", end) ? 2 : 1));
}

/** Where the line before the one that starts at `lineStart` starts. */
export function previousLineStart(text: string, lineStart: number): number {
  if (lineStart === 0 || !isBreakAt(text, lineStart - 1)) return lineStart;
  const endsInCrlf = lineStart >= 2 && text.startsWith("\r\n", lineStart - 2);
  return lineStartAt(text, lineStart - (endsInCrlf ? 2 : 1));
}

/**
 * Answers with the ending of the line that holds an offset, or else of the line before. It
 * remembers the last line, so that many offsets on one huge line cost one search.
 */
export function lineEndingFinder(text: string): (offset: number) => string | undefined {
  let knownFrom = 0;
  let knownUntil = -1;
  let ending = "";
  return (offset) => {
    if (offset < knownFrom || offset > knownUntil) {
      knownFrom = offset;
      knownUntil = lineEndAt(text, offset);
      const isLast = knownUntil === text.length;
      const breakEnd = isLast ? lineStartAt(text, offset) : nextLineStart(text, knownUntil);
      ending = lineEndingOf(text.slice(Math.max(0, breakEnd - 2), breakEnd));
    }
    return ending || undefined;
  };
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

/** Where its last one stands, or else its start. */
export function lastVisibleIn(text: string, { start, end }: Range): number {
  let offset = end - 1;
  while (offset > start && isWhitespaceAt(text, offset)) offset--;
  return Math.max(offset, start);
}

/** Whether `offset` falls inside a word, in a script that sets its words apart. */
export function isInsideWord(text: string, offset: number): boolean {
  return offset > 0 && TWO_WORD_CHARACTERS.test(text.slice(offset - 1, offset + 1));
}

/** Whether `offset` falls inside a CRLF or a surrogate pair. */
export function splitsPair(text: string, offset: number): boolean {
  const before = text.charCodeAt(offset - 1);
  const after = text.charCodeAt(offset);
  if (before === CARRIAGE_RETURN) return after === LINE_FEED;
  return before >= 0xd800 && before <= 0xdbff && after >= 0xdc00 && after <= 0xdfff;
}
