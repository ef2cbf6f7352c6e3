import type { EditChange, Warning } from "@spanedit/core";
import { isRefusal, RefusalError } from "@spanedit/core/internal";
import { guardedFile, refuseAsStale } from "./guards.js";
import { placeWithHint } from "./hints.js";
import type { ResolvedChange } from "./resolve.js";
import type { Workspace } from "./workspace.js";

const REMATCHED: Warning = {
  code: "STALE_REMATCHED",
  message:
    "The file had changed since it was read. oldText still matched one place exactly, so the " +
    "edit was applied. Read the file to see the other changes.",
};

export async function planEdit(
  workspace: Workspace,
  resolved: ResolvedChange<EditChange>,
): Promise<void> {
  const { file, isStale } = await guardedFile(workspace, resolved);
  const { document } = file;
  const { stack, strictStack } = workspace.call.options;
  const stacks = { stack: isStale ? strictStack : stack, strictStack };
  const placed = await placeWithHint(document, resolved.change, stacks);
  if (isRefusal(placed)) {
    if (isStale) refuseAsStale();
    throw new RefusalError(placed);
  }
  const { strategy, splices, first } = placed;
  const warnings = isStale ? [...placed.warnings, REMATCHED] : placed.warnings;
  file.edits.push({ strategy, line: document.lineOf(first), count: splices.length, warnings });
  document.splice(splices);
  file.wantsFormat = true;
}
