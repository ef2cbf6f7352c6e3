import { throwRefusal } from "@spanedit/core/internal";
import type { Call } from "../call/call.js";
import type { MergeablePlan } from "../input/plan.js";
import type { ChangeSet, Creation, Update } from "../plan/change-set.js";
import { type FileReport, reportsOn, withoutUndo } from "../report/file-result.js";
import { undoChanges } from "../report/plan-and-undo.js";
import { reportsAsPlanned } from "../report/planned-reports.js";
import type { Operation, Put, Transaction } from "../storage/storage.js";
import { stopIfAborted } from "../support/abort.js";
import { withErrorContext } from "../support/errors.js";
import { forEachAtOnce } from "../support/parallel.js";
import { hasLookers, letListenersLookAhead } from "./look-ahead.js";
import { committedFile, type Written } from "./notify.js";
import { recordVersions } from "./record-versions.js";

function put({ paths }: ChangeSet, change: Creation | Update, path: string): Put {
  const { before, after, context } = change;
  const { content, encoding, mode } = after.file;
  const source = before && { path: before.location.real, file: before.file };
  const previous = paths.get(path)?.before;
  return { kind: "put", path, context, content, encoding, mode, previous, source };
}

function moveOperations(changeSet: ChangeSet, file: Update): Operation[] {
  if (!file.isCaseOnlyRename) return [put(changeSet, file, file.after.location.real)];
  const path = file.before.location.real;
  const to = file.after.location.absolute;
  const rename: Operation = { kind: "rename", path, to, context: file.context };
  const isChanged = file.splices.length > 0 || file.after.file.mode !== file.before.file.mode;
  return isChanged ? [put(changeSet, file, path), rename] : [rename];
}

/**
 * The order is chosen for a file system without a journal. A moved file reaches its new name before
 * its old name is reused. Creations come late, since they may be impossible to take back, and
 * removals come last.
 */
function operationsFor(changeSet: ChangeSet): Operation[] {
  const { files, renames, paths } = changeSet;
  const putsFor = (action: "edited" | "created"): Put[] =>
    files.flatMap((change) =>
      change.action === action ? put(changeSet, change, change.after.location.real) : [],
    );
  const moves = renames.flatMap(({ file, to }) =>
    to === "spare" ? [] : moveOperations(changeSet, file),
  );
  const removals = [...paths].flatMap(([path, { before, holdsFileAfter, context }]): Operation[] =>
    before && !holdsFileAfter ? [{ kind: "remove", path, context, previous: before }] : [],
  );
  return [...putsFor("edited"), ...moves, ...putsFor("created"), ...removals];
}

/**
 * Stages the writes and builds the reports at the same time, so that hashing and comparing overlap the disk's
 * work.
 */
async function stageAndReport(
  call: Call,
  transaction: Transaction,
  changeSet: ChangeSet,
): Promise<FileReport[]> {
  const staging = transaction.stage(operationsFor(changeSet));
  // A streamed file is hashed as it is written, so there it is cheaper to wait.
  if (changeSet.files.some(({ isStreamed }) => isStreamed)) await staging;
  const reporting = Promise.resolve(transaction.untilWaiting?.()).then(() =>
    reportsOn(changeSet, call),
  );
  await Promise.allSettled([staging, reporting]);
  await staging;
  return reporting;
}

/** Locks keep other editors out, but not other programs. */
async function confirmUnchanged({ storage, pacer }: Call, { paths }: ChangeSet): Promise<void> {
  await forEachAtOnce(paths.values(), storage.width, async ({ location, before, context }) => {
    await pacer.checkpoint();
    await withErrorContext(context, async () => {
      const hasChanged = before ? before.hasChanged() : storage.open(location);
      if (!(await hasChanged)) return;
      throwRefusal(
        "STALE_CONTENT",
        "Another program changed the file just now. Read it again, then redo the change.",
      );
    });
  });
}

/**
 * Writes all of a ChangeSet, or throws and writes nothing. If `plan` is given, the result must
 * equal it.
 */
export async function write(
  call: Call,
  transaction: Transaction,
  changeSet: ChangeSet,
  plan: MergeablePlan | undefined,
): Promise<Written> {
  // A listener may run a build as it looks ahead. A file that was staged before that would be older
  // than the build, and tools such as cargo and make would never see the change.
  const stagesLate = hasLookers(call);
  const ownReports = await (stagesLate
    ? reportsOn(changeSet, call)
    : stageAndReport(call, transaction, changeSet));
  const reports = plan ? reportsAsPlanned(plan, ownReports) : ownReports;
  const undo = await undoChanges(changeSet, reports);
  const files = call.options.listeners?.length ? reports.map(committedFile) : [];
  if (stagesLate) {
    await letListenersLookAhead(call, files);
    await transaction.stage(operationsFor(changeSet));
  }
  await confirmUnchanged(call, changeSet);
  stopIfAborted(call.signal);
  const restyledPaths = await transaction.commit();

  // The batch has landed, so nothing from here on may throw.
  await recordVersions(call, changeSet, reports);
  const planId = plan?.merge?.id;
  if (restyledPaths.size === 0) return { reports, undo, files, planId };
  const withWarning = (report: FileReport): FileReport =>
    report.change.after && restyledPaths.has(report.change.after.location.real)
      ? withoutUndo(report, "the file system changed its text while saving it. Read it again")
      : report;
  const warned = reports.map(withWarning);
  return { reports: warned, undo: [], files: warned.map(committedFile), planId };
}
