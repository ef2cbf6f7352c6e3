// An edit with `paths` is made in each of its files that has a match.

import type { EditChange } from "@spanedit/spans";
import { firstAnchorOf, placeEdit } from "@spanedit/spans/internal";
import { toRefusal, withErrorContext } from "../support/errors.js";
import { planEdit } from "./edit.js";
import { refuseAsUnmatched } from "./globs/files-to-search.js";
import { planInCellsIfNotebook } from "./notebooks/plan-in-cells.js";
import { isGlobEdit, type ResolvedChange, requireChangeable } from "./resolve.js";
import { type Editing, sourceFor } from "./span-edit.js";
import type { WorkingFile } from "./working-file.js";
import type { Workspace } from "./workspace.js";

function isPartOf(resolved: ResolvedChange | undefined, index?: number): resolved is Editing {
  return resolved !== undefined && resolved.index === index && isGlobEdit(resolved.change);
}

/**
 * Returns the resolved changes, one for each file, of the edit at `first`. There are none if that
 * edit has no `paths`.
 */
export function globEditAt(changes: readonly ResolvedChange[], first: number): Editing[] {
  const parts: Editing[] = [];
  let next = changes[first];
  while (isPartOf(next, changes[first]?.index)) {
    parts.push(next);
    next = changes[first + parts.length];
  }
  return parts;
}

/**
 * This runs before the guards, since a file without a match need not be writable or have been read.
 */
async function hasMatch(
  workspace: Workspace,
  file: WorkingFile,
  edit: EditChange,
): Promise<boolean> {
  try {
    await workspace.call.pacer.run(placeEdit(sourceFor(workspace, { file, allow: [] }), edit));
    return true;
  } catch (thrown) {
    const { code, field } = toRefusal(thrown);
    return code !== "NOT_FOUND" || (field !== "within" && field !== firstAnchorOf(edit)[0]);
  }
}

export async function planGlobEdit(workspace: Workspace, parts: readonly Editing[]): Promise<void> {
  // Hard links give one file several names.
  const edited = new Set<WorkingFile>();
  for (const part of parts) {
    await workspace.call.pacer.checkpoint();
    await withErrorContext({ path: part.change.path }, () =>
      planInCellsIfNotebook(workspace, [part], async ([translated = part]) => {
        const { file } = await workspace.stateAt(part.at, part);
        if (!file || edited.has(file) || !(await hasMatch(workspace, file, translated.change))) {
          return;
        }
        await requireChangeable(workspace.call, part.at, part.change);
        edited.add(file);
        await planEdit(workspace, translated);
      }),
    );
  }
  if (edited.size === 0 && parts[0]) refuseAsUnmatched(parts[0].change);
}
