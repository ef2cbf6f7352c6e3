// Where the lock on a path is. Every release must agree on this, or two would not exclude each
// other.

import type { BigIntStats } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { foldedPath } from "@spanedit/editor/internal";
import { disk } from "../system/disk.js";
import { shortHash } from "../system/hashing.js";
import { identityOf } from "../system/paths.js";

/** Where a file is locked and staged. */
export interface LockSite {
  readonly lockFolder: string;
  /** The folders above the file that do not exist, outermost first. */
  readonly missingFolders: readonly string[];
}

function lockName(key: string): string {
  return `.spanedit-${shortHash(foldedPath(key), 12)}`;
}

/** Beside the file or folder, so that renames stay on one disk. */
export function lockFolderOf(entry: string): string {
  return path.join(path.dirname(entry), lockName(path.basename(entry)));
}

/** Opening the file will meet the same error, and report it. */
function statOf(entry: string): Promise<BigIntStats | undefined> {
  return disk.statIfAny(entry).catch(() => undefined);
}

/** A file in a new folder is locked by that folder's name. Undefined for what is not a file. */
export async function lockSiteOf(real: string): Promise<LockSite | undefined> {
  const stats = await statOf(real);
  if (stats && !stats.isFile()) return undefined;
  const missingFolders: string[] = [];
  let folder = path.dirname(real);
  while (!stats && folder !== path.dirname(folder) && !(await statOf(folder))?.isDirectory()) {
    missingFolders.unshift(folder);
    folder = path.dirname(folder);
  }
  return { lockFolder: lockFolderOf(missingFolders[0] ?? real), missingFolders };
}

/** A file's other hard links may be anywhere, so its identity is locked in a common place. */
export async function identityLockOf(real: string): Promise<string | undefined> {
  const stats = await statOf(real);
  if (!stats?.isFile() || stats.nlink === 1n) return undefined;
  return path.join(tmpdir(), lockName(identityOf(stats)));
}

/**
 * The locks on the folders above these paths, up to `root`. A batch may be making those folders.
 */
export function lockFoldersAbove(paths: Iterable<string>, root: string): string[] {
  const folders = new Set<string>();
  for (let entry of paths) {
    while (entry !== root && !folders.has(path.dirname(entry))) {
      entry = path.dirname(entry);
      folders.add(entry);
    }
  }
  return [...folders].filter((folder) => folder !== path.dirname(folder)).map(lockFolderOf);
}
