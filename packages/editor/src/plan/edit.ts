import { isRefusal, placeOf, RefusalError } from "@spanedit/core/internal";
import type { EditChange } from "@spanedit/spans";
import { isPlainEdit, toWrite } from "@spanedit/spans/internal";
import { guardedFile } from "./guards.js";
import { planPatch } from "./patch/patch.js";
import type { ResolvedChange } from "./resolve.js";
import { planSpanEdit } from "./span-edit.js";
import { pin } from "./staleness.js";
import { changedMatchDoubts } from "./unseen.js";
import type { Workspace } from "./workspace.js";

export async function planEdit(
  workspace: Workspace,
  resolved: ResolvedChange<EditChange>,
): Promise<void> {
  const { change, at } = resolved;
  if (change.hint) return planPatch(workspace, [resolved]);
  if (!isPlainEdit(change)) return planSpanEdit(workspace, resolved);
  const { file } = await guardedFile(workspace, resolved);
  const { document } = file;
  const { stack } = workspace.call.options;
  await workspace.prepareSearches(file, at);
  const placed = await workspace.call.pacer.run(
    document.find(toWrite(change, resolved.allow), stack),
  );
  if (isRefusal(placed)) throw new RefusalError(placed);
  const { strategy, splices, first } = placed;
  const warnings = resolved.review([
    ...placed.remarks,
    ...changedMatchDoubts(workspace.call, file, change, placeOf(first)),
  ]);
  pin(file, placeOf(first));
  file.edits.push({ strategy, line: document.lineOf(first), count: splices.length, warnings });
  document.splice(splices);
  file.wantsFormat = true;
}
