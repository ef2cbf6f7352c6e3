import {
  indentationBefore,
  indentationOf,
  isBlank,
  lineEndingOf,
  splitLines,
} from "../text/lines.js";
import type { Splice } from "../text/splices.js";

const CLOSES_BLOCK = /^\s*(?:[)\]}]|<\/|(?:end|else|elif|except|finally)\b)/;

/**
 * The first line gets the indentation before the match for free. Added lines do not, and if the
 * line is deleted the next one gets it on top of its own.
 */
export function losesIndentation(
  text: string,
  { start, text: added }: Splice,
  removed: string,
): boolean {
  const skipped = indentationBefore(text, start);
  const oldLines = skipped ? splitLines(removed) : [];
  if (!skipped || isBlank(oldLines[0] ?? "")) return false;
  if (added === "") return lineEndingOf(removed) !== "";

  const newLines = splitLines(added);
  const countVisible = (lines: string[]): number => lines.filter((line) => !isBlank(line)).length;
  if (countVisible(newLines) <= countVisible(oldLines)) return false;
  const sent = indentationOf(removed);
  const secondLine = newLines[1] ?? "";
  const depth = indentationOf(secondLine).length;
  // A second line at the first one's real depth shows that the author knew it.
  if (sent !== "") return depth !== skipped.length + sent.length || opensBlock(newLines[0] ?? "");
  if (isBlank(secondLine)) return false;
  const isNested = opensBlock(newLines[0] ?? "") && !opensBlock(oldLines[0] ?? "");
  return isNested
    ? depth <= skipped.length
    : depth < skipped.length && !CLOSES_BLOCK.test(secondLine);
}

function opensBlock(line: string): boolean {
  return /[:{([]$/.test(line.trimEnd().slice(-1));
}
