import { constants, createReadStream, type Stats } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { RefusalError, throwRefusal } from "@spanedit/core/internal";
import { codeOf, stopIfAborted, toRefusal } from "@spanedit/editor/internal";
import { type Bytes, ignoring, withHandle } from "./calls.js";
import { disk, type OpenFile } from "./disk.js";
import { forEachInParallel } from "./parallel.js";

/** Windows refuses a rename while a virus scanner or an indexer has either file open. */
const TRANSIENT_CODES = ["EPERM", "EACCES", "EBUSY"];
const RENAME_PAUSES_MS = [10, 20, 40, 80, 160, 320, 640];
const CANNOT_CHMOD = ["EPERM", "EACCES", "ENOTSUP", "EOPNOTSUPP", "ENOSYS", "EINVAL"];
const CANNOT_LINK = [
  "EPERM",
  "EACCES",
  "EXDEV",
  "ENOTSUP",
  "EOPNOTSUPP",
  "ENOSYS",
  "EMLINK",
  "EISDIR",
];
/** Windows and some mounts cannot sync a folder. */
const CANNOT_SYNC_FOLDER = ["EPERM", "EACCES", "EISDIR", "EINVAL", "ENOTSUP", "EBADF"];

export async function rename(from: string, to: string): Promise<void> {
  for (const pause of RENAME_PAUSES_MS) {
    const isDone = await disk.rename(from, to).then(() => true, ignoring(...TRANSIENT_CODES));
    if (isDone) return;
    await sleep(pause);
  }
  await disk.rename(from, to).catch((thrown: unknown) => {
    if (codeOf(thrown) !== "EPERM" && codeOf(thrown) !== "EBUSY") throw thrown;
    const refusal = toRefusal(thrown);
    const cause =
      "A likely cause is an open handle: another program, such as an editor or a virus scanner, " +
      "has the file open. Close it, and send the change again.";
    throw new RefusalError({ ...refusal, message: `${refusal.message} ${cause}` });
  });
}

/** Returns false where the disk has no hard links, or the two paths are on different disks. */
export async function tryLink(from: string, to: string): Promise<boolean> {
  return (await disk.link(from, to).then(() => true, ignoring(...CANNOT_LINK))) ?? false;
}

/** Unlike a rename, a link never replaces a file that has appeared meanwhile. */
export async function placeAtFreeName(from: string, to: string): Promise<void> {
  if (!(await tryLink(from, to))) await rename(from, to);
}

/** Writes from the file's start and returns the length. A write may be short, so it loops. */
export async function writeAll(handle: OpenFile, bytes: Bytes): Promise<number> {
  let position = 0;
  for await (const part of bytes) {
    for (let done = 0; done < part.length; ) {
      const bytesWritten = await handle.write(part.subarray(done), position);
      if (bytesWritten === 0) throwRefusal("IO_ERROR", "The disk accepted no more bytes.");
      done += bytesWritten;
      position += bytesWritten;
    }
  }
  return position;
}

/** Gives the file the owner and mode of `model`. Returns whether both could be kept. */
async function copyOwnerAndMode(
  handle: OpenFile,
  own: Stats,
  { uid, gid, mode }: Stats,
): Promise<boolean> {
  const hasOwner = own.uid === uid && own.gid === gid;
  const keptOwner =
    hasOwner || (await handle.chown(uid, gid).then(() => true, ignoring("EPERM", "EINVAL")));
  // After chown, which clears the set-id bits. They must not pass to another owner.
  const wanted = mode & (keptOwner ? 0o7777 : 0o777);
  const keptMode =
    (own.mode & 0o7777) === wanted ||
    (await handle.chmod(wanted).then(() => true, ignoring(...CANNOT_CHMOD)));
  return Boolean(keptOwner && keptMode);
}

/**
 * Writes a new file through to the disk, with the traits of `like`: a file to imitate, a mode, or
 * nothing for the umask's. Returns false if it could not be given that file's owner and mode.
 */
export function writeNewFile(
  target: string,
  bytes: Bytes,
  like?: Stats | number,
): Promise<boolean> {
  const opening = disk.open(target, "wx", typeof like === "object" ? 0o600 : (like ?? 0o666));
  return withHandle(opening, async (handle) => {
    const own = await handle.stat();
    await writeAll(handle, bytes);
    if (typeof like === "number") await handle.chmod(like).catch(ignoring(...CANNOT_CHMOD));
    const keptOwner = typeof like === "object" ? await copyOwnerAndMode(handle, own, like) : true;
    await handle.sync();
    return keptOwner;
  });
}

export async function* bytesOf(file: string): AsyncGenerator<Buffer> {
  yield* createReadStream(file, { highWaterMark: 1 << 20 });
}

/** A synced copy, with the file's mode and, if it can be given, its owner. */
export async function copyFile(file: string, copy: string): Promise<void> {
  await writeNewFile(copy, bytesOf(file), await disk.stat(file));
}

/** Writes into the file itself, so it keeps its links and its owner. This is not atomic. */
export async function overwrite(file: string, source: string): Promise<void> {
  await withHandle(disk.open(file, "r+"), async (handle) => {
    await handle.truncate(await writeAll(handle, bytesOf(source)));
    await handle.sync();
  });
}

/**
 * Syncs these folders, so that the entries that were added, renamed or removed survive a power cut.
 */
export function syncFolders(folders: readonly string[], signal?: AbortSignal): Promise<void> {
  return forEachInParallel(new Set(folders), async (folder) => {
    stopIfAborted(signal);
    const syncing = withHandle(disk.open(folder, constants.O_RDONLY), (handle) => handle.sync());
    await syncing.catch(ignoring("ENOENT", ...CANNOT_SYNC_FOLDER));
  });
}
