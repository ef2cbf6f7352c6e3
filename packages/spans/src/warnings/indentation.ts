import {
  indentationBefore,
  indentationOf,
  isBlank,
  lineEndingOf,
  type Splice,
  say,
  splitLines,
} from "@spanedit/core";
import { clip, visibleLines } from "@spanedit/core/internal";
import type { Warning } from "../contract/warning.js";

const MAX_NAMED_LINES = 5;
const LOOKAHEAD = 500;
const TOP_LEVEL_DECLARATION = /^(?:async )?(?:def|class|function|export) (?!.*\((?:self|cls)\b)/;
const CLOSES_BLOCK = /^\s*(?:[)\]}]|<\/|(?:end|else|elif|except|finally)\b)/;

function opensBlock(line: string): boolean {
  return /[:{([]$/.test(line.trimEnd().slice(-1));
}

/** Returns the added lines that seem to be indented as if the match began at the margin. */
function linesAtWrongDepth(skipped: number, oldLines: string[], newLines: string[]): string[] {
  const [oldFirst = "", ...oldRest] = oldLines;
  const [newFirst = "", ...newRest] = newLines;
  const kept = new Set(oldRest.map((line) => line.trimEnd()));
  const added = newRest.filter((line) => !isBlank(line) && !kept.has(line.trimEnd()));
  const depthOf = (line: string): number => indentationOf(line).length;
  if (depthOf(oldFirst) > 0) {
    // A second line at the first one's real depth shows that the author knew it.
    const isKnown = depthOf(newRest[0] ?? "") === skipped + depthOf(oldFirst);
    return isKnown && !opensBlock(newFirst) ? [] : added;
  }
  const second = newRest.find((line) => !isBlank(line)) ?? "";
  const opensNewBlock = opensBlock(newFirst) && !opensBlock(oldFirst);
  const isBodyTooShallow =
    opensBlock(newFirst) &&
    second === added[0] &&
    !CLOSES_BLOCK.test(second) &&
    depthOf(second) <= skipped;
  if (isBodyTooShallow) return added;
  // Lines after one that closes the block around the match may well be further out.
  const firstShallow = added.find((line) => depthOf(line) < skipped);
  if (firstShallow === undefined || (CLOSES_BLOCK.test(firstShallow) && !opensNewBlock)) return [];
  return added.slice(added.indexOf(firstShallow));
}

/**
 * A declaration at the margin, added where the file goes on at the margin, is where it was meant.
 */
function startsTopLevelDeclaration(line: string, textAfter: string): boolean {
  const nextLine = splitLines(textAfter).find((one, index) => index > 0 && !isBlank(one)) ?? "";
  const goesOnAtMargin = indentationOf(nextLine) === "" && !CLOSES_BLOCK.test(nextLine);
  return goesOnAtMargin && TOP_LEVEL_DECLARATION.test(line);
}

function listOf(lines: readonly string[]): string {
  const quoted = lines
    .slice(0, MAX_NAMED_LINES)
    .map((line) => JSON.stringify(clip(line.trimEnd(), 60)));
  const more = lines.length - quoted.length;
  return quoted.join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/**
 * When a match starts after its line's indentation, the first new line inherits that indentation
 * and the added lines do not. If the line is deleted, the next line gets it on top of its own.
 */
export function indentationWarnings(text: string, splice: Splice, removed: string): Warning[] {
  const skipped = indentationBefore(text, splice.start);
  const oldLines = skipped ? splitLines(removed) : [];
  if (!skipped || isBlank(oldLines[0] ?? "")) return [];
  const warn = (consequence: string): Warning[] => [
    {
      code: "PARTIAL_INDENT",
      ...say`{oldText} left out some of its first line's indentation, so ${consequence}`,
    },
  ];
  if (splice.text === "") {
    return lineEndingOf(removed) === "" ? [] : warn("the next line now has that too. Check it.");
  }
  const newLines = splitLines(splice.text);
  if (visibleLines(splice.text).length <= visibleLines(removed).length) return [];
  const suspect = linesAtWrongDepth(skipped.length, oldLines, newLines);
  const textAfter = text.slice(splice.end - lineEndingOf(removed).length, splice.end + LOOKAHEAD);
  if (suspect[0] === undefined || startsTopLevelDeclaration(suspect[0], textAfter)) return [];
  return warn(`these added lines may be at the wrong depth: ${listOf(suspect)}. Check them.`);
}
