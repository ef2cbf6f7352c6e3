import { lineEndingOf, type Splice, splitLines } from "@spanedit/core";
import { applySplices, clip, type Work, withoutEnding } from "@spanedit/core/internal";
import type { Excerpt } from "./excerpts.js";
import { stretchesBetween } from "./line-diff.js";

const MAX_CONTEXT_LENGTH = 2_000;

interface Row {
  readonly sign: " " | "-" | "+";
  readonly line: string;
}

function rowsOf(sign: Row["sign"], lines: readonly string[]): Row[] {
  return lines.map((line) => ({ sign, line }));
}

function* compareLines(before: string[], after: string[]): Work<Row[]> {
  const stretches = yield* stretchesBetween(before, after);
  return stretches.flatMap(({ removed, added, kept }) =>
    rowsOf("-", removed).concat(rowsOf("+", added), rowsOf(" ", kept)),
  );
}

/** Every line of an excerpt as a row. Only lines that splices touch are compared. */
function* rowsFor(excerpt: Excerpt, splices: readonly Splice[]): Work<Row[]> {
  const pending = splices.toReversed();
  const rows: Row[] = [];
  let touched: string[] = [];
  let local: Splice[] = [];
  let groupStart = excerpt.offset;
  let lineEnd = excerpt.offset;
  const lines = splitLines(excerpt.text);
  // An empty last line stands for the place after the final line break.
  for (const [index, line] of [...lines, ""].entries()) {
    lineEnd += line.length;
    const isOpenEnded = index >= lines.length - 1 && lineEndingOf(line) === "";
    const limit = isOpenEnded ? lineEnd + 1 : lineEnd;
    for (let next = pending.at(-1); next && next.start < limit; next = pending.at(-1)) {
      local.push({ start: next.start - groupStart, end: next.end - groupStart, text: next.text });
      pending.pop();
    }
    if (local.length === 0) {
      if (line !== "") rows.push({ sign: " ", line });
      groupStart = lineEnd;
      continue;
    }
    if (line !== "") touched.push(line);
    const runsOn = groupStart + (local.at(-1)?.end ?? -1) >= lineEnd && index < lines.length;
    if (runsOn) continue;
    const after = splitLines(applySplices(touched.join(""), local));
    for (const row of yield* compareLines(touched, after)) rows.push(row);
    touched = [];
    local = [];
    groupStart = lineEnd;
  }
  return rows;
}

function renderRow({ sign, line }: Row, isCut: boolean): string {
  const ending = lineEndingOf(line);
  const body = withoutEnding(line);
  const shown = sign === " " ? clip(body, MAX_CONTEXT_LENGTH) : body;
  if (ending !== "") return `${sign}${shown}${ending === "\r" ? "\r\n" : ending}`;
  return isCut ? `${sign}${shown}…\n` : `${sign}${shown}\n\\ No newline at end of file\n`;
}

function rangeOf(firstLine: number, count: number): string {
  if (count === 1) return `${firstLine}`;
  return `${count === 0 ? firstLine - 1 : firstLine},${count}`;
}

/** The hunks of a unified diff, written an excerpt at a time. */
export class Hunks {
  text = "";
  /** How many lines the hunks so far have added, less those that they removed. */
  #growth = 0;
  readonly #contextLines: number;

  constructor(contextLines = 3) {
    this.#contextLines = contextLines;
  }

  *add(excerpt: Excerpt, splices: readonly Splice[]): Work<void> {
    // An excerpt may start in the middle of a line, which is marked in case it is shown.
    const mark = excerpt.offset > 0 ? "…" : "";
    const marked = { ...excerpt, text: mark + excerpt.text, offset: excerpt.offset - mark.length };
    const rows = yield* rowsFor(marked, splices);
    yield;
    const isShown = new Uint8Array(rows.length);
    for (const [index, row] of rows.entries()) {
      if (row.sign === " ") continue;
      isShown.fill(1, Math.max(0, index - this.#contextLines), index + this.#contextLines + 1);
    }

    let line = excerpt.firstLine;
    let hunk: Row[] = [];
    for (const [index, row] of rows.entries()) {
      if (isShown[index]) hunk.push(row);
      if (row.sign !== "+") line++;
      if (hunk.length > 0 && !isShown[index + 1]) {
        this.#write(hunk, line, excerpt.isCut);
        hunk = [];
        yield;
      }
    }
  }

  #write(hunk: readonly Row[], nextLine: number, isCut: boolean): void {
    const before = hunk.filter((row) => row.sign !== "+").length;
    const after = hunk.filter((row) => row.sign !== "-").length;
    const firstLine = nextLine - before;
    const oldRange = rangeOf(firstLine, before);
    const newRange = rangeOf(firstLine + this.#growth, after);
    this.text += `@@ -${oldRange} +${newRange} @@\n`;
    this.text += hunk.map((row) => renderRow(row, isCut)).join("");
    this.#growth += after - before;
  }
}
