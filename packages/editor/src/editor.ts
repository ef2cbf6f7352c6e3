import type { Change, Failure, Refusal } from "@spanedit/core";
import {
  failure,
  invalidField,
  messageOf,
  RefusalError,
  refusal,
  refuse,
} from "@spanedit/core/internal";
import { untilAborted } from "./abort.js";
import { planBatch, writeBatch } from "./batch.js";
import { checkOptional, checkPath } from "./check-change.js";
import { concerning, refusalOf, throwIfRefused } from "./errors.js";
import { announceRefusal } from "./listeners.js";
import type { ApplyOptions, CallOptions, EditorOptions, ReadOptions } from "./options.js";
import { read } from "./read.js";
import type { ApplyResult, ListResult, Plan, PlanResult, ReadResult } from "./results.js";
import { Workplace } from "./workplace.js";

/** No method throws or rejects: success means it is on disk, and failure that nothing changed. */
export interface Editor {
  /** Also records the file's version, so that a later edit notices if the file has changed. */
  read(path: string, options?: ReadOptions): Promise<ReadResult>;
  /** The sorted names in a folder. Those of folders end in "/". */
  list(path: string): Promise<ListResult>;
  /** Works out what `changes` would do, and writes nothing. */
  plan(changes: readonly Change[], options?: CallOptions): Promise<PlanResult>;
  /** Writes a plan, unless one of its files has changed. It does not ask `approve`. */
  commit(plan: Plan, options?: CallOptions): Promise<ApplyResult>;
  /** Plans, asks `approve` and commits: any number of files, all or nothing. */
  apply(changes: readonly Change[], options?: ApplyOptions): Promise<ApplyResult>;
  /** `apply` of one change. */
  edit(change: Change, options?: ApplyOptions): Promise<ApplyResult>;
}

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

async function commitPlan(
  workplace: Workplace,
  plan: Plan,
  call: ApplyOptions,
): Promise<ApplyResult> {
  throwIfRefused(checkPlan(plan));
  try {
    return await writeBatch(workplace, plan.changes, call, plan);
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

async function applyChanges(
  workplace: Workplace,
  changes: readonly Change[],
  call: ApplyOptions,
): Promise<ApplyResult> {
  const { approve } = workplace.options;
  throwIfRefused(checkOptional("dryRun", call.dryRun, "boolean"));
  if (!approve && !call.dryRun) return writeBatch(workplace, changes, call);
  const plan = await planBatch(workplace, changes, call);
  if (call.dryRun) return { ok: true, files: plan.files, undo: [], dryRun: true };

  const ask = async (): Promise<unknown> => approve?.(structuredClone(plan));
  const answer = await untilAborted(ask().catch(messageOf), call.signal);
  if (answer !== true) {
    const reason = typeof answer === "string" && answer !== "" ? `: ${answer}` : ".";
    refuse("REJECTED", `The change was not approved${reason}`);
  }
  return commitPlan(workplace, plan, call);
}

function asFailure(thrown: unknown): Failure {
  return failure(refusalOf(thrown));
}

/** Throws a TypeError for options that cannot work. */
export function createEditor(options: EditorOptions): Editor {
  const workplace = new Workplace(options);
  const announced = (thrown: unknown): Failure => {
    const failed = asFailure(thrown);
    announceRefusal(options.listeners ?? [], failed.error);
    return failed;
  };
  const about = <Result>(path: string, work: () => Promise<Result>): Promise<Result | Failure> =>
    concerning(typeof path === "string" ? { path } : {}, work).catch(asFailure);

  const apply: Editor["apply"] = (changes, call) =>
    applyChanges(workplace, changes, call ?? {}).catch(call?.dryRun ? asFailure : announced);
  return {
    apply,
    edit: (change, call) => apply([change], call),
    commit: (plan, call) => commitPlan(workplace, plan, call ?? {}).catch(announced),
    plan: (changes, call) =>
      planBatch(workplace, changes, call ?? {}).then((plan) => ({ ok: true, plan }), asFailure),
    read: (path, call) => about(path, () => read(workplace, path, call ?? {})),
    list: (path) =>
      about(path, async (): Promise<ListResult> => {
        throwIfRefused(checkPath("path", path));
        const names = await workplace.storage.list(await workplace.locate(path));
        return { ok: true, names: names.toSorted() };
      }),
  };
}
