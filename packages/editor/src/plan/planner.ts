import type { ChangeKind, ChangeOf } from "@spanedit/spans/internal";
import type { Call } from "../call/call.js";
import type { MergeablePlan } from "../input/plan.js";
import { throwIfRefused, toRefusal, withErrorContext } from "../support/errors.js";
import type { ChangeSet } from "./change-set.js";
import { checkFile, mayBelongToUndo } from "./checks.js";
import { planCreate } from "./create.js";
import { planEdit } from "./edit.js";
import { planDelete, planMove } from "./file-changes.js";
import { formatFile } from "./format.js";
import { globEditAt, planGlobEdit } from "./glob-edit.js";
import { planInsert } from "./insert.js";
import { netEffectOf } from "./net-effect.js";
import { finishNotebook } from "./notebooks/open-cells.js";
import { planInCellsIfNotebook } from "./notebooks/plan-in-cells.js";
import { patchAt } from "./patch/hunk.js";
import { planPatch } from "./patch/patch.js";
import { attempt, type ResolvedBatch, type ResolvedChange } from "./resolve.js";
import { planSplice } from "./splice.js";
import { carryOver, refuseAsStale, seeksNewText } from "./staleness.js";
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

/** A text that is not in the file as it was read may be in the file as it is. */
async function blamingStaleness(
  { call, paths }: Workspace,
  { at, to, change }: ResolvedChange,
  planning: Promise<void>,
): Promise<void> {
  try {
    await planning;
  } catch (thrown) {
    const { code, path = at.asGiven } = toRefusal(thrown);
    const file = paths.get((path === to.asGiven ? to : at).real)?.file;
    if (code !== "NOT_FOUND" || !file?.asSeen || !seeksNewText(file, change)) throw thrown;
    await withErrorContext({ path }, () => refuseAsStale(call, file, file.asSeen?.version));
  }
}

export async function makeChanges(
  workspace: Workspace,
  { changes, faults }: ResolvedBatch,
): Promise<void> {
  let nextPosition = 0;
  for (const [position, resolved] of changes.entries()) {
    const { change, index } = resolved;
    if (position < nextPosition) continue;
    await workspace.call.pacer.checkpoint();
    const hunks = patchAt(changes, position);
    const globbed = globEditAt(changes, position);
    nextPosition = position + hunks.length + globbed.length;
    const context = globbed.length > 0 ? { index } : { path: change.path, index };
    const plan = (): Promise<void> => {
      if (hunks.length > 0) {
        return planInCellsIfNotebook(workspace, hunks, (all) => planPatch(workspace, all));
      }
      if (globbed.length > 0) return planGlobEdit(workspace, globbed);
      return planInCellsIfNotebook(workspace, [resolved], ([one = resolved]) =>
        planAs(change.kind ?? "edit", workspace, one),
      );
    };
    await attempt(faults, change, context, () => blamingStaleness(workspace, resolved, plan()));
  }
}

/**
 * Makes a batch's changes in memory, and returns their net effect. It never writes. `plan` is
 * the plan that the changes come from, if any, in which case the host's checks have seen them already.
 */
export async function planChanges(
  call: Call,
  batch: ResolvedBatch,
  plan?: MergeablePlan,
): Promise<ChangeSet> {
  const isPlanned = plan !== undefined;
  const mergeBases = call.purpose === "approval" ? plan?.merge?.bases : undefined;
  const workspace = new Workspace(call, batch.changes, mergeBases);
  await workspace.openAhead(batch.changes);
  await makeChanges(workspace, batch);
  for (const file of workspace.files) {
    await withErrorContext(contextOf(file), () => finishNotebook(workspace, file));
  }
  throwIfRefused(batch.faults.refusal);
  for (const file of workspace.files.filter(({ asSeen }) => asSeen)) {
    const own = batch.changes
      .filter(({ at }) => at.real === file.origin?.location.real)
      .map(({ change }) => change);
    await withErrorContext(contextOf(file), () => carryOver(call, file, own));
  }
  const mayBeUndo =
    !isPlanned && !call.isForModel && batch.changes.every(({ change }) => mayBelongToUndo(change));
  for (const file of workspace.files) {
    await call.pacer.checkpoint();
    await withErrorContext(contextOf(file), async () => {
      if (!file.isDeleted) await call.pacer.run(file.breakGuard.check());
      await formatFile(file, call);
      if (!isPlanned || file.merge) await checkFile(file, call, !mayBeUndo);
    });
  }
  return netEffectOf(workspace, call.pacer);
}
