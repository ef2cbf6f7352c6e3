import { throwRefusal } from "@spanedit/core/internal";
import { type Doubt, doubtsAboutText } from "@spanedit/spans/internal";
import { CellView, hasMark } from "./cell-view.js";
import { notebookFrom } from "./notebook.js";
import { jsonWithCells } from "./rewrite.js";
import { requireNoListing } from "./translate.js";

const EMPTY_DATA = { cells: [], metadata: {}, nbformat: 4, nbformat_minor: 5 };
const EMPTY_NOTEBOOK = `${JSON.stringify(EMPTY_DATA, null, 1)}\n`;

/**
 * Builds a notebook's JSON from a whole file that was sent as cells. Cells that keep their headings
 * keep their outputs.
 */
export function jsonFromCellsText(
  cellsText: string,
  oldJson = "",
): { json: string; doubts: Doubt[] } {
  const notebook = notebookFrom(oldJson) ?? notebookFrom(EMPTY_NOTEBOOK);
  const view = notebook && CellView.of(notebook);
  if (!view || hasMark(cellsText)) {
    throwRefusal("UNSAFE_REPLACEMENT", "This notebook can be written only as JSON.");
  }
  requireNoListing("The text", cellsText, view);
  const written = view.written(cellsText);
  return {
    json: jsonWithCells(view.notebook, view.cellsIn(written)),
    doubts: [...doubtsAboutText(view.text, written), ...view.headingDoubts(written)],
  };
}
