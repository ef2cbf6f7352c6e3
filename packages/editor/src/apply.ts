// The ways from changes to the disk: directly, or by a plan that is previewed, approved or stored.

import type { Change, Refusal } from "@spanedit/core";
import { invalidField, messageOf, RefusalError, refusal, refuse } from "@spanedit/core/internal";
import { untilAborted } from "./abort.js";
import { planBatch, writeBatch } from "./batch.js";
import { checkApplyOptions } from "./check-options.js";
import type { EditorContext } from "./context.js";
import { refusalOf, throwIfRefused } from "./errors.js";
import type { ApplyOptions } from "./options.js";
import type { ApplyResult, Plan, PlanResult } from "./results.js";

function checkPlan(plan: Plan): Refusal | undefined {
  if (typeof plan?.formatVersion === "number" && plan.formatVersion !== 1) {
    return invalidField("plan", `has format ${plan.formatVersion}. Upgrade spanedit to commit it.`);
  }
  const isPlan =
    plan?.formatVersion === 1 &&
    Array.isArray(plan.changes) &&
    Array.isArray(plan.files) &&
    plan.files.every((file) => Array.isArray(file?.edits));
  return isPlan ? undefined : invalidField("plan", "must be the `plan` that plan() returned.");
}

export async function planChanges(
  context: EditorContext,
  changes: readonly Change[],
  call: ApplyOptions,
): Promise<PlanResult> {
  throwIfRefused(checkApplyOptions(call));
  return { ok: true, plan: await planBatch(context, changes, call) };
}

function previewOf({ files }: Plan): ApplyResult {
  return { ok: true, files, undo: [], dryRun: true };
}

export async function commitPlan(
  context: EditorContext,
  plan: Plan,
  call: ApplyOptions,
): Promise<ApplyResult> {
  throwIfRefused(checkPlan(plan));
  try {
    if (!call.dryRun) return await writeBatch(context, plan.changes, call, plan);
    return previewOf(await planBatch(context, plan.changes, call, plan));
  } catch (thrown) {
    // An index into the plan's own changes would mean nothing to the caller.
    const { index: _, ...reason } = refusalOf(thrown);
    const cameOrWent = reason.code === "FILE_EXISTS" || reason.code === "FILE_NOT_FOUND";
    const message = "The file was created or removed after the change was planned. Plan it again.";
    throw new RefusalError(
      cameOrWent ? { ...reason, ...refusal("STALE_CONTENT", message) } : reason,
    );
  }
}

export async function applyChanges(
  context: EditorContext,
  changes: readonly Change[],
  call: ApplyOptions,
): Promise<ApplyResult> {
  const { approve } = context.options;
  if (!approve && !call.dryRun) return writeBatch(context, changes, call);
  const plan = await planBatch(context, changes, call);
  if (call.dryRun) return previewOf(plan);

  const ask = async (): Promise<unknown> => approve?.(structuredClone(plan));
  const answer = await untilAborted(ask().catch(messageOf), call.signal);
  if (answer !== true) {
    const reason = typeof answer === "string" && answer !== "" ? `: ${answer}` : ".";
    refuse("REJECTED", `The change was not approved${reason}`);
  }
  return commitPlan(context, plan, call);
}
