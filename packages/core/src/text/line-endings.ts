// Reads which line ending a text uses, and writes new text with it.

import { lineEndAt, lineStartAt, nextLineStart } from "./lines.js";

/** The line break that `text` ends with, or "". */
export function lineEndingOf(text: string): string {
  if (text.endsWith("\n")) return text.endsWith("\r\n") ? "\r\n" : "\n";
  return text.endsWith("\r") ? "\r" : "";
}

export function withoutEnding(line: string): string {
  return line.slice(0, line.length - lineEndingOf(line).length);
}

/** Rewrites LF and CRLF. A lone CR stays, because in new text it is far more often data. */
export function withLineEnding(text: string, ending: string): string {
  return text.replace(/\r?\n/g, ending);
}

/**
 * Turns `text` into whole lines to insert, with the file's `ending` if it has one. At the end of a
 * file with no final line break, the break goes first, so that the file still ends without one.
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

/**
 * Returns a function that gives the ending of the line at an offset, or else that of the line
 * before. It remembers the last line, so that many offsets on one huge line cost one search.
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
