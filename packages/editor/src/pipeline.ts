// Takes changes to the disk in five stages: resolve, plan, approve, write and notify.

import { makeRefusal, messageOf, RefusalError, throwRefusal } from "@spanedit/core/internal";
import type { Change, SpanChange } from "@spanedit/spans";
import type { Call } from "./call/call.js";
import { announceCommit, type Written } from "./commit/notify.js";
import { write } from "./commit/write.js";
import { checkPlan, type MergeablePlan } from "./input/plan.js";
import { planChanges } from "./plan/planner.js";
import { locationsOf, type ResolvedBatch, resolveChanges } from "./plan/resolve.js";
import { isShortened } from "./report/diff.js";
import { reportsOn } from "./report/file-result.js";
import { forwardChanges, mergeDataOf } from "./report/plan-and-undo.js";
import { reportsAsPlanned } from "./report/planned-reports.js";
import { untilAborted } from "./support/abort.js";
import { throwIfRefused, toRefusal } from "./support/errors.js";
import type { ApplyResult, Plan } from "./types/results.js";

/** Nobody is asked to approve what they cannot see. The text of a deleted file need not be shown. */
function requireWhollyShown({ files }: Plan): void {
  const file = files.find(({ action, diff }) => action !== "deleted" && isShortened(diff));
  if (!file) return;
  throwRefusal(
    "LIMIT_EXCEEDED",
    "This change is too large to show for approval. Send it in parts.",
    { path: file.path },
  );
}

/**
 * Plans a batch without a lock, and writes nothing. If `earlier` is given, the result must equal
 * that plan.
 */
export async function planBatch(
  call: Call,
  changes: readonly (Change | SpanChange)[],
  earlier?: Plan,
  isDryRun = false,
): Promise<MergeablePlan> {
  const resolved = await resolveChanges(call, changes);
  await call.storage.recover(locationsOf(resolved));
  const changeSet = await planChanges(call, resolved, earlier);
  const reports = await reportsOn(changeSet, call, !isDryRun);
  const files = (earlier ? reportsAsPlanned(earlier, reports) : reports).map(
    ({ result }) => result,
  );
  const plan: Plan = { formatVersion: 1, files, changes: await forwardChanges(changeSet) };
  if (call.purpose !== "approval") return plan;
  if (!isDryRun) requireWhollyShown(plan);
  return { ...plan, merge: await mergeDataOf(changeSet, call.pacer) };
}

/** A folder stays when its last file goes, and may then stand where an undo has a file to put back. */
async function clearEmptyFolders({ storage }: Call, { changes }: ResolvedBatch): Promise<void> {
  for (const { change, to } of changes) {
    if (change.kind === "create" || change.kind === "move") await storage.removeEmptyFolder(to);
  }
}

/** Reads, plans and writes a batch under its locks, and then tells the listeners. */
async function writeBatch(
  call: Call,
  changes: readonly (Change | SpanChange)[],
  plan?: Plan,
): Promise<ApplyResult> {
  const resolved = await resolveChanges(call, changes);
  // A batch that is refused already is planned only to name its other faults, and needs no lock.
  if (!resolved.faults.isEmpty) await planChanges(call, resolved);
  if (call.purpose === "undo" || call.purpose === "retraction")
    await clearEmptyFolders(call, resolved);
  const transaction = await call.storage.begin(locationsOf(resolved));
  let written: Written;
  try {
    const changeSet = await planChanges(call, resolved, plan);
    written = await write(call, transaction, changeSet, plan);
  } finally {
    await transaction.close();
  }
  if (written.planId !== undefined) call.conversation.markCommitted(written.planId);
  if (call.isForModel) call.conversation.undos?.push(written.undo);
  call.turn?.end();
  const files = await announceCommit(call, written).catch(() =>
    written.reports.map(({ result }) => result),
  );
  return { ok: true, files, undo: written.undo };
}

function dryRunResultOf({ files }: Plan): ApplyResult {
  return { ok: true, files, undo: [], dryRun: true };
}

async function requireApproval(
  { options, gate, signal, conversation }: Call,
  plan: Plan,
): Promise<void> {
  requireWhollyShown(plan);
  // A person may take long, and may make changes of their own meanwhile.
  if (!gate?.approve) conversation.turns.letLaterCallsPass();
  const approver = gate?.approve ? gate : options;
  const ask = async (): Promise<unknown> => approver.approve?.(structuredClone(plan));
  const answer = await untilAborted(ask().catch(messageOf), signal);
  if (answer === true) return;
  const reason = typeof answer === "string" && answer !== "" ? `: ${answer}` : ".";
  throwRefusal("REJECTED", `The change was not approved${reason}`);
}

export async function commitPlan(
  call: Call,
  plan: MergeablePlan,
  isDryRun: boolean,
): Promise<ApplyResult> {
  throwIfRefused(checkPlan(plan));
  const merge = call.purpose === "approval" ? plan.merge : undefined;
  if (merge && call.conversation.hasCommitted(merge.id)) {
    throwRefusal("STALE_CONTENT", "This change has been made already, and is not made twice.");
  }
  const { changes } = plan;
  call.isCommittingPlan = true;
  try {
    // The plan of a tool's dry run has said that nothing will be written.
    if (isDryRun || Reflect.get(plan, "dryRun") === true)
      return dryRunResultOf(await planBatch(call, changes, plan, true));
    return await writeBatch(call, changes, plan);
  } catch (thrown) {
    // An index into the plan's own changes would mean nothing to the caller.
    const { index: _index, others: _others, ...reason } = toRefusal(thrown);
    const cameOrWent = reason.code === "FILE_EXISTS" || reason.code === "FILE_NOT_FOUND";
    const message = "The file was created or removed after the change was planned. Plan it again.";
    throw new RefusalError(
      cameOrWent ? { ...reason, ...makeRefusal("STALE_CONTENT", message) } : reason,
    );
  }
}

export async function applyChanges(
  call: Call,
  changes: readonly (Change | SpanChange)[],
  isDryRun: boolean,
): Promise<ApplyResult> {
  if (isDryRun) return dryRunResultOf(await planBatch(call, changes, undefined, true));
  const needsApproval = (call.gate?.approve ?? call.options.approve) && call.purpose !== "undo";
  if (!needsApproval) return writeBatch(call, changes);
  const plan = await planBatch(call, changes);
  await requireApproval(call, plan);
  return commitPlan(call, plan, false);
}
