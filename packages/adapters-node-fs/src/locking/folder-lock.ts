// A lock that is also a scratch folder. A contender adds an entry with a name of its own and then
// looks: it holds the lock if no other living owner has one. As no name is ever shared, clearing a
// dead owner cannot harm a living one, which is the flaw of locks that are one file or folder.

import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { throwRefusal } from "@spanedit/core/internal";
import { stopIfAborted } from "@spanedit/editor/internal";
import { ignoring } from "../system/calls.js";
import { disk } from "../system/disk.js";
import { addIgnoreFile, IGNORE_FILE, removeIfUnused } from "./ignore-file.js";
import { isOwnerName, livenessOf } from "./owner.js";
import type { OwnerEntries } from "./owner-entries.js";

/** An owner on another machine is taken for dead once its heartbeat is this old. */
const SILENCE_MS = 4_000;
/** How long one living owner may keep others waiting. */
const PATIENCE_MS = 120_000;
const MAX_PAUSE_MS = 40;

/**
 * Either the lock is held, and `leftovers` are the other files in its folder, or `rival` is the
 * owner in the way. It is "" if the folder itself could not be entered.
 */
type Attempt = { readonly leftovers: string[] } | { readonly rival: string };

export async function isOwnerAlive(folder: string, owner: string): Promise<boolean> {
  const liveness = livenessOf(owner);
  if (liveness !== "elsewhere") return liveness === "alive";
  const entry = await disk.stat(path.join(folder, owner)).catch(ignoring("ENOENT"));
  return entry === undefined || Date.now() - entry.mtimeMs <= SILENCE_MS;
}

/** In a folder that several users may write, they must be able to contend too. */
async function shareLikeParent(folder: string): Promise<void> {
  const { mode } = await disk.stat(path.dirname(folder));
  const isShared = (mode & 0o022) !== 0;
  if (isShared) await disk.chmod(folder, mode & 0o7777).catch(() => undefined);
}

async function contend(folder: string, entries: OwnerEntries): Promise<Attempt> {
  const isNew = await disk.mkdir(folder).then(() => true, ignoring("EEXIST"));
  if (!isNew && (await disk.lstatIfAny(folder))?.isDirectory() === false) {
    throwRefusal("IO_ERROR", `${folder} is in the way of the lock. Remove it.`);
  }
  await addIgnoreFile(folder);
  const hasEntered = await entries
    .enter(folder)
    .then(() => true, ignoring("ENOENT", ...(isNew ? [] : ["EACCES", "EPERM"])));
  if (!hasEntered) return { rival: "" };

  const [names] = await Promise.all([disk.readdir(folder), isNew && shareLikeParent(folder)]);
  for (const rival of names.filter((name) => isOwnerName(name) && name !== entries.name)) {
    if (await isOwnerAlive(folder, rival)) {
      await disk.unlink(entries.entryIn(folder));
      return { rival };
    }
    await disk.unlink(path.join(folder, rival)).catch(ignoring("ENOENT"));
  }
  return { leftovers: names.filter((name) => !isOwnerName(name) && name !== IGNORE_FILE) };
}

/** Waits for the lock, and returns the names that earlier holders have left in its folder. */
export async function acquireFolderLock(
  folder: string,
  entries: OwnerEntries,
  signal: AbortSignal | undefined,
): Promise<string[]> {
  let blocker: { readonly name: string; readonly since: number } | undefined;
  for (let tries = 0; ; tries++) {
    stopIfAborted(signal);
    const attempt = await contend(folder, entries);
    if ("leftovers" in attempt) {
      entries.keepAlive(folder);
      return attempt.leftovers;
    }
    if (attempt.rival !== blocker?.name) blocker = { name: attempt.rival, since: Date.now() };
    if (Date.now() - blocker.since > PATIENCE_MS) {
      throwRefusal(
        "IO_ERROR",
        `Another process keeps the file locked. If none does, remove ${folder}.`,
      );
    }
    await sleep(Math.random() * Math.min(2 ** tries, MAX_PAUSE_MS));
  }
}

/** Never fails, but returns whether it has worked. The folder goes too, if it is empty. */
export async function releaseFolderLock(folder: string, entries: OwnerEntries): Promise<boolean> {
  const leave = async (): Promise<void> => {
    await disk.unlink(entries.entryIn(folder)).catch(ignoring("ENOENT"));
    await removeIfUnused(folder);
  };
  // A removal that fails once, as when a virus scanner has the file open, gets a second try.
  try {
    await leave().catch(leave);
    return true;
  } catch {
    return false;
  }
}
