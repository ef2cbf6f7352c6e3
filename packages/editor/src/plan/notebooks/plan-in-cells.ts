// Sends each change to a notebook either to its cells or to its JSON.

import { RefusalError } from "@spanedit/core/internal";
import { startsWithHeading } from "../../notebook/cell-view.js";
import { jsonFromCellsText } from "../../notebook/from-cells-text.js";
import { refusalWithHeadings } from "../../notebook/messages.js";
import { isNotebookPath } from "../../notebook/notebook.js";
import { changeInCells } from "../../notebook/translate.js";
import { toRefusal } from "../../support/errors.js";
import { isEdit, type ResolvedChange } from "../resolve.js";
import type { WorkingFile } from "../working-file.js";
import type { Workspace } from "../workspace.js";
import { isForJson } from "./for-json.js";
import { closeCells, openCells } from "./open-cells.js";

/**
 * Makes the file's document either its cells or its JSON, whichever `changes` are meant for, and
 * returns them translated for that document.
 */
async function routeToCellsOrJson<Resolved extends ResolvedChange>(
  workspace: Workspace,
  file: WorkingFile,
  changes: readonly Resolved[],
): Promise<readonly Resolved[]> {
  const view = openCells(workspace, file);
  if (!view) return changes;
  const translated: Resolved[] = [];
  for (const resolved of changes) {
    const { change } = resolved;
    const canEditCells = isEdit(change) || change.kind === "insert";
    if (!canEditCells || (await isForJson(workspace, file, view, change))) {
      await closeCells(workspace, file);
      return changes;
    }

    translated.push({ ...resolved, change: changeInCells(change, view) });
    resolved.review(
      view.headingDoubts(view.written(change.kind === "insert" ? change.text : change.newText)),
    );
  }
  return translated;
}

async function planInNotebook<Resolved extends ResolvedChange>(
  workspace: Workspace,
  first: Resolved,
  changes: readonly Resolved[],
  plan: (changes: readonly Resolved[]) => Promise<void>,
): Promise<void> {
  const { file } = await workspace.stateAt(first.at, first);
  const { change } = first;
  if (change.kind === "create" && !change.verbatim && startsWithHeading(change.text)) {
    if (file) await closeCells(workspace, file);
    const { json: text, doubts } = jsonFromCellsText(
      change.text,
      file?.document.wholeText("overwrite"),
    );
    first.review(doubts);
    return plan([{ ...first, change: { ...change, text } }]);
  }
  if (!file) return plan(changes);
  try {
    await plan(await routeToCellsOrJson(workspace, file, changes));
  } catch (thrown) {
    if (!file.cells) throw thrown;
    throw new RefusalError(refusalWithHeadings(toRefusal(thrown), file.cells.view));
  }
}

/** Plans `changes`, which are all of one file. If that is a notebook, they go to its cells. */
export async function planInCellsIfNotebook<Resolved extends ResolvedChange>(
  workspace: Workspace,
  changes: readonly Resolved[],
  plan: (changes: readonly Resolved[]) => Promise<void>,
): Promise<void> {
  const [first] = changes;
  if (!first) return;
  const source = workspace.paths.get(first.from.real)?.file;
  if (source && first.from !== first.at) await closeCells(workspace, source);
  await (isNotebookPath(first.at.real)
    ? planInNotebook(workspace, first, changes, plan)
    : plan(changes));
  const file = workspace.paths.get(first.to.real)?.file;
  if (file?.wantsFormat) file.lastChange = first;
}
