// A rename would part a file from its other hard links, or from an owner that cannot be given to
// a new file. Such a file is overwritten where it is, with a rescue copy beside it meanwhile.

import fs from "node:fs/promises";
import path from "node:path";
import { messageOf, refuse } from "@spanedit/core/internal";
import type { Step } from "@spanedit/editor/internal";
import { newHash, shortHash, versionFrom } from "../hashing.js";
import type { FolderLock } from "../locking/folder-lock.js";
import { ignoring, withHandle } from "../system.js";
import { bytesOf, rename, syncFolderOf, writeAll, writeNewFile } from "./durable.js";

/** These outlive a killed owner, unlike its other temporary files. */
function rescuePaths(lock: FolderLock, file: string): { before: string; after: string } {
  const stem = path.join(lock.folder, shortHash(path.basename(file), 6));
  return { before: `${stem}.before`, after: `${stem}.after` };
}

async function removeRescue(lock: FolderLock, file: string): Promise<void> {
  const { before, after } = rescuePaths(lock, file);
  await fs.rm(before, { force: true });
  await fs.rm(after, { force: true });
}

async function overwrite(file: string, source: string): Promise<void> {
  await withHandle(fs.open(file, "r+"), async (handle) => {
    await handle.truncate(await writeAll(handle, bytesOf(source)));
    await handle.sync();
  });
}

async function versionAt(file: string): Promise<string | undefined> {
  const digest = async (): Promise<string> => {
    const hash = newHash();
    for await (const bytes of bytesOf(file)) hash.update(bytes);
    return versionFrom(hash);
  };
  return digest().catch(ignoring("ENOENT"));
}

/** Clears the rescue copies of a killed overwrite, or refuses if it left the file torn. */
export async function checkForTornWrite(lock: FolderLock, file: string): Promise<void> {
  const names = await fs.readdir(lock.folder);
  const { before, after } = rescuePaths(lock, file);
  if (!names.includes(path.basename(after))) return;
  const [current, original, intended] = await Promise.all([file, before, after].map(versionAt));
  if (original !== undefined && current !== original && current !== intended) {
    refuse(
      "IO_ERROR",
      `An earlier write to this file was interrupted. Copy ${before} or ${after} over it, ` +
        `or remove ${lock.folder} to keep it as it is.`,
    );
  }
  await removeRescue(lock, file);
}

export interface InPlaceStep extends Step {
  /** Call once the batch has ended, either way. */
  finish(): Promise<void>;
}

/**
 * `staged` holds the new bytes: having written it shows that there is room for them. `through` is
 * another link to write by, for a file whose own name an earlier step may have given away.
 */
export async function overwriteStep(
  lock: FolderLock,
  file: string,
  staged: string,
  through = file,
): Promise<InPlaceStep> {
  const original = lock.scratchPath();
  await writeNewFile(original, bytesOf(file), 0o600);
  const { before, after } = rescuePaths(lock, file);
  let isTouched = false;
  let isTorn = false;
  return {
    async commit(): Promise<void> {
      await rename(staged, after);
      await rename(original, before);
      await syncFolderOf(before);
      await syncFolderOf(lock.folder);
      isTouched = true;
      await overwrite(through, after);
    },
    async rollback(): Promise<void> {
      if (!isTouched) return;
      await overwrite(through, before).catch((thrown: unknown) => {
        isTorn = true;
        throw new Error(`${messageOf(thrown)}. Its original is at ${before}.`);
      });
    },
    async finish(): Promise<void> {
      if (!isTorn) await removeRescue(lock, file);
    },
  };
}
