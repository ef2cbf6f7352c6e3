import { splitLines } from "@spanedit/core";
import { clip, rewordRefusal, type Vocabulary, withoutEnding } from "@spanedit/core/internal";
import type { Editor } from "@spanedit/editor";
import { SHOWN_LINES } from "@spanedit/editor/internal";
import { refusalText, type ToolResult, warningLines } from "./result-text.js";
import type { RunOptions } from "./tool.js";

const MAX_LINES = 2_000;
const MAX_LENGTH = 50_000;
const MAX_LINE_LENGTH = 2_000;
const MAX_ENTRIES = 300;

export interface ViewRequest {
  readonly path: string;
  readonly from: number;
  readonly to: number;
  readonly encoding?: string | undefined;
  readonly vocabulary: Vocabulary;
  /** How the model asks this tool for the lines from `line` on. */
  continuation(line: number): string;
}

/** Two levels, without what is hidden. Undefined if `path` is no folder. */
async function viewFolder(editor: Editor, path: string): Promise<ToolResult | undefined> {
  const top = await editor.list(path);
  if (!top.ok) return top.error.code === "PERMISSION_DENIED" ? refusalText(top.error) : undefined;
  const isShown = (name: string): boolean => !name.startsWith(".");
  const entries: string[] = [];
  for (const name of top.names.filter(isShown)) {
    entries.push(name);
    if (!name.endsWith("/") || name === "node_modules/" || entries.length > MAX_ENTRIES) continue;
    const inner = await editor.list(`${path}/${name}`);
    const names = inner.ok ? inner.names.filter(isShown).slice(0, MAX_ENTRIES) : [];
    entries.push(...names.map((innerName) => name + innerName));
  }
  const more = entries.length > MAX_ENTRIES ? ["(more are not shown; name a subfolder)"] : [];
  return {
    ok: true,
    text: [`${path} is a folder:`, ...entries.slice(0, MAX_ENTRIES), ...more].join("\n"),
  };
}

function numbered(line: string, number: number): string {
  const body = withoutEnding(line);
  const shown = body.length > MAX_LINE_LENGTH ? `${clip(body, MAX_LINE_LENGTH)} [truncated]` : body;
  return `${number}\t${shown}`;
}

/** As many of a text's lines as there is room for. */
function rowsOf(text: string, firstLine: number): string[] {
  const rows: string[] = [];
  let length = 0;
  for (const line of splitLines(text)) {
    const row = numbered(line, firstLine + rows.length);
    length += row.length + 1;
    if (length > MAX_LENGTH) break;
    rows.push(row);
  }
  return rows;
}

function countShownInFull(text: string, firstLine: number): number {
  const firstClipped = splitLines(text).findIndex(
    (line) => withoutEnding(line).length > MAX_LINE_LENGTH,
  );
  return Math.min(rowsOf(text, firstLine).length, firstClipped === -1 ? Infinity : firstClipped);
}

/** Numbered lines, capped in count and length, or a folder's entries. */
export async function view(
  editor: Editor,
  request: ViewRequest,
  options: RunOptions,
): Promise<ToolResult> {
  const { path, from, to, encoding, vocabulary, continuation } = request;
  const file = await editor.read(path, {
    ...options,
    ...{ [SHOWN_LINES]: (text: string): number => countShownInFull(text, from) },
    encoding,
    lines: [from, Math.min(to, from + MAX_LINES - 1)],
  });
  if (!file.ok) {
    const folder = file.error.code === "NOT_A_FILE" ? await viewFolder(editor, path) : undefined;
    return folder ?? refusalText(rewordRefusal(file.error, vocabulary));
  }

  const rows = file.totalLines === 0 ? ["(the file is empty)"] : rowsOf(file.text, from);
  const last = from + rows.length - 1;
  if (last < file.totalLines) {
    rows.push(
      `(lines ${from}-${last} of ${file.totalLines}; for more, send ${continuation(last + 1)})`,
    );
  }
  return { ok: true, text: [...warningLines(file.warnings), ...rows].join("\n") };
}
