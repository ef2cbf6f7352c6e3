// A file as a model is shown it: numbered lines, capped in count and length, or an outline.

import { splitLines } from "@spanedit/core";
import {
  clip,
  RefusalError,
  type Terms,
  throwRefusal,
  withoutEnding,
} from "@spanedit/core/internal";
import type { Editor, ReadOptions, ReadResult } from "@spanedit/editor";
import {
  beyondLastLine,
  isNotebookPath,
  notebookFrom,
  refuseAsBinary,
  WIDE_TEXT,
} from "@spanedit/editor/internal";
import { linesOfNotebook, NOTEBOOK_NOTE, type NotebookLine } from "./notebook-lines.js";
import { refusalText, type ToolResult, warningLines } from "./result-text.js";
import type { RunOptions } from "./run.js";

const MAX_ENTRIES = 300;

/** Their own entries are many, and of no use to a model. */
const NOT_ENTERED = /^(?:node_modules|\.(?:git|hg|jj|svn|venv|tox|cache|next|turbo|\w+_cache))\/$/;

/** Lists two levels of a folder. Returns undefined if `path` is not a folder. */
async function viewFolder(editor: Editor, path: string): Promise<ToolResult | undefined> {
  const top = await editor.list(path);
  if (!top.ok) return top.error.code === "PERMISSION_DENIED" ? refusalText(top.error) : undefined;
  const entries: string[] = [];
  for (const name of top.names) {
    entries.push(name);
    if (!name.endsWith("/") || NOT_ENTERED.test(name) || entries.length > MAX_ENTRIES) continue;
    const inner = await editor.list(`${path}/${name}`);
    const names = inner.ok ? inner.names.slice(0, MAX_ENTRIES) : [];
    entries.push(...names.map((innerName) => name + innerName));
  }
  const more = entries.length > MAX_ENTRIES ? ["(more are not shown; name a subfolder)"] : [];
  return {
    ok: true,
    text: [`${path} is a folder:`, ...entries.slice(0, MAX_ENTRIES), ...more].join("\n"),
  };
}

const MAX_LINES = 2_000;
const MAX_LENGTH = 50_000;
const MAX_LINE_LENGTH = 2_000;
/** A line that is asked for alone is shown this far. */
const MAX_LONE_LINE_LENGTH = 40_000;
const MAX_NOTES = 3;
/** A text has fewer control characters than this share. */
const BINARY_SHARE = 0.1;

export interface ViewRequest extends Pick<ReadOptions, "within" | "outline" | "encoding"> {
  readonly path: string;
  /** A negative number counts from the end. */
  readonly from: number;
  readonly count: number;
  /** Shows only the first line, from this character on. */
  readonly column?: number | undefined;
  readonly terms: Terms;
  /** How the model asks this tool for the lines from `line` on, or for the rest of that line. */
  continuation(line: number, column?: number): string;
}

interface Page {
  readonly rows: readonly string[];
  readonly firstLine: number;
  /** How many of the rows, from the first on, are not cut short. */
  readonly wholeCount: number;
  readonly notes: readonly string[];
}

/** As many of the leading lines as one answer has room for. */
function pageOf(
  lines: readonly NotebookLine[],
  firstLine: number,
  { count, column = 1, continuation }: ViewRequest,
): Page {
  const isAlone = count === 1 || column > 1;
  const room = isAlone ? MAX_LONE_LINE_LENGTH : MAX_LINE_LENGTH;
  const [rows, notes]: [string[], string[]] = [[], []];
  // Whoever goes on from where a line was cut has been shown its start.
  const hasStart = column === 1 || Math.abs(column - MAX_LINE_LENGTH) <= 2;
  let wholeCount = hasStart ? Infinity : 0;
  let length = 0;
  for (const line of lines.slice(0, isAlone ? 1 : Math.min(count, MAX_LINES))) {
    const number = firstLine + rows.length;
    const whole = withoutEnding(line.text);
    if (column > Math.max(1, whole.length))
      throwRefusal("INVALID_INPUT", `Line ${number} has only ${whole.length} characters.`, {
        field: "column",
      });
    const body = whole.slice(column - 1).toWellFormed();
    const shown = body.length > room ? clip(body, room) : body;
    const row = [`${number}\t${shown}${shown === body ? "" : " [truncated]"}`, ...line.notes].join(
      "\n",
    );
    length += row.length + 1;
    if (length > MAX_LENGTH) break;
    if (shown !== body) {
      wholeCount = Math.min(wholeCount, rows.length);
      notes.push(
        `(line ${number} has ${whole.length} characters; for the rest, send ${continuation(number, column + shown.length - 1)})`,
      );
    }
    rows.push(row);
  }
  return {
    rows,
    firstLine,
    wholeCount: Math.min(wholeCount, rows.length),
    notes: notes.slice(0, MAX_NOTES),
  };
}

