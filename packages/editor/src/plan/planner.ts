import type { ChangeKind, ChangeOf } from "@spanedit/core/internal";
import type { Call } from "../call/call.js";
import { withErrorContext } from "../support/errors.js";
import type { ChangeSet } from "./change-set.js";
import { planCreate } from "./create.js";
import { planEdit } from "./edit.js";
import { planDelete, planMove } from "./file-changes.js";
import { formatFile } from "./format.js";
import { planInsert } from "./insert.js";
import { netEffectOf } from "./net-effect.js";
import { patchAt } from "./patch/hunk.js";
import { planPatch } from "./patch/patch.js";
import type { ResolvedChange } from "./resolve.js";
import { planSplice } from "./splice.js";
import { contextOf, Workspace } from "./workspace.js";

type Planners = {
  readonly [Kind in ChangeKind]: (
    workspace: Workspace,
    resolved: ResolvedChange<ChangeOf<Kind>>,
  ) => Promise<void>;
};

const PLANNERS: Planners = {
  edit: planEdit,
  create: planCreate,
  insert: planInsert,
  delete: planDelete,
  move: planMove,
  splice: planSplice,
};

function planAs<Kind extends ChangeKind>(
  kind: Kind,
  workspace: Workspace,
  resolved: ResolvedChange<ChangeOf<Kind>>,
): Promise<void> {
  return PLANNERS[kind](workspace, resolved);
}

/** Makes a batch's changes in memory, and says what they come to. It never writes. */
export async function planChanges(
  call: Call,
  changes: readonly ResolvedChange[],
): Promise<ChangeSet> {
  const workspace = new Workspace(call, changes);
  let nextIndex = 0;
  for (const resolved of changes) {
    const { change, index } = resolved;
    if (index < nextIndex) continue;
    await call.pacer.checkpoint();
    const hunks = patchAt(changes, index);
    nextIndex = index + hunks.length;
    await withErrorContext({ path: change.path, index }, () =>
      hunks.length > 0
        ? planPatch(workspace, hunks)
        : planAs(change.kind ?? "edit", workspace, resolved),
    );
  }
  for (const file of workspace.files) {
    await call.pacer.checkpoint();
    await withErrorContext(contextOf(file), () => formatFile(file, call));
  }
  return netEffectOf(workspace, call.pacer);
}
