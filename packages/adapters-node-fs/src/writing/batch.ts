import { Journal } from "../journal/journal.js";
import { clearBatch, newBatchId, type PlacedStep } from "../journal/steps.js";
import { forEachInParallel } from "../system/parallel.js";
import type { FileLocks } from "./file-locks.js";
import { Stager } from "./stage.js";

/**
 * What one batch has on the disk while it is written: its locks, its scratch files, its journal.
 */
export class Batch {
  readonly #id = newBatchId();
  readonly locks: FileLocks;
  #journal: Journal | undefined;
  #hasScratch = false;
  #mayBeInForce = false;

  constructor(locks: FileLocks) {
    this.locks = locks;
  }

  get hasJournal(): boolean {
    return this.#journal !== undefined;
  }

  newStager(signal: AbortSignal | undefined): Stager {
    this.#hasScratch = true;
    return new Stager(this.#id, this.locks, signal);
  }

  async writeJournal(steps: readonly PlacedStep[], signal?: AbortSignal): Promise<void> {
    // An overwrite reaches the file's other hard links, so a call on one of those must find it too.
    const identityLocks = steps.flatMap(({ kind, path }) =>
      kind === "overwrite" ? (this.locks.identityLockOf(path) ?? []) : [],
    );
    this.#journal = new Journal(this.#id, steps);
    await this.#journal.write([...new Set(identityLocks)], signal);
  }

  /** From here until `finish`, the batch is taken back by whoever next comes upon it. */
  async start(): Promise<void> {
    this.#mayBeInForce = true;
    await this.#journal?.putInForce();
  }

  async finish(): Promise<void> {
    await this.#journal?.retire();
    this.#mayBeInForce = false;
  }

  /** Never fails. A batch that was started and not finished leaves its files for a recovery. */
  async close(): Promise<void> {
    const folders = this.#hasScratch && !this.#mayBeInForce ? this.locks.folders.all : [];
    await forEachInParallel(folders, (folder) => {
      const clear = (): Promise<void> => clearBatch(this.#id, folder);
      // A removal that fails once gets a second try. After that, the next call clears the folder.
      return clear()
        .catch(clear)
        .catch(() => undefined);
    });
    await this.locks.release();
  }
}
