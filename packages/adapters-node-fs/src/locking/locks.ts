import { throwRefusal } from "@spanedit/core/internal";
import { codeOf } from "@spanedit/editor/internal";
import { DENIALS, ignoring } from "../system/calls.js";
import { forEachInParallel } from "../system/parallel.js";
import { acquireFolderLock, releaseFolderLock } from "./folder-lock.js";
import { abandon } from "./owner.js";
import { OwnerEntries } from "./owner-entries.js";

/** The locks that are lent just now, by folder. */
const lenders = new Map<string, Locks>();

export function isLent(folder: string): boolean {
  return lenders.has(folder);
}

/** The lock folders that one batch holds. */
export class Locks {
  /** For each folder that is held, the names that earlier holders have left in it. */
  readonly leftovers = new Map<string, string[]>();
  readonly #entries = new OwnerEntries();
  readonly #mayBorrow: boolean;
  readonly #borrowed = new Map<string, Locks>();
  /**
   * The errors of folders that could not be locked. They are thrown only on writing, so that a more
   * useful refusal can come first.
   */
  readonly #denials = new Map<string, unknown>();
  #hasStuckEntry = false;

  constructor(mayBorrow = false) {
    this.#mayBorrow = mayBorrow;
  }

  /** Those that are held, and those that are borrowed. */
  get all(): string[] {
    return [...this.leftovers.keys(), ...this.#borrowed.keys()];
  }

  /** Takes them in one order for all processes, so that no two can wait for each other. */
  async acquire(folders: Iterable<string>, signal: AbortSignal | undefined): Promise<void> {
    for (const folder of [...new Set(folders)].sort()) {
      const lender = this.#mayBorrow ? lenders.get(folder) : undefined;
      if (lender) {
        this.#borrowed.set(folder, lender);
        continue;
      }
      try {
        this.leftovers.set(folder, await acquireFolderLock(folder, this.#entries, signal));
      } catch (thrown) {
        await this.#unlock(folder);
        if (!DENIALS.includes(codeOf(thrown) ?? "")) throw thrown;
        this.#denials.set(folder, thrown);
      }
    }
  }

  isDenied(folder: string): boolean {
    return this.#denials.has(folder);
  }

  throwIfDenied(folder: string): void {
    if (this.isDenied(folder)) throw this.#denials.get(folder);
  }

  /** Refuses if this owner was taken for dead, as after a long pause on a shared disk. */
  async confirmHeld(folder: string): Promise<void> {
    const holder = this.#borrowed.get(folder) ?? this;
    const isHeld = await holder.#entries.renew(folder).then(() => true, ignoring("ENOENT"));
    if (!isHeld) throwRefusal("IO_ERROR", "The lock on the file was lost. Send the change again.");
  }

  /**
   * Until their release, the disk's own `writeText` uses these locks. A wrapper calls it in the
   * middle of the batch that holds them, so it would otherwise wait for ever.
   */
  lend(): void {
    for (const folder of this.leftovers.keys()) lenders.set(folder, this);
  }

  /** Never fails. */
  async release(): Promise<void> {
    this.#entries.stopHeartbeat();
    await forEachInParallel(this.leftovers.keys(), (folder) => this.#unlock(folder));
    this.leftovers.clear();
    if (this.#hasStuckEntry) abandon(this.#entries.name);
  }

  async #unlock(folder: string): Promise<void> {
    if (lenders.get(folder) === this) lenders.delete(folder);
    if (!(await releaseFolderLock(folder, this.#entries))) this.#hasStuckEntry = true;
  }
}
