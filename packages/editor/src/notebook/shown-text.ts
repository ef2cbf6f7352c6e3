import { withoutByteOrderMark } from "@spanedit/core/internal";
import { CellView } from "./cell-view.js";
import { isNotebookPath, notebookFrom } from "./notebook.js";

/** The lines that a read shows of a file: for a notebook those of its cells, since nobody has read its JSON. */
export function shownText(path: string, text: string): string {
  const notebook = isNotebookPath(path) ? notebookFrom(text) : undefined;
  const view = notebook && CellView.of(notebook);
  return withoutByteOrderMark(view ? view.shown(view.text) : text);
}
