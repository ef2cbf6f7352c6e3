import fs from "node:fs/promises";
import path from "node:path";
import { isLockFolderName, stopIfAborted, toRefusal } from "@spanedit/editor/internal";
import { IGNORE_FILE } from "../locking/ignore-file.js";
import { ignoring } from "../system/calls.js";
import { realPathOf } from "../system/paths.js";
import { describeStrayFiles, recoverFolder } from "./recover.js";
import type { RecoveryScope, TakenBack } from "./scope.js";

/** Its paths start from the root. */
export interface TreeRecovery {
  readonly takenBack: TakenBack[];
  /** The lock folders that are gone. */
  readonly cleared: string[];
  /** The lock folders that had to stay, and why. */
  readonly left: { readonly folder: string; readonly reason: string }[];
}

/** Follows no symbolic link, and passes over folders that it may not read. */
async function lockFoldersUnder(root: string, signal: AbortSignal | undefined): Promise<string[]> {
  const found: string[] = [];
  const folders = [root];
  for (const folder of folders) {
    stopIfAborted(signal);
    const listing = fs.readdir(folder, { withFileTypes: true });
    for (const entry of (await listing.catch(ignoring("ENOENT", "EACCES", "EPERM"))) ?? []) {
      if (!entry.isDirectory()) continue;
      (isLockFolderName(entry.name) ? found : folders).push(path.join(folder, entry.name));
    }
  }
  // The deepest come first, since one may stand in a new folder that a batch above must remove.
  return found.reverse();
}

/** The recovery that made such a folder has named it, and only a person may remove it. */
async function onlyKeepsAnOriginal(folder: string): Promise<boolean> {
  const names = (await fs.readdir(folder).catch(() => [])).filter((name) => name !== IGNORE_FILE);
  return names.length === 1 && names.every((name) => name.includes(".original-"));
}

/** Why the folder has to stay, if it has to. */
async function recoverOrExplain(folder: string, scope: RecoveryScope): Promise<string | undefined> {
  const list = async (): Promise<string[] | undefined> =>
    fs.readdir(folder).catch(ignoring("ENOENT"));
  try {
    if (await list()) await recoverFolder(folder, scope);
    return describeStrayFiles((await list()) ?? []);
  } catch (thrown) {
    stopIfAborted(scope.signal);
    return toRefusal(thrown).message;
  }
}

/** Takes back every interrupted batch under `root`, and removes what killed calls have left. */
export async function recoverTree(root: string, signal?: AbortSignal): Promise<TreeRecovery> {
  const recovery: TreeRecovery = { takenBack: [], cleared: [], left: [] };
  const scope: RecoveryScope = {
    root: await realPathOf(root),
    extraRoots: [],
    isConfined: true,
    signal,
    onTakenBack: (batch) => recovery.takenBack.push(batch),
  };
  for (const lockFolder of await lockFoldersUnder(scope.root, signal)) {
    const folder = path.relative(scope.root, lockFolder);
    if (await onlyKeepsAnOriginal(lockFolder)) continue;
    const reason = await recoverOrExplain(lockFolder, scope);
    if (reason === undefined) recovery.cleared.push(folder);
    else recovery.left.push({ folder, reason });
  }
  return recovery;
}
