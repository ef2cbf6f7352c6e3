import { nextNonBlank } from "../lines.js";
import { FENCE, formatAt, opensFileHeader } from "../markers.js";
import { parseError } from "../parse-result.js";
import type { ParsedHunk } from "../patch-changes.js";

const RANGES = /^@@ -(\d{1,9})(?:,(\d{1,9}))? \+\d{1,9}(?:,(\d{1,9}))? @@/;
const ROW = /^(?:[ +-]|\\ |\r?$)/;

export interface Hunk extends ParsedHunk {
  readonly index: number;
  /** Its header's counts are right, so its end is certain. */
  readonly isCounted: boolean;
  /** The index of the first line after it. */
  readonly end: number;
}

interface Counts {
  readonly before: number;
  readonly after: number;
}

function countsOf(rows: readonly string[]): Counts {
  const without = (sign: string): number =>
    rows.filter((row) => row[0] !== sign && row[0] !== "\\").length;
  return { before: without("+"), after: without("-") };
}

function opensNextFile(lines: readonly string[], index: number): boolean {
  return opensFileHeader(lines, index) && Boolean(lines[index + 2]?.startsWith("@@"));
}

/**
 * Where the hunk ends if its header's counts are right. Only they can tell "--- a" from a header.
 */
function countedEnd(
  lines: readonly string[],
  start: number,
  stated: Counts,
  isFenced: boolean,
): number | undefined {
  let { before, after } = stated;
  let end = start;
  for (; before > 0 || after > 0 || lines[end]?.startsWith("\\ "); end++) {
    const row = lines[end];
    if (row === undefined || !ROW.test(row)) return undefined;
    if (row[0] !== "+" && row[0] !== "\\") before--;
    if (row[0] !== "-" && row[0] !== "\\") after--;
    if (before < 0 || after < 0) return undefined;
  }
  const next = nextNonBlank(lines, end);
  const line = lines[next] ?? "";
  const isProse = line === "-- " || (!isFenced && next > end && /^- \S/.test(line));
  const goesOn = /^[ +-]/.test(line) || lines[end]?.startsWith(" ");
  return !goesOn || isProse || opensNextFile(lines, next) ? end : undefined;
}

/** Where the hunk ends by the look of its lines alone. */
function scannedEnd(lines: readonly string[], start: number): number {
  let end = start;
  while (end < lines.length && ROW.test(lines[end] ?? "") && !opensNextFile(lines, end)) end++;
  while (end > start && /^\r?$/.test(lines[end - 1] ?? "")) end--;
  return end;
}

export interface DiffContext {
  readonly isFromTool: boolean;
  readonly hasIndex: boolean;
  readonly isFenced: boolean;
  /** Whether the whole input ends with a line break. */
  readonly hasLineBreak: boolean;
}

/** A hunk's rows, and how many more its header promises. */
interface Body {
  readonly rows: readonly string[];
  readonly end: number;
  readonly missing: Counts | undefined;
}

/** Wrong counts are forgiven, except where the hunk stops as if rows were lost. */
function looksCutOff(
  lines: readonly string[],
  { rows, end, missing }: Body,
  context: DiffContext,
): boolean {
  if (!missing) return false;
  const lastSign = lines[end - 1]?.[0];
  const stopsMidRow = end === lines.length && !context.hasLineBreak && lastSign === "+";
  if (missing.before <= 0 && missing.after <= 0) return false;

  const next = nextNonBlank(lines, end);
  const following = lines[next] ?? "";
  if (FENCE.test(following) || following.startsWith("@@") || formatAt(lines, next)) return false;
  const runsIntoText = next === end && end < lines.length;
  if (context.isFromTool || runsIntoText || stopsMidRow || lastSign === "-") return true;
  if (lastSign === "+" && missing.after > missing.before) return true;
  // A hunk with more rows than its header promises was miscounted, and not cut off.
  if (missing.before < 0 || missing.after < 0) return false;
  if (missing.before !== missing.after) return true;
  // Rows that are missing from both sides are taken to be context, as long as the hunk has equal
  // context above and below, with or without them.
  const isChange = (row: string): boolean => /^[+-]/.test(row);
  const contextAbove = rows.findIndex(isChange);
  const contextBelow = rows.length - 1 - rows.findLastIndex(isChange);
  const room = contextBelow === contextAbove ? contextAbove : contextAbove - contextBelow;
  return missing.before > room;
}

