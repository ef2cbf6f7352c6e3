import { throwRefusal } from "@spanedit/core/internal";
import { KeyedMutex } from "@spanedit/editor/internal";
import {
  identityLockOf,
  type LockSite,
  lockFoldersAbove,
  lockSiteOf,
} from "../locking/lock-folders.js";
import { Locks } from "../locking/locks.js";
import {
  needsRecovery,
  recoverAmong,
  recoverFolder,
  reportStrayFiles,
} from "../recovery/recover.js";
import type { RecoveryScope } from "../recovery/scope.js";
import { ignoring } from "../system/calls.js";

/**
 * After this many tries the folder is taken to be unusable, and not just being removed by another
 * batch.
 */
const MAX_TRIES = 1_000;

/** Calls in one process wait their turn here, so that they need not poll the disk. */
const mutex = new KeyedMutex();

/** The locks on a batch's files, in whose folders no interrupted batch is left. */
export class FileLocks {
  readonly folders: Locks;
  readonly #sites = new Map<string, LockSite>();
  readonly #identityLocks = new Map<string, string>();
  #leaveQueue: (() => void) | undefined;

  /**
   * `paths` must be real paths. With `mayBorrow`, the caller uses the locks that are lent, and
   * skips this process's queue.
   */
  static async acquire(
    paths: readonly string[],
    scope: RecoveryScope,
    mayBorrow = false,
  ): Promise<FileLocks> {
    const distinct = [...new Set(paths)];
    const leaveQueue = await mutex.acquire(mayBorrow ? [] : distinct, scope.signal);
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const locks = new FileLocks(mayBorrow);
      const isLocked = await locks.#tryToLock(distinct, scope).catch(async (thrown: unknown) => {
        await locks.release();
        leaveQueue();
        throw thrown;
      });
      if (!isLocked) continue;
      locks.#leaveQueue = leaveQueue;
      for (const [folder, names] of locks.folders.leftovers) reportStrayFiles(scope, folder, names);
      return locks;
    }
    leaveQueue();
    throwRefusal("IO_ERROR", "No lock can be made in the file's folder.");
  }

  constructor(mayBorrow: boolean) {
    this.folders = new Locks(mayBorrow);
  }

  /** Undefined if no lock could be made there. */
  usableLockSiteOf(real: string): LockSite | undefined {
    const site = this.#sites.get(real);
    return site && !this.folders.isDenied(site.lockFolder) ? site : undefined;
  }

  /** Refuses, with the cause, if no lock could be made there. */
  lockSiteOf(real: string): LockSite {
    const site = this.#sites.get(real) ?? throwRefusal("NOT_A_FILE", "This was no file just now.");
    this.folders.throwIfDenied(site.lockFolder);
    return site;
  }

  /** The lock that the file shares with its other hard links, if it has any. */
  identityLockOf(real: string): string | undefined {
    const folder = this.#identityLocks.get(real);
    return folder === undefined || this.folders.isDenied(folder) ? undefined : folder;
  }

  /** Never fails. */
  async release(): Promise<void> {
    await this.folders.release();
    this.#leaveQueue?.();
  }

  /**
   * Returns false, holding nothing, if the disk has changed in a way that calls for another try.
   */
  async #tryToLock(paths: readonly string[], scope: RecoveryScope): Promise<boolean> {
    for (const real of paths) {
      const site = await lockSiteOf(real);
      if (site) this.#sites.set(real, site);
    }
    const entries = [...this.#sites].map(([real, site]) => site.missingFolders[0] ?? real);
    if (await recoverAmong(lockFoldersAbove(entries, scope.root), scope)) return false;

    const lockFolders = [...this.#sites.values()].map((site) => site.lockFolder);
    // The rollback of another batch may remove a folder before it is locked.
    const isHeld = await this.folders
      .acquire(lockFolders, scope.signal)
      .then(() => true, ignoring("ENOENT"));
    const isReady =
      isHeld && this.#unrecovered().length === 0 && (await this.#lockIdentities(scope));
    const unrecovered = this.#unrecovered();
    if (isReady && unrecovered.length === 0) return true;
    await this.folders.release();
    for (const folder of unrecovered) await recoverFolder(folder, scope);
    return false;
  }

  /**
   * Returns false if a batch that was waited for has made a missing folder, which moves the lock.
   */
  async #lockIdentities({ signal }: RecoveryScope): Promise<boolean> {
    for (const [real, { lockFolder, missingFolders }] of this.#sites) {
      if (missingFolders.length > 0 && (await lockSiteOf(real))?.lockFolder !== lockFolder)
        return false;
      const identityLock = await identityLockOf(real);
      if (identityLock) this.#identityLocks.set(real, identityLock);
    }
    await this.folders.acquire(this.#identityLocks.values(), signal);

    return true;
  }

  #unrecovered(): string[] {
    const held = [...this.folders.leftovers];
    return held.flatMap(([folder, names]) => (needsRecovery(names) ? folder : []));
  }
}
