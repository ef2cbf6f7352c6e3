// While a batch edits a notebook's cells, the file's document is their text, and not its JSON.

import { CellView } from "../../notebook/cell-view.js";
import { withHeadings } from "../../notebook/messages.js";
import { isNotebookPath, notebookFrom } from "../../notebook/notebook.js";
import { jsonWithCells } from "../../notebook/rewrite.js";
import { validityDoubts } from "../../notebook/validity.js";
import { TextContent } from "../../text/content.js";
import { documentOf } from "../../text/document-of.js";
import { splicesBetween } from "../../text/line-diff.js";
import type { WorkingFile } from "../working-file.js";
import type { Workspace } from "../workspace.js";

/**
 * Makes a notebook's cells the file's document. Returns undefined if the file is not a notebook, or
 * is too large to hold.
 */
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
  file.lastChange?.review(view.splitDoubts(splices));
  const newJson = jsonWithCells(view.notebook, view.cellsAfter(splices));
  json.splice(await call.pacer.run(splicesBetween(view.notebook.json, newJson)));
  for (const [index, edit] of file.edits.entries()) {
    file.edits[index] = { ...withHeadings(edit, view), line: edit.line };
  }
}

/** Closes a notebook's cells at the end of a batch, and doubts a result that is no valid notebook. */
export async function finishNotebook(workspace: Workspace, file: WorkingFile): Promise<void> {
  await closeCells(workspace, file);
  const { lastChange, document, origin, isDeleted, location } = file;
  if (!lastChange || isDeleted || document.isStreamed || !isNotebookPath(location.real)) return;
  lastChange.review(validityDoubts(origin?.file.content.text ?? "", document.wholeText("check")));
}
