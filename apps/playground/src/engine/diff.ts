import type { CommittedFile } from "spanedit";
import type { Diff, DiffRow, Mark } from "./answer.js";
import { Lines, type Range } from "./lines.js";
import { wordChanges } from "./word-changes.js";

const HUNK_HEADER = /^@@ -(\d+)\S* \+(\d+)/;
const MAX_ROWS = 1_000;
const MAX_ROW_LENGTH = 2_000;

type DiffedFile = Pick<CommittedFile, "path" | "from" | "action" | "diff" | "before" | "after">;

interface Row extends DiffRow {
  /** With its line break. */
  readonly text: string;
}

function heading(text: string): Row {
  return { kind: "heading", text: `${text.trim()}\n` };
}

function rowsOf(file: DiffedFile): Row[] {
  const [before, after] = [new Lines(file.before ?? ""), new Lines(file.after ?? "")];
  const origin = file.from === undefined ? "" : ` from ${file.from}`;
  const rows = [heading(`${file.path}: ${file.action}${origin}`)];
  let oldLine = 0;
  let newLine = 0;
  let isInHunk = false;
  for (const line of file.diff.split("\n")) {
    const header = HUNK_HEADER.exec(line);
    // A diff's row always ends in LF, even where the file's line ends in CR alone.
    const ending = line.startsWith("+") ? after.endingOf(newLine) : before.endingOf(oldLine);
    const text = ending === "\r" && line.endsWith("\r") ? line.slice(1) : `${line.slice(1)}\n`;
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

/** A longer row is cut to the part around its first difference from the row that it is paired with. */
function withinLength(row: Row, rows: readonly Row[], index: number): Row {
  const { text, kind } = row;
  if (text.length <= MAX_ROW_LENGTH) return row;
  const neighbour = kind === "removed" ? rows[index + 1] : rows[index - 1];
  const other = kind === "context" || neighbour?.kind === kind ? "" : (neighbour?.text ?? "");
  let common = 0;
  while (common < text.length && text[common] === other[common]) common++;
  const start = Math.max(0, common - MAX_ROW_LENGTH / 10);
  const end = start + MAX_ROW_LENGTH;
  const body = text.replace(/\r\n$|[\r\n]$/, "");
  const shown = [
    start > 0 ? "…" : "",
    body.slice(start, end).toWellFormed(),
    end < body.length ? "…" : "",
  ];
  return { ...row, text: shown.join("") + text.slice(body.length) };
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

/** The engine's diffs, laid out for reading. */
export function diffOf(files: readonly DiffedFile[]): Diff {
  const allRows = files.flatMap(rowsOf);
  const rows = allRows.slice(0, MAX_ROWS).map((row, index) => withinLength(row, allRows, index));
  if (allRows.length > MAX_ROWS) rows.push(heading("The rest of the diff is not shown"));

  const lines = new Lines(rows.map((row) => row.text).join(""));
  const replacements = replacementsIn(rows, lines);
  return {
    text: lines.text,
    rows: rows.map(({ kind, oldLine, newLine }) => ({ kind, oldLine, newLine })),
    marks: replacements.flatMap(([removed, added]) => changedWords(lines, removed, added)),
  };
}
