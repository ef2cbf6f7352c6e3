import type { Change } from "@spanedit/core";
import { refuse } from "@spanedit/core/internal";
import { stopIfAborted } from "./abort.js";
import { commitSteps, confirmUnchanged, type StagedStep, stage } from "./commit.js";
import type { EditorContext } from "./context.js";
import { announceCommit } from "./listeners.js";
import type { ApplyOptions } from "./options.js";
import { type DescribedOutcome, describeAll, outcomesOf } from "./planning/outcomes.js";
import { planRequests } from "./planning/planner.js";
import { forwardChanges, undoChanges } from "./planning/replayable.js";
import { requestsFor } from "./planning/requests.js";
import type { Workspace } from "./planning/workspace.js";
import { refreshVersions } from "./refresh-versions.js";
import type { ApplyResult, Plan } from "./results.js";
import type { Transaction } from "./storage/storage.js";

/** Plans a batch without a lock, and writes nothing. `earlier` is the plan that it must equal. */
export async function planBatch(
  context: EditorContext,
  changes: readonly Change[],
  call: ApplyOptions,
  earlier?: Plan,
): Promise<Plan> {
  const workspace = await planRequests(context, await requestsFor(context, changes), call);
  const described = await describeAll(await outcomesOf(workspace));
  const outcomes = earlier ? withReportsOf(earlier, described) : described;
  const files = outcomes.map((outcome) => outcome.result);
  return { formatVersion: 1, files, changes: await forwardChanges(workspace, outcomes) };
}

/** A plan's changes know nothing of how they were matched, so its reports are carried over. */
function withReportsOf(plan: Plan, outcomes: readonly DescribedOutcome[]): DescribedOutcome[] {
  const matched = plan.files.flatMap(({ path, action, version, edits }) => {
    const outcome = outcomes.find(
      ({ result }) =>
        result.path === path && result.action === action && result.version === version,
    );
    return outcome ? [{ ...outcome, result: { ...outcome.result, edits } }] : [];
  });
  if (matched.length !== outcomes.length || matched.length !== plan.files.length) {
    refuse("INVALID_INPUT", "The plan's changes do not give the files that it shows. Plan again.");
  }
  return matched;
}

/** Stages a workspace and describes it: at once where that lets hashing overlap the disk's work. */
async function prepare(
  transaction: Transaction,
  workspace: Workspace,
): Promise<[StagedStep[], DescribedOutcome[]]> {
  const outcomes = await outcomesOf(workspace);
  const staging = stage(transaction, workspace, outcomes);
  // A streamed file is hashed as it is written, so there it is cheaper to wait.
  const isStreamed = outcomes.some((outcome) => outcome.content.text === undefined);
  const describing = isStreamed ? staging.then(() => describeAll(outcomes)) : describeAll(outcomes);
  await Promise.allSettled([staging, describing]);
  return [await staging, await describing];
}

/** Reads, plans and writes a batch under its locks, then tells the listeners. */
export async function writeBatch(
  context: EditorContext,
  changes: readonly Change[],
  call: ApplyOptions,
  plan?: Plan,
): Promise<ApplyResult> {
  const { storage, options } = context;
  const requests = await requestsFor(context, changes);
  const locations = requests.flatMap(({ at, to }) => (to ? [at, to] : [at]));
  const transaction = await storage.begin([...new Set(locations)], call.signal);
  let outcomes: DescribedOutcome[];
  let undo: Change[];
  try {
    const workspace = await planRequests(context, requests, call);
    const [steps, described] = await prepare(transaction, workspace);
    outcomes = plan ? withReportsOf(plan, described) : described;
    undo = await undoChanges(workspace, outcomes);
    await confirmUnchanged(storage, workspace);
    stopIfAborted(call.signal);
    await commitSteps(steps);
    refreshVersions(context, workspace, outcomes, call);
  } finally {
    await transaction.close();
  }
  const files = await announceCommit(options.listeners ?? [], outcomes, undo, call.signal);
  return { ok: true, files, undo };
}
