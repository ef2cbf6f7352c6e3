import fs from "node:fs/promises";
import path from "node:path";
import { messageOf } from "@spanedit/core/internal";
import type { Step } from "@spanedit/editor/internal";
import type { FolderLock } from "../locking/folder-lock.js";
import { ignoring } from "../system.js";
import { preserve, rename, syncFolderOf, tryLink } from "./durable.js";

/** Should that fail, the backup is the only copy, so it is spared and named. */
async function restore(lock: FolderLock, backup: string, file: string): Promise<void> {
  await rename(backup, file).catch((thrown: unknown) => {
    lock.keep(backup);
    throw new Error(`${messageOf(thrown)}. Its original is at ${backup}.`);
  });
  await syncFolderOf(file).catch(() => undefined);
}

/** Puts `staged` in the place of an existing file, atomically. */
export function replaceStep(lock: FolderLock, file: string, staged: string): Step {
  const backup = lock.scratchPath();
  let isReplaced = false;
  return {
    async commit(): Promise<void> {
      await preserve(file, backup);
      await rename(staged, file);
      isReplaced = true;
      await syncFolderOf(file);
    },
    async rollback(): Promise<void> {
      if (isReplaced) await restore(lock, backup, file);
    },
  };
}

/** The folders above `file`, from the innermost out to `top`. */
function foldersUpTo(file: string, top: string | undefined): string[] {
  const folders: string[] = [];
  const length = top === undefined ? Infinity : path.toNamespacedPath(top).length;
  let folder = path.dirname(file);
  while (path.toNamespacedPath(folder).length >= length) {
    folders.push(folder);
    folder = path.dirname(folder);
  }
  return folders;
}

/** Gives `staged` a name that must be free, making the folders that it needs. */
export function createStep(file: string, staged: string): Step {
  let newFolders: string[] = [];
  let isCreated = false;
  return {
    async commit(): Promise<void> {
      newFolders = foldersUpTo(file, await fs.mkdir(path.dirname(file), { recursive: true }));
      // Unlike a rename, a link never replaces a file that has appeared meanwhile.
      if (!(await tryLink(staged, file))) await rename(staged, file);
      isCreated = true;
      await fs.unlink(staged).catch(ignoring("ENOENT"));
      for (const created of [file, ...newFolders]) await syncFolderOf(created);
    },
    async rollback(): Promise<void> {
      if (isCreated) await fs.unlink(file);
      for (const folder of newFolders) await fs.rmdir(folder).catch(() => undefined);
    },
  };
}

export function removeStep(lock: FolderLock, file: string): Step {
  const backup = lock.scratchPath();
  let isRemoved = false;
  return {
    async commit(): Promise<void> {
      await rename(file, backup);
      isRemoved = true;
      await syncFolderOf(file);
    },
    async rollback(): Promise<void> {
      if (isRemoved) await restore(lock, backup, file);
    },
  };
}

/** One rename, since writing the new name and removing the old would remove the file itself. */
export function respellStep(file: string, to: string): Step {
  let isRenamed = false;
  return {
    async commit(): Promise<void> {
      await rename(file, to);
      isRenamed = true;
      await syncFolderOf(to);
    },
    async rollback(): Promise<void> {
      if (isRenamed) await rename(to, file);
    },
  };
}

/** Commits in order. A rollback goes in reverse, and each step knows whether it has acted. */
export function sequence(first: Step, second: Step): Step {
  return {
    async commit(): Promise<void> {
      await first.commit();
      await second.commit();
    },
    async rollback(): Promise<void> {
      await second.rollback();
      await first.rollback();
    },
  };
}
