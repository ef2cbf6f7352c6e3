// A notebook's diff shows the text of its cells, and not its JSON, whenever that describes the
// change.

import {
  type Cell,
  isNotebookPath,
  type Notebook,
  notebookFrom,
  textOfCells,
} from "../notebook/notebook.js";
import type { Update } from "../plan/change-set.js";
import type { Pacer } from "../support/pacer.js";
import { Hunks } from "../text/hunks.js";
import { splicesBetween } from "../text/line-diff.js";

export const OTHER_CHANGES = "\\ Outputs or metadata of cells change too\n";

function restOf({ data }: Cell): string {
  return JSON.stringify({ ...data, source: undefined });
}

function isBare({ data }: Cell): boolean {
  return [data.outputs, data.metadata].every((part) => Object.keys(part ?? {}).length === 0);
}

/**
 * Whether a cell has outputs or metadata that no cell had, or a cell that stays has lost its own.
 */
function changesMoreThanSource(before: Notebook, after: Notebook): boolean {
  const rests = new Set(before.cells.map(restOf));
  const headings = new Set(before.cells.map(({ heading }) => heading));
  return after.cells.some(
    (cell) => !rests.has(restOf(cell)) && (headings.has(cell.heading) || !isBare(cell)),
  );
}

/** Undefined if the file's own text must be shown. */
export async function cellHunksOf(
  { before, after }: Update,
  pacer: Pacer,
): Promise<string | undefined> {
  if (!isNotebookPath(after.location.real)) return undefined;
  const [old, current] = [before, after].map(({ file }) => notebookFrom(file.content.text ?? ""));
  if (!old || !current || JSON.stringify(old.rest) !== JSON.stringify(current.rest)) {
    return undefined;
  }
  const text = textOfCells(old);
  const splices = await pacer.run(splicesBetween(text, textOfCells(current)));
  if (splices.length === 0) return undefined;
  const hunks = new Hunks();
  await pacer.run(hunks.add({ offset: 0, firstLine: 1, text, isCut: false }, splices));
  return hunks.text + (changesMoreThanSource(old, current) ? OTHER_CHANGES : "");
}
