// Where lines start and end. A line ends at CRLF, LF or a lone CR, and a byte order mark comes
// before the first line.

import { BYTE_ORDER_MARK, isBreakAt } from "./characters.js";

const LINE = /[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+/g;
/**
 * A long line is crossed in steps of this length, because a search for one character is many times
 * faster than a pattern.
 */
const STRIDE = 4_096;

/** Each line keeps its ending, so joining the lines gives `text` back. */
export function splitLines(text: string): string[] {
  return text.match(LINE) ?? [];
}

export function isLineStart(text: string, offset: number): boolean {
  const firstOffset = text.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
  return offset <= firstOffset || isBreakAt(text, offset - 1);
}

export function isLineEnd(text: string, offset: number): boolean {
  return offset >= text.length || isBreakAt(text, offset);
}

export function hasLineBreak(text: string): boolean {
  return text.includes("\n") || text.includes("\r");
}

/** An offset in the same line, within a stride of its start. */
export function nearLineStart(text: string, offset: number): number {
  let end = offset;
  for (; end > STRIDE; end -= STRIDE) {
    if (hasLineBreak(text.slice(end - STRIDE, end))) break;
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
