import fs from "node:fs/promises";
import {
  type FileData,
  type Guard,
  type Location,
  type Scope,
  type Storage,
  type StoredFile,
  stopIfAborted,
  type Transaction,
  toRefusal,
} from "@spanedit/editor/internal";
import type { CreateChange } from "@spanedit/spans";
import { identityLockOf, lockFolderOf, lockFoldersAbove } from "./locking/lock-folders.js";
import { codecFor } from "./reading/codec.js";
import { InMemoryContent } from "./reading/content.js";
import { openFile, type Sizes } from "./reading/open.js";
import { recoverAmong } from "./recovery/recover.js";
import { describeTakenBack, type RecoveryScope } from "./recovery/scope.js";
import { ignoring } from "./system/calls.js";
import { ignoredByGit } from "./system/git.js";
import { forEachInParallel } from "./system/parallel.js";
import { isCaseOnlyRename, locate, realPathOf } from "./system/paths.js";
import { FileLocks } from "./writing/file-locks.js";
import { DiskGuard } from "./writing/guard.js";
import { DiskTransaction } from "./writing/transaction.js";

/**
 * Applies the umask. Linux shows it in /proc. Elsewhere Node can read it only by clearing it for an
 * instant, during which another thread might create a file, so that is only the fallback.
 */
async function withUmask(mode: number): Promise<number> {
  const status = await fs.readFile("/proc/self/status", "utf8").catch(() => "");
  const octal = /^Umask:\s*(\d+)/m.exec(status)?.[1];
  return mode & ~(octal === undefined ? process.umask() : Number.parseInt(octal, 8));
}

const OWNER_MAY_READ_AND_WRITE = 0o600;

export async function listFolder(folder: string): Promise<string[]> {
  const entries = await fs.readdir(folder, { withFileTypes: true });
  return entries.map((entry) => (entry.isDirectory() ? `${entry.name}/` : entry.name));
}

async function removeIfEmpty(folder: string): Promise<void> {
  const names = await listFolder(folder).catch(ignoring("ENOENT", "ENOTDIR"));
  if (!names?.every((name) => name.endsWith("/"))) return;
  for (const name of names) await removeIfEmpty(`${folder}/${name}`);
  await fs.rmdir(folder).catch(ignoring("ENOTEMPTY", "EEXIST"));
}

/** The local disk, for one call. */
export class DiskStorage implements Storage {
  readonly hasWindowsNames: boolean = process.platform === "win32";
  readonly width: number = 1;
  readonly isCaseOnlyRename = isCaseOnlyRename;
  readonly #scope: Scope;
  readonly #sizes: Sizes;
  #realRoot: Promise<string> | undefined;

  constructor(scope: Scope, sizes: Sizes) {
    this.#scope = scope;
    this.#sizes = sizes;
  }

  locate(asGiven: string): Promise<Location> {
    return locate(this.#scope.root, this.#root(), asGiven);
  }

  /** Reading harms nothing, so a batch that cannot be taken back is reported, and stops no read. */
  async recover(locations: readonly Location[]): Promise<void> {
    const scope = await this.#recoveryScope();
    const paths = locations.map(({ real }) => real);
    try {
      await recoverAmong(lockFoldersAbove(paths, scope.root), scope);
      await forEachInParallel(paths, async (real) => {
        stopIfAborted(scope.signal);
        await recoverAmong([lockFolderOf(real)], scope);
        const identityLock = await identityLockOf(real);
        if (identityLock) await recoverAmong([identityLock], scope);
      });
    } catch (thrown) {
      stopIfAborted(scope.signal);
      this.#scope.onInterruptedBatch(
        `This file may be part of a batch that is not complete. ${toRefusal(thrown).message}`,
      );
    }
  }

  open(location: Location, encoding?: string): Promise<StoredFile | undefined> {
    return openFile(location, encoding, this.#sizes, this.#scope);
  }

  async newFile({ text, encoding, mode: wantedMode, verbatim }: CreateChange): Promise<FileData> {
    const codec = await codecFor(encoding);
    const content = new InMemoryContent(text, [codec.encode(text)], codec);
    const mode = wantedMode === undefined || verbatim ? wantedMode : await withUmask(wantedMode);
    const isWritable =
      mode === undefined || (mode & OWNER_MAY_READ_AND_WRITE) === OWNER_MAY_READ_AND_WRITE;
    return { content, encoding, mode, isWritable };
  }

  list({ real }: Location): Promise<string[]> {
    return listFolder(real);
  }

  removeEmptyFolder({ real, isLink }: Location): Promise<void> {
    return isLink ? Promise.resolve() : removeIfEmpty(real);
  }

  ignoredByGit({ real }: Location): Promise<string[] | undefined> {
    return ignoredByGit(real, this.#scope.signal);
  }

  async begin(locations: readonly Location[], mayBorrow = false): Promise<Transaction> {
    const scope = await this.#recoveryScope();
    const paths = locations.map(({ real }) => real);
    return new DiskTransaction(await FileLocks.acquire(paths, scope, mayBorrow), scope);
  }

  async guard(locations: readonly Location[]): Promise<Guard> {
    return DiskGuard.begin(locations, await this.#recoveryScope());
  }

  #root(): Promise<string> {
    this.#realRoot ??= realPathOf(this.#scope.root);
    return this.#realRoot;
  }

  async #recoveryScope(): Promise<RecoveryScope> {
    const { extraRoots, isConfined, signal, onInterruptedBatch } = this.#scope;
    return {
      root: await this.#root(),
      extraRoots: await Promise.all(extraRoots.map(realPathOf)),
      isConfined,
      signal,
      onStrayFiles: (message) => this.#scope.onInterruptedBatch(message),
      onTakenBack: (batch) => onInterruptedBatch(describeTakenBack(batch)),
    };
  }
}
