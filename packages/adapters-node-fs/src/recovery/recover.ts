import { makeRefusal } from "@spanedit/core/internal";
import { codeOf, commitFailure } from "@spanedit/editor/internal";
import { refuseJournal } from "../journal/format.js";
import { inspect } from "../journal/inspect.js";
import { type Journal, leadsToJournal } from "../journal/journal.js";
import { batchIdsAmong, clearBatch } from "../journal/steps.js";
import { takeBack } from "../journal/take-back.js";
import { isOwnerAlive } from "../locking/folder-lock.js";
import { IGNORE_FILE } from "../locking/ignore-file.js";
import { identityLockOf } from "../locking/lock-folders.js";
import { isLent, Locks } from "../locking/locks.js";
import { isOwnerName } from "../locking/owner.js";
import { ignoring } from "../system/calls.js";
import { disk } from "../system/disk.js";
import { forEachInParallel } from "../system/parallel.js";
import { pathInside } from "../system/paths.js";
import { checkComplete, findJournal } from "./find-journal.js";
import { type RecoveryScope, reportTakenBack } from "./scope.js";

/** Whether a lock folder with these names must be recovered before its file is written. */
export function needsRecovery(names: readonly string[]): boolean {
  return batchIdsAmong(names).length > 0;
}

async function lockBatch(locks: Locks, journal: Journal, scope: RecoveryScope): Promise<void> {
  await locks.acquire(journal.lockFolders, scope.signal).catch((thrown: unknown) => {
    if (codeOf(thrown) !== "ENOENT") throw thrown;
    refuseJournal(journal.file, "names a folder that is gone");
  });
  for (const folder of journal.lockFolders) locks.throwIfDenied(folder);
  const overwrites = journal.steps.filter(({ kind }) => kind === "overwrite");
  const identityLocks = await Promise.all(overwrites.map((step) => identityLockOf(step.path)));
  await locks.acquire(
    identityLocks.filter((folder) => folder !== undefined),
    scope.signal,
  );
}

async function takeBackBatch(journal: Journal, scope: RecoveryScope): Promise<void> {
  const locks = new Locks();
  try {
    await lockBatch(locks, journal, scope);
    const isStillInForce = (await inspect(journal.file)) !== undefined;
    if (!isStillInForce) return;
    await checkComplete(journal);
    const { kept, failures } = await takeBack(journal.steps);
    if (failures.length > 0) {
      const cause = makeRefusal("IO_ERROR", "An earlier batch was interrupted.");
      const unrestored = failures.map(({ step, problem }) => ({ path: step.path, problem }));
      throw commitFailure(cause, unrestored);
    }
    await journal.retire();
    const files = journal.steps.flatMap(({ kind, path }) => (kind === "makeFolder" ? [] : path));
    reportTakenBack(scope, files, kept);
    await forEachInParallel(locks.leftovers.keys(), (folder) =>
      clearBatch(journal.batchId, folder),
    );
  } finally {
    await locks.release();
  }
}

/**
 * Removes what finished batches have left in a lock folder. It stops at a journal that is in force,
 * and returns that journal.
 */
async function clearUpToJournal(
  folder: string,
  scope: RecoveryScope,
): Promise<Journal | undefined> {
  const locks = new Locks();
  try {
    // The lock's own folder may have been a new one, and be gone with its batch.
    await locks.acquire([folder], scope.signal).catch(ignoring("ENOENT"));
    locks.throwIfDenied(folder);
    const names = locks.leftovers.get(folder) ?? [];

    for (const batchId of batchIdsAmong(names)) {
      const journal = await findJournal(folder, batchId, names, scope);
      if (journal) return journal;
      await clearBatch(batchId, folder);
    }
    return undefined;
  } finally {
    await locks.release();
  }
}

/**
 * Waits for a lock folder's holder, takes back any batch that was interrupted there, and clears
 * it. The caller must hold no lock, since a batch's locks are taken in their own order.
 */
export async function recoverFolder(folder: string, scope: RecoveryScope): Promise<void> {
  let journal = await clearUpToJournal(folder, scope);
  while (journal) {
    await takeBackBatch(journal, scope);
    journal = await clearUpToJournal(folder, scope);
  }
}

/** A sentence that names the files of a lock folder that belong to no owner and to no batch. */
export function describeStrayFiles(names: readonly string[]): string | undefined {
  const strays = names.filter(
    (name) => name !== IGNORE_FILE && !isOwnerName(name) && !needsRecovery([name]),
  );
  if (strays.length === 0) return undefined;
  return `It holds files that no journal explains, which may be originals: ${strays.join(", ")}.`;
}

export function reportStrayFiles(
  scope: RecoveryScope,
  folder: string,
  names: readonly string[],
): void {
  const strays = describeStrayFiles(names);
  if (strays) scope.onStrayFiles?.(`${pathInside(scope.root, folder) ?? folder} stays. ${strays}`);
}

async function isDeserted(folder: string, names: readonly string[]): Promise<boolean> {
  for (const owner of names.filter(isOwnerName)) {
    if (await isOwnerAlive(folder, owner)) return false;
  }
  return true;
}

/**
 * Recovers those of `folders` that exist and need it, which is rare. It waits for a living batch
 * only while that batch is being written. Returns whether files or folders may have changed.
 */
export async function recoverAmong(
  folders: readonly string[],
  scope: RecoveryScope,
): Promise<boolean> {
  let hasWaited = false;
  for (const folder of folders) {
    if (isLent(folder) || !(await disk.statIfAny(folder).catch(() => undefined))) continue;
    const names = await disk.readdir(folder).catch(() => undefined);
    if (names && leadsToJournal(names)) {
      await recoverFolder(folder, scope);
      hasWaited = true;
    } else if (names && (await isDeserted(folder, names))) {
      // No file depends on this tidying.
      await recoverFolder(folder, scope).catch(() => undefined);
      reportStrayFiles(scope, folder, names);
    }
  }
  return hasWaited;
}
