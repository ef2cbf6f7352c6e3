import type { FileResult } from "spanedit";
import type { Diff, DiffRow, Mark } from "./answer.js";
import { Lines, type Range } from "./lines.js";
import { wordChanges } from "./word-changes.js";

const HUNK_HEADER = /^@@ -(\d+)\S* \+(\d+)/;
const MAX_ROWS = 5_000;

interface Row extends DiffRow {
  /** With its line break. */
  readonly text: string;
}

function heading(text: string): Row {
  return { kind: "heading", text: `${text.trim()}\n` };
}

function rowsOf(file: FileResult, hasLoneCrs: boolean): Row[] {
  const origin = file.from === undefined ? "" : ` from ${file.from}`;
  const rows = [heading(`${file.path}: ${file.action}${origin}`)];
  let oldLine = 0;
  let newLine = 0;
  let isInHunk = false;
  for (const line of file.diff.split("\n")) {
    const header = HUNK_HEADER.exec(line);
    // A diff's row always ends in LF, even where the file's line ends in CR alone.
    const text = hasLoneCrs && line.endsWith("\r") ? line.slice(1) : `${line.slice(1)}\n`;
    if (header) {
      if (isInHunk) rows.push(heading("⋯"));
      oldLine = Number(header[1]);
      newLine = Number(header[2]);
      isInHunk = true;
    } else if (line.startsWith("\\")) {
      rows.push(heading(text));
    } else if (isInHunk && line.startsWith("-")) {
      rows.push({ kind: "removed", text, oldLine: oldLine++ });
    } else if (isInHunk && line.startsWith("+")) {
      rows.push({ kind: "added", text, newLine: newLine++ });
    } else if (isInHunk && line.startsWith(" ")) {
      rows.push({ kind: "context", text, oldLine: oldLine++, newLine: newLine++ });
    }
  }
  return rows;
}

/** The index of the first row from `start` on that is of another kind. */
function endOfRun(rows: readonly Row[], start: number, kind: Row["kind"]): number {
  let end = start;
  while (rows[end]?.kind === kind) end++;
  return end;
}

/** Each run of removed rows that added rows follow, with those. */
function replacementsIn(rows: readonly Row[], lines: Lines): [removed: Range, added: Range][] {
  const replacements: [Range, Range][] = [];
  for (const [index, { kind }] of rows.entries()) {
    if (kind !== "removed" || rows[index - 1]?.kind === "removed") continue;
    const removedEnd = endOfRun(rows, index, "removed");
    // A note on a missing final line break may stand between the two.
    const addedStart = endOfRun(rows, removedEnd, "heading");
    const addedEnd = endOfRun(rows, addedStart, "added");
    if (addedEnd === addedStart) continue;
    replacements.push([lines.range(index + 1, removedEnd), lines.range(addedStart + 1, addedEnd)]);
  }
  return replacements;
}

function changedWords(lines: Lines, removed: Range, added: Range): Mark[] {
  const changes = wordChanges(lines.slice(removed), lines.slice(added));
  const ranges = changes.flatMap(({ start, end, newStart, newEnd }): Range[] => [
    { start: removed.start + start, end: removed.start + end },
    { start: added.start + newStart, end: added.start + newEnd },
  ]);
  return ranges.filter(({ start, end }) => start < end).map((range) => lines.markOf(range));
}

/** The engine's diffs, laid out for reading. `original` is the text of the page's file. */
export function diffOf(files: readonly FileResult[], original: string): Diff {
  const hasLoneCrs = original.includes("\r") && !original.includes("\n");
  const allRows = files.flatMap((file) => rowsOf(file, hasLoneCrs));
  const rows = allRows.slice(0, MAX_ROWS);
  if (allRows.length > MAX_ROWS) rows.push(heading("The rest of the diff is not shown"));

  const lines = new Lines(rows.map((row) => row.text).join(""));
  const replacements = replacementsIn(rows, lines);
  return {
    text: lines.text,
    rows: rows.map(({ kind, oldLine, newLine }) => ({ kind, oldLine, newLine })),
    marks: replacements.flatMap(([removed, added]) => changedWords(lines, removed, added)),
  };
}
