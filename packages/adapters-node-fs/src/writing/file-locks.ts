import { throwRefusal } from "@spanedit/core/internal";
import { KeyedMutex } from "@spanedit/editor/internal";
import { type Home, homeOf, identityLockOf, lockFoldersAbove } from "../locking/lock-folders.js";
import { Locks } from "../locking/locks.js";
import { needsRecovery, recoverAmong, recoverFolder } from "../recovery/recover.js";
import type { RecoveryScope } from "../recovery/scope.js";
import { ignoring } from "../system/calls.js";

/** A folder that cannot be locked for so long is not being removed by a batch: it is unusable. */
const MAX_TRIES = 1_000;

/** Calls in one process wait their turn here, so that they need not poll the disk. */
const mutex = new KeyedMutex();

/** The locks on a batch's files, in whose folders no interrupted batch is left. */
export class FileLocks {
  readonly folders: Locks;
  readonly #homes = new Map<string, Home>();
  readonly #identityLocks = new Map<string, string>();
  #leaveQueue: (() => void) | undefined;

  /** `paths` are real. A borrower waits for none that is lent, and so joins no queue. */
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
      return locks;
    }
    leaveQueue();
    throwRefusal("IO_ERROR", "No lock can be made in the file's folder.");
  }

  constructor(mayBorrow: boolean) {
    this.folders = new Locks(mayBorrow);
  }

  /** Undefined if no lock could be made there. */
  usableHomeOf(real: string): Home | undefined {
    const home = this.#homes.get(real);
    return home && !this.folders.isDenied(home.lockFolder) ? home : undefined;
  }

  /** Refuses, with the cause, if no lock could be made there. */
  homeOf(real: string): Home {
    const home = this.#homes.get(real) ?? throwRefusal("NOT_A_FILE", "This was no file just now.");
    this.folders.throwIfDenied(home.lockFolder);
    return home;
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

  /** Returns false, holding nothing, if the disk has changed in a way that calls for another try. */
  async #tryToLock(paths: readonly string[], scope: RecoveryScope): Promise<boolean> {
    for (const real of paths) {
      const home = homeOf(real);
      if (home) this.#homes.set(real, home);
    }
    const entries = [...this.#homes].map(([real, home]) => home.missingFolders[0] ?? real);
    if (await recoverAmong(lockFoldersAbove(entries, scope.root), scope)) return false;

    const homeFolders = [...this.#homes.values()].map((home) => home.lockFolder);
    // The rollback of another batch may remove a folder before it is locked.
    const isHeld = await this.folders
      .acquire(homeFolders, scope.signal)
      .then(() => true, ignoring("ENOENT"));
    const isReady =
      isHeld && this.#unrecovered().length === 0 && (await this.#lockIdentities(scope));
    const unrecovered = this.#unrecovered();
    if (isReady && unrecovered.length === 0) return true;
    await this.folders.release();
    for (const folder of unrecovered) await recoverFolder(folder, scope);
    return false;
  }

  /** Returns false if a batch that was waited for has made a missing folder, which moves the lock. */
  async #lockIdentities({ signal }: RecoveryScope): Promise<boolean> {
    for (const [real, { lockFolder, missingFolders }] of this.#homes) {
      if (missingFolders.length > 0 && homeOf(real)?.lockFolder !== lockFolder) return false;
      const identityLock = identityLockOf(real);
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
