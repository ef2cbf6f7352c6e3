import { indentationOf, isBlank, type Refusal, say, splitLines } from "@spanedit/core";

/** The one space that aligns the stars of a block comment is no indentation. */
const ALIGNED_COMMENT = /^\t+ \*/;

/** Moves lines that stand at the indentation `from` to `to`, and all others by as much. */
export interface Shift {
  readonly from: string;
  readonly to: string;
}

/** The literal prefix that all non-blank `lines` share. */
export function commonIndentation(lines: readonly string[]): string {
  const [first = "", ...others] = lines.filter((line) => !isBlank(line));
  let common = indentationOf(first);
  for (const line of others) {
    let length = 0;
    while (length < common.length && common[length] === line[length]) length++;
    common = common.slice(0, length);
  }
  return common;
}

/** Undefined for a line that would have to move left of the margin. */
function shiftLine(line: string, { from, to }: Shift): string | undefined {
  // Blank lines stay, but whitespace with no line break after it indents the file's next line.
  const indentsNextLine = line === indentationOf(line) && from !== "" && line.startsWith(from);
  if (isBlank(line) && !indentsNextLine) return line;
  if (line.startsWith(from)) return to + line.slice(from.length);
  const indentation = indentationOf(line);
  const shortfall = from.slice(indentation.length);
  if (!from.startsWith(indentation) || !to.endsWith(shortfall)) return undefined;
  return to.slice(0, to.length - shortfall.length) + line.slice(indentation.length);
}

/** `lines` must share the prefix `shift.from`. */
export function shiftOldLines(lines: readonly string[], shift: Shift): string[] {
  return lines.map((line) => shiftLine(line, shift) ?? line);
}

function mixesTabsAndSpaces(indentation: string): boolean {
  return indentation.includes("\t") && indentation.includes(" ");
}

/**
 * Whether newText was written at the file's depth although oldText was not. Its first line must be
 * at the file's depth, and no line that it keeps from oldText may be at oldText's.
 */
function isAtFileDepth(newLines: string[], oldLines: string[], fileLines: string[]): boolean {
  const visible = (lines: string[]): string[] =>
    lines.filter((line) => !isBlank(line)).map((line) => line.trimEnd());
  const [asSent, inOldText, inFile] = [visible(newLines), visible(oldLines), visible(fileLines)];
  const firstIndentation = indentationOf(asSent[0] ?? "");
  if (firstIndentation !== indentationOf(inFile[0] ?? "")) return false;
  const atOldDepth = new Set(inOldText);
  // A first line that is kept from oldText, such as a closing brace, shows by itself that newText
  // is at oldText's depth.
  if (atOldDepth.has(asSent[0] ?? "") && asSent[0] !== inFile[0]) return false;
  for (const line of inFile) atOldDepth.delete(line);
  return !asSent.some((line) => atOldDepth.has(line));
}

function cannotShift(lineNumber: number, reason: string): Refusal {
  return {
    code: "UNSAFE_REPLACEMENT",
    ...say`{oldText} matches at another indentation, but line ${lineNumber} of {newText}
      ${reason}. Send both texts with the file's own indentation.`,
  };
}

export function shiftNewText(newText: string, oldLines: string[], shift: Shift): string | Refusal {
  const newLines = splitLines(newText);
  const fileLines = shiftOldLines(oldLines, shift);
  if (isAtFileDepth(newLines, oldLines, fileLines)) {
    // A line left of the matched block suggests that only the first was deeper, and on purpose.
    const stray = newLines.findIndex((line) => !isBlank(line) && !line.startsWith(shift.to));
    return stray === -1
      ? newText
      : cannotShift(stray + 1, "is at a depth that can be read two ways");
  }

  const fileIndentations = new Set(fileLines.map(indentationOf));
  let shifted = "";
  for (const [index, line] of newLines.entries()) {
    const shiftedLine = shiftLine(line, shift);
    if (shiftedLine === undefined) return cannotShift(index + 1, "cannot move by the same amount");
    const indentation = indentationOf(shiftedLine);
    const isNewlyMixed =
      mixesTabsAndSpaces(indentation) &&
      !mixesTabsAndSpaces(indentationOf(line)) &&
      !fileIndentations.has(indentation) &&
      !ALIGNED_COMMENT.test(shiftedLine);
    if (isNewlyMixed) return cannotShift(index + 1, "would then mix tabs and spaces");
    shifted += shiftedLine;
  }
  return shifted;
}
