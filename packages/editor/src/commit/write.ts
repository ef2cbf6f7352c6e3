import type { Change } from "@spanedit/core";
import { throwRefusal } from "@spanedit/core/internal";
import type { Call } from "../call/call.js";
import type { ChangeSet } from "../plan/change-set.js";
import { asPlanned } from "../report/as-planned.js";
import { type FileReport, reportsOn, withoutUndo } from "../report/file-result.js";
import { undoChanges } from "../report/plan-and-undo.js";
import type { Transaction } from "../storage/storage.js";
import { stopIfAborted } from "../support/abort.js";
import { withErrorContext } from "../support/errors.js";
import type { Plan } from "../types/results.js";
import { operationsFor } from "./operations.js";
import { recordVersions } from "./record-versions.js";

export interface Written {
  readonly reports: readonly FileReport[];
  readonly undo: Change[];
}

/** Does both at once, so that hashing overlaps the disk's work. */
async function stageAndReport(
  { pacer }: Call,
  transaction: Transaction,
  changeSet: ChangeSet,
): Promise<FileReport[]> {
  const staging = transaction.stage(operationsFor(changeSet));
  // A streamed file is hashed as it is written, so there it is cheaper to wait.
  if (changeSet.files.some(({ isStreamed }) => isStreamed)) await staging;
  const reporting = reportsOn(changeSet, pacer);
  await Promise.allSettled([staging, reporting]);
  await staging;
  return reporting;
}

/** Locks keep other editors out, but not other programs. */
async function confirmUnchanged({ storage, pacer }: Call, { paths }: ChangeSet): Promise<void> {
  for (const { location, before, context } of paths.values()) {
    await pacer.checkpoint();
    await withErrorContext(context, async () => {
      const hasChanged = before ? before.hasChanged() : storage.open(location);
      if (!(await hasChanged)) return;
      throwRefusal(
        "STALE_CONTENT",
        "Another program changed the file just now. Read it again, then redo the change.",
      );
    });
  }
}

/** Writes all of a ChangeSet, or throws and leaves none. `plan` is what it must equal. */
export async function write(
  call: Call,
  transaction: Transaction,
  changeSet: ChangeSet,
  plan: Plan | undefined,
): Promise<Written> {
  const ownReports = await stageAndReport(call, transaction, changeSet);
  const reports = plan ? asPlanned(plan, ownReports) : ownReports;
  const undo = await undoChanges(changeSet, reports);
  await confirmUnchanged(call, changeSet);
  stopIfAborted(call.signal);
  const restyledPaths = await transaction.commit();

  // The batch has landed, so nothing from here on may throw.
  recordVersions(call, changeSet, reports);
  if (restyledPaths.size === 0) return { reports, undo };
  const withWarning = (report: FileReport): FileReport =>
    report.change.after && restyledPaths.has(report.change.after.location.real)
      ? withoutUndo(report, "the file system changed its text while saving it. Read it again")
      : report;
  return { reports: reports.map(withWarning), undo: [] };
}
