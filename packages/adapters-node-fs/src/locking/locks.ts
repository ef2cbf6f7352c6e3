import fs from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { codeOf, type Location, Queues } from "@spanedit/editor/internal";
import { shortHash } from "../hashing.js";
import { identityOf } from "../locate.js";
import { FolderLock } from "./folder-lock.js";

/** Calls in one process wait their turn here, so that they need not poll the disk. */
const queues = new Queues();

function lockName(key: string): string {
  // Lower case, because on some disks two spellings are one file.
  return `.spanedit-${shortHash(key.normalize().toLowerCase(), 12)}`;
}

async function isFolder(candidate: string): Promise<boolean> {
  const stats = await fs.stat(candidate).catch(() => undefined);
  return stats?.isDirectory() ?? false;
}

/** Beside the file, so that renames stay on one disk. For a new folder, beside its first name. */
async function homeFolderOf(real: string): Promise<string> {
  let entry = real;
  while (path.dirname(entry) !== entry && !(await isFolder(path.dirname(entry)))) {
    entry = path.dirname(entry);
  }
  return path.join(path.dirname(entry), lockName(path.basename(entry)));
}

/** The locks of one batch. */
export class Locks {
  /** By real path. */
  readonly #homes = new Map<string, string>();
  readonly #held = new Map<string, FolderLock>();
  /** Raised only on writing, so that a more telling refusal can come first. */
  readonly #problems = new Map<string, unknown>();
  #leaveQueue: (() => void) | undefined;

  async acquire(locations: readonly Location[], signal: AbortSignal | undefined): Promise<void> {
    const paths = [...new Set(locations.map((location) => location.real))];
    this.#leaveQueue = await queues.acquire(paths, signal);
    for (const real of paths) {
      const stats = await fs.stat(real).catch(() => undefined);
      if (stats && !stats.isFile()) continue;
      this.#homes.set(real, await homeFolderOf(real));
    }
    // One order for all processes, so that no two can wait for each other.
    await this.#acquireAll([...this.#homes.values()], signal);

    // A file's other hard links may be anywhere, so its identity is locked in a common place.
    const shared: string[] = [];
    for (const real of this.#homes.keys()) {
      const stats = await fs.stat(real, { bigint: true }).catch(() => undefined);
      if (stats && stats.nlink > 1n) shared.push(path.join(tmpdir(), lockName(identityOf(stats))));
    }
    await this.#acquireAll(shared, signal);
  }

  /** The lock on a path, whose folder holds the path's temporary files. */
  homeOf(real: string): FolderLock {
    const folder = this.#homes.get(real) ?? "";
    const lock = this.#held.get(folder);
    if (lock) return lock;
    throw this.#problems.get(folder) ?? new Error("The path stopped being a folder just now.");
  }

  *homes(): Generator<[real: string, lock: FolderLock]> {
    for (const [real, folder] of this.#homes) {
      const lock = this.#held.get(folder);
      if (lock) yield [real, lock];
    }
  }

  async release(): Promise<void> {
    await Promise.all([...this.#held.values()].map((lock) => lock.release()));
    this.#leaveQueue?.();
  }

  async #acquireAll(folders: readonly string[], signal: AbortSignal | undefined): Promise<void> {
    for (const folder of [...new Set(folders)].sort()) {
      const lock = new FolderLock(folder);
      try {
        await lock.acquire(signal);
        this.#held.set(folder, lock);
      } catch (thrown) {
        await lock.release();
        if (!isDenial(thrown)) throw thrown;
        this.#problems.set(folder, thrown);
      }
    }
  }
}

function isDenial(thrown: unknown): boolean {
  return ["EACCES", "EPERM", "EROFS"].includes(codeOf(thrown) ?? "");
}