/** Whether the last row stops at an operator, is the start of a removed row, or leaves a quote or a bracket open. */
function isRowUnfinished(rows: readonly string[]): boolean {
  const last = rows.at(-1)?.slice(1) ?? "";
  const balanceOf = (sign: string): string => {
    const text = rows.filter((row) => row.startsWith(sign)).join("");
    const count = (pattern: RegExp): number => text.split(pattern).length - 1;
    return `${count(/[([{]/) - count(/[)\]}]/)} ${count(/"/) % 2}`;
  };
  const isCutShort = (row: string): boolean =>
    row.startsWith(`-${last}`) && row.length > last.length + 1;
  return /[ =+*&|.-]$/.test(last) || rows.some(isCutShort) || balanceOf("+") !== balanceOf("-");
}

function endingOfInput(
  lines: readonly string[],
  body: Body,
  context: DiffContext,
): Hunk["endsInput"] {
  const { rows, end, missing } = body;
  if (nextNonBlank(lines, end) < lines.length) return undefined;
  const endsMidRow =
    end === lines.length && !context.hasLineBreak && /^[+-]/.test(rows.at(-1) ?? "");
  // Right counts vouch for a model's diff, which often lacks its last line break. A program's never does.
  const isAbrupt = missing
    ? (Math.min(missing.before, missing.after) >= 0 && missing.before + missing.after > 0) ||
      (endsMidRow && (context.isFromTool || isRowUnfinished(rows)))
    : endsMidRow;
  if (isAbrupt) return "abruptly";
  return context.hasIndex ? "cleanly" : undefined;
}

/**
 * The old or the new text ends at its "No newline" mark, so a further row of that text is refused.
 */
function checkMarks(rows: readonly string[], firstIndex: number): void {
  const endedSigns = new Set<string>();
  for (const [offset, row] of rows.entries()) {
    const sign = row.charAt(0);
    const isContext = !/[+\\-]/.test(sign);
    if (sign === "\\") endedSigns.add(rows[offset - 1]?.charAt(0) ?? "");
    else if (endedSigns.has(sign) || endedSigns.has(" ") || (isContext && endedSigns.size > 0)) {
      parseError(firstIndex + offset, 'This line follows "No newline at end of file".');
    }
  }
}

function sideOf(rows: readonly string[], omitted: string): string {
  const kept = rows.flatMap((row, index) => {
    if (row[0] === omitted || row[0] === "\\") return [];
    const content = row === "\r" ? row : row.slice(1);
    return rows[index + 1]?.startsWith("\\") ? content : `${content}\n`;
  });
  return kept.join("");
}

export function readHunk(lines: readonly string[], index: number, context: DiffContext): Hunk {
  const opener = lines[index] ?? "";
  const [ranges, line, before = "1", after = "1"] = RANGES.exec(opener) ?? [];
  const stated = ranges ? { before: Number(before), after: Number(after) } : undefined;
  const counted = stated && countedEnd(lines, index + 1, stated, context.isFenced);
  const end = counted ?? scannedEnd(lines, index + 1);
  const rows = lines.slice(index + 1, end);
  if (rows.length === 0) parseError(index, "This hunk has no lines. The diff may be cut off.");
  const found = countsOf(rows);
  const missing = stated && {
    before: stated.before - found.before,
    after: stated.after - found.after,
  };
  const body = { rows, end, missing };
  if (looksCutOff(lines, body, context)) {
    if (lines[end]?.trim()) {
      parseError(
        end,
        'The hunk stops short of its counts here. This line lacks its " ", "-" or "+".',
      );
    }
    parseError(
      index,
      "This hunk stops short of the counts in its header, so it may be cut off. If it is whole, " +
        "correct them, or write a bare @@.",
    );
  }
  checkMarks(rows, index + 1);
  const atEnd = rows.some((row) => row.startsWith("\\"));
  return {
    index,
    statedLine: line === undefined ? undefined : Number(line),
    oldText: sideOf(rows, "+"),
    newText: sideOf(rows, "-"),
    heading: opener
      .replace(ranges ?? /^@@(?:[^a-z@]*@@)?/i, "")
      .replace(/@@\s*$/, "")
      .trim(),
    atEnd,
    exactEnd: atEnd,
    endsInput: endingOfInput(lines, body, context),
    isCounted: counted !== undefined,
    end,
  };
}
