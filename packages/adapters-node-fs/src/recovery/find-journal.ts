// Decides whether a journal may be acted on. Nothing here changes a file.

import path from "node:path";
import { isLockFolderName } from "@spanedit/editor/internal";
import { readPointer, readSteps, refuseJournal } from "../journal/format.js";
import { inspect, isAsLeftBy } from "../journal/inspect.js";
import { Journal, journalIn, pointerIn } from "../journal/journal.js";
import { hasBackup, type PlacedStep, placeSteps } from "../journal/steps.js";
import { ignoring } from "../system/calls.js";
import { pathInside, realPathOf } from "../system/paths.js";
import type { RecoveryScope } from "./scope.js";

const LEADS_OUTSIDE = "leads outside the root (run spanedit recover on a folder that holds it all)";

function rootsOf({ root, extraRoots }: RecoveryScope): string[] {
  return [root, ...extraRoots];
}

function isAllowed(target: string, scope: RecoveryScope): boolean {
  return !scope.isConfined || rootsOf(scope).some((root) => pathInside(root, target) !== undefined);
}

async function checkPaths({ steps, file }: Journal, scope: RecoveryScope): Promise<void> {
  for (const step of steps) {
    // A batch may make the root itself.
    const holds = (root: string): boolean => pathInside(step.path, root) !== undefined;
    const makesRoot = step.kind === "makeFolder" && rootsOf(scope).some(holds);
    if (!makesRoot && !isAllowed(step.path, scope)) refuseJournal(file, LEADS_OUTSIDE);
  }
  for (const folder of new Set(steps.map((step) => path.dirname(step.path)))) {
    if ((await realPathOf(folder)) !== folder) {
      refuseJournal(file, `names ${folder}, which now leads through a symbolic link`);
    }
  }
}

/**
 * The journal of a batch that has left `names` in a lock folder, if it is in force. The caller
 * holds that lock, so the batch is over: a journal that is not in force now never will be.
 */
export async function findJournal(
  lockFolder: string,
  batchId: string,
  names: readonly string[],
  scope: RecoveryScope,
): Promise<Journal | undefined> {
  const pointer = pointerIn(lockFolder, batchId);
  const folder = names.includes(path.basename(pointer)) ? await readPointer(pointer) : lockFolder;
  if (!isLockFolderName(path.basename(folder))) refuseJournal(pointer, "is damaged");
  const file = journalIn(folder, batchId);
  const isInForce = (await inspect(file)) !== undefined;
  if (folder !== lockFolder && !isAllowed(folder, scope)) {
    // A journal outside the root may be invisible from here, as in a container, so its absence is
    // no reason to remove a backup.
    const hasBackups = names.some((name) => name.startsWith(batchId) && name.endsWith(".before"));
    if (isInForce || hasBackups) refuseJournal(pointer, LEADS_OUTSIDE);
  }
  // Another process may finish the recovery at any moment.
  const steps = isInForce ? await readSteps(file).catch(ignoring("ENOENT")) : undefined;
  if (!steps) return undefined;
  const journal = new Journal(batchId, placeSteps(batchId, steps), folder);
  if (!journal.lockFolders.includes(folder)) refuseJournal(file, "is damaged");
  await checkPaths(journal, scope);
  return journal;
}

async function checkBackup(step: PlacedStep): Promise<void> {
  const backup = await inspect(step.backup);
  if (backup && !backup.isFile) refuseJournal(step.backup, "is damaged");
  // A backup with other hard links may have been edited through one of them, so its version proves
  // nothing.
  if (backup?.hasOtherLinks || step.before === undefined) return;
  if ((await backup?.version()) === step.before || step.before === step.after) return;
  const isNeeded = await isAsLeftBy(step, await inspect(step.path));
  if (isNeeded) refuseJournal(step.backup, backup ? "is damaged" : "is missing");
}

/** Without all its parts, taking a batch back could remove the only copy of a moved file. */
export async function checkComplete(journal: Journal): Promise<void> {
  for (const folder of journal.lockFolders) {
    const pointer = pointerIn(folder, journal.batchId);
    if (folder !== journal.folder && !(await inspect(pointer))) {
      refuseJournal(pointer, "is missing");
    }
  }
  for (const step of journal.steps.filter(hasBackup)) await checkBackup(step);
}
