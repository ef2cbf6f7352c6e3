import { splitLines } from "@spanedit/core";
import {
  clip,
  RefusalError,
  type Terms,
  throwRefusal,
  withoutEnding,
} from "@spanedit/core/internal";
import type { Editor, ReadOptions } from "@spanedit/editor";
import { beyondLastLine, isNotebookPath, notebookFrom } from "@spanedit/editor/internal";
import { linesOfNotebook, NOTEBOOK_NOTE } from "./notebook-lines.js";
import { refusalText, type ToolResult, warningLines } from "./result-text.js";
import type { RunOptions } from "./run.js";
import { viewFolder } from "./view-folder.js";

const MAX_LINES = 2_000;
const MAX_LENGTH = 50_000;
const MAX_LINE_LENGTH = 2_000;

export interface ViewRequest {
  readonly path: string;
  readonly from: number;
  readonly to: number;
  readonly encoding?: string | undefined;
  readonly terms: Terms;
  /** How the model asks this tool for the lines from `line` on. */
  continuation(line: number): string;
}

function numbered(line: string, number: number): string {
  const body = withoutEnding(line);
  const shown = body.length > MAX_LINE_LENGTH ? `${clip(body, MAX_LINE_LENGTH)} [truncated]` : body;
  return `${number}\t${shown}`;
}

/** The rows of as many leading lines as one answer has room for. */
function fittingRows<Line>(
  lines: readonly Line[],
  rowOf: (line: Line, index: number) => string,
): string[] {
  const rows: string[] = [];
  let length = 0;
  for (const line of lines) {
    const row = rowOf(line, rows.length);
    length += row.length + 1;
    if (length > MAX_LENGTH) break;
    rows.push(row);
  }
  return rows;
}

function rowsOf(text: string, firstLine: number): string[] {
  return fittingRows(splitLines(text), (line, index) => numbered(line, firstLine + index));
}

function countShownInFull(text: string, firstLine: number): number {
  const firstClipped = splitLines(text).findIndex(
    (line) => withoutEnding(line).length > MAX_LINE_LENGTH,
  );
  return Math.min(rowsOf(text, firstLine).length, firstClipped === -1 ? Infinity : firstClipped);
}

function noteOnRest(
  { from, continuation }: ViewRequest,
  last: number,
  totalLines: number,
): string[] {
  if (last >= totalLines) return [];
  return [`(lines ${from}-${last} of ${totalLines}; for more, send ${continuation(last + 1)})`];
}

interface Page {
  readonly rows: readonly string[];
  /** How many of the rows, from the first on, are not cut short. */
  readonly wholeCount: number;
  readonly totalLines: number;
}

/** Undefined for a text that is no notebook, or has no cells. */
function pageOfNotebook(json: string, { from, to }: ViewRequest): Page | undefined {
  const notebook = notebookFrom(json);
  if (!notebook?.cells.length) return undefined;
  const lines = linesOfNotebook(notebook);
  const wanted = lines.slice(from - 1, Math.min(to, from - 1 + MAX_LINES));
  const rows = fittingRows(wanted, ({ text, notes }, index) =>
    [numbered(text, from + index), ...notes].join("\n"),
  );
  const firstCut = wanted.findIndex(({ text }) => withoutEnding(text).length > MAX_LINE_LENGTH);
  return {
    rows,
    wholeCount: Math.min(rows.length, firstCut === -1 ? Infinity : firstCut),
    totalLines: lines.length,
  };
}

/** Undefined if the file cannot be read as a notebook, and must be shown as it is. */
async function viewNotebook(
  editor: Editor,
  request: ViewRequest,
  options: RunOptions,
): Promise<ToolResult | undefined> {
  const { path, from, encoding, terms } = request;

  let page: Page | undefined;
  const countShown: ReadOptions["countShown"] = (json) => {
    page = pageOfNotebook(json, request);
    // A read that throws does not count.
    if (!page) throwRefusal("INVALID_INPUT", "This is no notebook.");
    if (page.rows.length === 0) throw new RefusalError(beyondLastLine(from, page.totalLines));
    return { lines: [from, from + page.wholeCount - 1], totalLines: page.totalLines };
  };
  const file = await editor.read(path, { ...options, terms, countShown, encoding });
  if (!page) return undefined;
  if (!file.ok) return refusalText(file.error);
  const { rows, totalLines } = page;

  const rest = noteOnRest(request, from + rows.length - 1, totalLines);
  return {
    ok: true,
    text: [...warningLines(file.warnings), NOTEBOOK_NOTE, ...rows, ...rest].join("\n"),
  };
}

/** Numbered lines, capped in count and length, or a folder's entries. */
export async function view(
  editor: Editor,
  request: ViewRequest,
  options: RunOptions,
): Promise<ToolResult> {
  const { path, from, to, encoding, terms } = request;
  const cells = isNotebookPath(path) ? await viewNotebook(editor, request, options) : undefined;
  if (cells) return cells;
  const file = await editor.read(path, {
    ...options,
    terms,
    countShown: (text) => countShownInFull(text, from),
    encoding,
    lines: [from, Math.min(to, from + MAX_LINES - 1)],
  });
  if (!file.ok) {
    const folder = file.error.code === "NOT_A_FILE" ? await viewFolder(editor, path) : undefined;
    return folder ?? refusalText(file.error);
  }

  const rows = file.totalLines === 0 ? ["(the file is empty)"] : rowsOf(file.text, from);
  const rest = noteOnRest(request, from + rows.length - 1, file.totalLines);
  return { ok: true, text: [...warningLines(file.warnings), ...rows, ...rest].join("\n") };
}