/** `lastLine` is that of the file, or of the block that was asked for. */
function textOf(
  { rows, firstLine, notes }: Page,
  lastLine: number,
  totalLines: number,
  request: ViewRequest,
): string[] {
  const last = firstLine + rows.length - 1;
  const more = last < lastLine ? `; for more, send ${request.continuation(last + 1)}` : "";
  const range =
    last < totalLines && (more !== "" || request.within)
      ? [`(lines ${firstLine}-${last} of ${totalLines}${more})`]
      : [];
  return [...rows, ...notes, ...range];
}

/** Undefined if the file cannot be read as a notebook, and must be shown as it is. */
async function viewNotebook(
  editor: Editor,
  request: ViewRequest,
  options: RunOptions,
): Promise<ToolResult | undefined> {
  const { path, encoding, terms } = request;
  let shown: string[] | undefined;
  const countShown: ReadOptions["countShown"] = (json) => {
    const notebook = notebookFrom(json);
    // A read that throws does not count.
    if (!notebook?.cells.length) throwRefusal("INVALID_INPUT", "This is no notebook.");
    shown = [];
    const lines = linesOfNotebook(notebook);
    const totalLines = lines.length;
    const from = request.from < 0 ? Math.max(1, totalLines + request.from + 1) : request.from;
    if (from > totalLines) throw new RefusalError(beyondLastLine(from, totalLines));
    const page = pageOf(lines.slice(from - 1), from, request);
    shown = textOf(page, totalLines, totalLines, request);
    return { lines: [from, from + page.wholeCount - 1], totalLines };
  };
  const file = await editor.read(path, { ...options, terms, countShown, encoding });
  if (!shown) return undefined;
  if (!file.ok) return refusalText(file.error);
  return { ok: true, text: [...warningLines(file.warnings), NOTEBOOK_NOTE, ...shown].join("\n") };
}

function outlineText({ outline, totalLines }: Extract<ReadResult, { ok: true }>): string[] {
  const { entries = [], omitted = 0 } = outline ?? {};
  const rows = entries.map(({ line, anchor }) => `${line}\t${anchor}`);
  if (rows.length + omitted === 0)
    return [`(no declarations or headings were found; the file has ${totalLines} lines)`];
  const more =
    omitted > 0 ? `; ${omitted} shorter blocks are left out, so add within or offset for more` : "";
  return [...rows, `(${totalLines} lines${more})`];
}

function isBinary(text: string): boolean {
  const start = text.slice(0, 8_000);
  return (
    start.includes("\0") && start.replace(/[^\p{Cc}]|\s/gu, "").length > start.length * BINARY_SHARE
  );
}

function linesFor({
  from,
  count,
  within,
  outline,
}: ViewRequest): Pick<ReadOptions, "lines" | "lastLines"> {
  if (from < 0) return { lastLines: -from };
  // The page is cut later, since a block's first line is not known here.
  const isOpen = within !== undefined || outline;
  return {
    lines: [from, isOpen ? Number.MAX_SAFE_INTEGER : from + Math.min(count, MAX_LINES) - 1],
  };
}

/** A file's lines or its outline, or a folder's entries. */
export async function view(
  editor: Editor,
  request: ViewRequest,
  options: RunOptions,
): Promise<ToolResult> {
  const { path, within, outline, encoding, terms } = request;
  const isListing = isNotebookPath(path) && within === undefined && !outline;
  const cells = isListing ? await viewNotebook(editor, request, options) : undefined;
  if (cells) return cells;

  const pageFrom = (text: string, firstLine: number): Page =>
    pageOf(
      splitLines(text).map((line) => ({ text: line, notes: [] })),
      firstLine,
      request,
    );
  const countShown = (text: string, firstLine: number): number => {
    if (encoding === undefined && isBinary(text) && !WIDE_TEXT.test(text)) refuseAsBinary();
    return pageFrom(text, firstLine).wholeCount;
  };
  const file = await editor.read(path, {
    ...options,
    ...linesFor(request),
    within,
    outline,
    encoding,
    terms,
    countShown,
  });
  if (!file.ok) {
    const folder = file.error.code === "NOT_A_FILE" ? await viewFolder(editor, path) : undefined;
    return folder ?? refusalText(file.error);
  }
  const { text, firstLine, block, totalLines } = file;
  const lines =
    totalLines === 0
      ? ["(the file is empty)"]
      : textOf(pageFrom(text, firstLine), block?.[1] ?? totalLines, totalLines, request);
  return {
    ok: true,
    text: [...warningLines(file.warnings), ...(outline ? outlineText(file) : lines)].join("\n"),
  };
}
