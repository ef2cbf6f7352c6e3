// While a batch edits a notebook's cells, the file's document is their text, and not its JSON.

import type { EditChange, InsertChange, Refusal } from "@spanedit/core";
import {
  clip,
  firstAnchorOf,
  MAX_MESSAGE_LENGTH,
  RefusalError,
  throwRefusal,
  toLocate,
} from "@spanedit/core/internal";
import { CellView, hasMark, startsWithHeading } from "../notebook/cell-view.js";
import { isNotebookPath, type Notebook, notebookFrom } from "../notebook/notebook.js";
import { rewritten } from "../notebook/rewrite.js";
import {
  inCells,
  insertsIntoJson,
  looksLikeJson,
  requireNoListing,
  writesJson,
} from "../notebook/translate.js";
import { toRefusal } from "../support/errors.js";
import { TextContent } from "../text/content.js";
import { documentOf } from "../text/document.js";
import { splicesBetween } from "../text/line-diff.js";
import { isEdit, type ResolvedChange } from "./resolve.js";
import type { WorkingFile, Workspace } from "./workspace.js";

const EMPTY_NOTEBOOK = `${JSON.stringify({ cells: [], metadata: {}, nbformat: 4, nbformat_minor: 5 }, null, 1)}\n`;

const OUTPUT_KEY =
  /(?<!\\)"(?:outputs|output_type|execution_count|metadata|name|text|data|ename|evalue|traceback|\w+\/[\w.+-]+)"\s*:/;

function withHeadings<Value>(value: Value, view: CellView): Value {
  return JSON.parse(JSON.stringify(value), (_key, part: unknown) =>
    typeof part === "string" ? view.shown(part) : part,
  );
}

/** A message spells out a character that has no glyph, which a mark is. */
function withPlainMarks(message: string): string {
  return message
    .replace(/\nThe file has U\+(?:10\w{4} where .*|\w+ where oldText has U\+10\w{4}\.)/, "")
    .replace(/\\u\{(10[\da-e][\da-f]{3})\}/gi, (_escape, digits: string) =>
      String.fromCodePoint(Number.parseInt(digits, 16)),
    );
}

/** Undefined for a file that is no notebook, or is too large to hold. */
export function openCells({ call }: Workspace, file: WorkingFile): CellView | undefined {
  const { cells, location, document } = file;
  if (cells) return cells.view;
  if (!isNotebookPath(location.real) || document.isStreamed) return undefined;
  const notebook = notebookFrom(document.wholeText("edit"));
  const view = notebook && CellView.of(notebook);
  if (!view) return undefined;
  file.cells = { view, json: document };
  file.document = documentOf(new TextContent(view.text), call.pacer);
  return view;
}

/** Writes the cells back into the JSON, which is then the file's document again. */
export async function closeCells({ call }: Workspace, file: WorkingFile): Promise<void> {
  if (!file.cells) return;
  const { view, json } = file.cells;
  const { splices } = file.document;
  file.cells = undefined;
  file.document = json;
  if (splices.length === 0) return;
  const edited = view.cellsAfter(splices);
  json.splice(
    await call.pacer.finish(splicesBetween(view.notebook.json, rewritten(view.notebook, edited))),
  );
  for (const [index, edit] of file.edits.entries())
    file.edits[index] = { ...withHeadings(edit, view), line: edit.line };
}

/** Without one of nbformat's keys, a text that stands in an output is the output's own, and no piece of JSON. */
function isOutput({ json, cells }: Notebook, text: string): boolean {
  if (OUTPUT_KEY.test(text)) return false;
  return cells.some(
    ({ outputsRange }) =>
      outputsRange && json.slice(outputsRange.start, outputsRange.end).includes(text.trim()),
  );
}

async function isForJson(
  workspace: Workspace,
  file: WorkingFile,
  view: CellView,
  change: EditChange | InsertChange,
): Promise<boolean> {
  if (change.kind === "insert") return insertsIntoJson(change);
  const [, anchor] = firstAnchorOf(change);
  if (writesJson(change)) return true;
  if (!looksLikeJson(anchor) || isOutput(view.notebook, anchor)) return false;
  const { stack } = workspace.call.options;
  const inSource = await file.document.judge(toLocate({ oldText: view.sought(anchor) }), stack);
  if (inSource.outcome !== "absent") return false;
  // A text that is in neither is better explained by the cells.
  const inJson = await file.cells?.json.judge(toLocate({ oldText: anchor }), stack);
  return inJson?.outcome !== "absent";
}

/** Makes the document the one that `changes` are meant for, and gives them in its terms. */
async function readied<Resolved extends ResolvedChange>(
  workspace: Workspace,
  file: WorkingFile,
  changes: readonly Resolved[],
): Promise<readonly Resolved[]> {
  const view = openCells(workspace, file);
  if (!view) return changes;
  const translated: Resolved[] = [];
  for (const resolved of changes) {
    const { change } = resolved;
    if (
      !(isEdit(change) || change.kind === "insert") ||
      (await isForJson(workspace, file, view, change))
    ) {
      await closeCells(workspace, file);
      return changes;
    }
    translated.push({
      ...resolved,
      change: inCells(change, view, file.document.wholeText("edit")),
    });
  }
  return translated;
}

/** For a whole file that is sent as cells. Those that keep their headings keep their outputs. */
function notebookWith(cellsText: string, oldJson = ""): string {
  const notebook = notebookFrom(oldJson) ?? notebookFrom(EMPTY_NOTEBOOK);
  const view = notebook && CellView.of(notebook);
  if (!view || hasMark(cellsText))
    throwRefusal("UNSAFE_REPLACEMENT", "This notebook can be written only as JSON.");
  requireNoListing("The text", cellsText, view);
  return rewritten(view.notebook, view.cellsIn(view.written(cellsText)));
}

/** Plans `changes`, which are all of one file. If that is a notebook, they go to its cells. */
export async function mindingCells<Resolved extends ResolvedChange>(
  workspace: Workspace,
  changes: readonly Resolved[],
  plan: (changes: readonly Resolved[]) => Promise<void>,
): Promise<void> {
  const [first] = changes;
  if (!first) return;
  const source = workspace.paths.get(first.from.real)?.file;
  if (source && first.from !== first.at) await closeCells(workspace, source);
  if (!isNotebookPath(first.at.real)) return plan(changes);
  const { file } = await workspace.stateAt(first.at, first);
  const { change } = first;
  if (change.kind === "create" && !change.verbatim && startsWithHeading(change.text)) {
    if (file) await closeCells(workspace, file);
    const text = notebookWith(change.text, file?.document.wholeText("overwrite"));
    return plan([{ ...first, change: { ...change, text } }]);
  }
  if (!file) return plan(changes);
  try {
    await plan(await readied(workspace, file, changes));
  } catch (thrown) {
    if (!file.cells) throw thrown;
    const marked = toRefusal(thrown);
    const refusal: Refusal = withHeadings(
      { ...marked, message: withPlainMarks(marked.message) },
      file.cells.view,
    );
    throw new RefusalError({ ...refusal, message: clip(refusal.message, MAX_MESSAGE_LENGTH) });
  }
}

/** Plans merge by lines, which can leave a comma too many or too few. */
export function requireStillNotebook({ location, document }: WorkingFile, before: string): void {
  if (
    !isNotebookPath(location.real) ||
    !notebookFrom(before) ||
    notebookFrom(document.wholeText("merge"))
  )
    return;
  throwRefusal(
    "STALE_CONTENT",
    "The notebook has changed beside these lines. Read it again, then redo the change.",
  );
}
