import { constants, type Stats } from "node:fs";
import fs, { type FileHandle } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf } from "@spanedit/editor/internal";
import { ignoring, withHandle } from "../system.js";

export type Bytes = AsyncIterable<Buffer> | Iterable<Buffer>;

/** Windows refuses a rename while a virus scanner or an indexer has either file open. */
const TRANSIENT_CODES = ["EPERM", "EACCES", "EBUSY"];
const RENAME_PAUSES_MS = [10, 20, 40, 80, 160, 320, 640];
const CANNOT_LINK = ["EPERM", "EXDEV", "ENOTSUP", "EOPNOTSUPP", "ENOSYS", "EMLINK", "EISDIR"];

export async function rename(from: string, to: string): Promise<void> {
  for (const pause of RENAME_PAUSES_MS) {
    const isDone = await fs.rename(from, to).then(() => true, ignoring(...TRANSIENT_CODES));
    if (isDone) return;
    await sleep(pause);
  }
  await fs.rename(from, to);
}

/** Returns false where the disk has no hard links, or the two paths are on different disks. */
export async function tryLink(from: string, to: string): Promise<boolean> {
  return (await fs.link(from, to).then(() => true, ignoring(...CANNOT_LINK))) ?? false;
}

/** Writes from the file's start and returns the length. A write may be short, so it loops. */
export async function writeAll(handle: FileHandle, bytes: Bytes): Promise<number> {
  let position = 0;
  for await (const part of bytes) {
    for (let done = 0; done < part.length; ) {
      const { bytesWritten } = await handle.write(part, done, part.length - done, position);
      if (bytesWritten === 0) throw new Error("The disk accepted no more bytes.");
      done += bytesWritten;
      position += bytesWritten;
    }
  }
  return position;
}

/** Gives the file the owner and mode of `model`. Returns whether the owner could be kept. */
async function imitate(handle: FileHandle, { uid, gid, mode }: Stats): Promise<boolean> {
  const own = await handle.stat();
  const hasOwner = own.uid === uid && own.gid === gid;
  const keptOwner =
    hasOwner || (await handle.chown(uid, gid).then(() => true, ignoring("EPERM", "EINVAL")));
  // After chown, which clears the set-id bits. They must not pass to another owner.
  const wanted = mode & (keptOwner ? 0o7777 : 0o777);
  if ((own.mode & 0o7777) !== wanted) await handle.chmod(wanted).catch(ignoring("ENOTSUP"));
  return keptOwner ?? false;
}

/**
 * Writes a new file through to the disk, with the traits of `like`: a file to imitate, a mode, or
 * nothing for the umask's. Returns false if it could not be given that file's owner.
 */
export function writeNewFile(
  target: string,
  bytes: Bytes,
  like?: Stats | number,
): Promise<boolean> {
  const opening = fs.open(target, "wx", like === undefined ? 0o666 : 0o600);
  return withHandle(opening, async (handle) => {
    await writeAll(handle, bytes);
    if (typeof like === "number") await handle.chmod(like);
    const keptOwner = typeof like === "object" ? await imitate(handle, like) : true;
    await handle.sync();
    return keptOwner;
  });
}

export async function* bytesOf(file: string): AsyncGenerator<Buffer> {
  yield* (await fs.open(file)).createReadStream({ highWaterMark: 1 << 20 });
}

/** A second name for the file if the disk allows, and otherwise a faithful copy. */
export async function preserve(file: string, copy: string): Promise<void> {
  if (!(await tryLink(file, copy))) await writeNewFile(copy, bytesOf(file), await fs.stat(file));
}

/** Makes a change of names in the file's folder last. Windows and some mounts cannot be asked. */
export async function syncFolderOf(file: string): Promise<void> {
  try {
    await withHandle(fs.open(path.dirname(file), constants.O_RDONLY), (handle) => handle.sync());
  } catch (thrown) {
    const cannotBeAsked = ["EPERM", "EACCES", "EISDIR", "EINVAL", "ENOTSUP", "EBADF"];
    if (!cannotBeAsked.includes(codeOf(thrown) ?? "")) throw thrown;
  }
}
