// A rollback journal, after SQLite's. It lies in one lock folder, and each of the batch's other
// lock folders has a pointer to it. While it is in force the batch counts as not made, and the
// rename that ends that is the commit.

import path from "node:path";
import { stopIfAborted } from "@spanedit/editor/internal";
import { rename, syncFolders, writeNewFile } from "../system/durable.js";
import { forEachInParallel } from "../system/parallel.js";
import { journalBytes, pointerBytes } from "./format.js";
import { inspect } from "./inspect.js";
import type { PlacedStep } from "./steps.js";

export function journalIn(folder: string, batchId: string): string {
  return path.join(folder, `${batchId}.journal`);
}

export function pointerIn(folder: string, batchId: string): string {
  return path.join(folder, `${batchId}.pointer`);
}

/** Whether a lock folder with these names may belong to a journal that is in force. */
export function leadsToJournal(names: readonly string[]): boolean {
  return names.some((name) => /^[0-9a-f]{16}\.(?:journal|pointer)$/.test(name));
}

/** Syncs the folders whose entries the steps have changed. */
export function syncSteps(steps: readonly PlacedStep[]): Promise<void> {
  return syncFolders(steps.map((step) => path.dirname(step.path)));
}

export class Journal {
  readonly batchId: string;
  readonly steps: readonly PlacedStep[];
  /** The lock folders of all the steps. */
  readonly lockFolders: readonly string[];
  /** The one among them that holds the journal. */
  readonly folder: string;

  /** A new journal goes in the outermost folder, which is the least likely to be removed. */
  constructor(batchId: string, steps: readonly PlacedStep[], folder?: string) {
    this.batchId = batchId;
    this.steps = steps;
    this.lockFolders = [...new Set(steps.map((step) => step.lockFolder))];
    this.folder =
      folder ?? this.lockFolders.reduce((one, other) => (other.length < one.length ? other : one));
  }

  get file(): string {
    return journalIn(this.folder, this.batchId);
  }

  get #draft(): string {
    return `${this.file}.draft`;
  }

  /**
   * Writes the journal, not yet in force, and its pointers, also into `otherLocks`. All is synced,
   * with the folders that hold the backups, so no power cut leaves a journal without its parts.
   */
  async write(otherLocks: readonly string[], signal: AbortSignal | undefined): Promise<void> {
    const folders = [...this.lockFolders, ...otherLocks];
    await forEachInParallel(folders, async (folder) => {
      stopIfAborted(signal);
      if (folder === this.folder) {
        await writeNewFile(this.#draft, [journalBytes(folder, this.steps)]);
        return;
      }
      // A pointer appears whole, since one that is cut short must count as damaged.
      const pointer = pointerIn(folder, this.batchId);
      await writeNewFile(`${pointer}.draft`, [pointerBytes(folder, this.folder)]);
      await rename(`${pointer}.draft`, pointer);
    });
    await syncFolders([...folders, ...folders.map((folder) => path.dirname(folder))], signal);
  }

  /** Must come before the first step. It may be repeated. */
  async putInForce(): Promise<void> {
    if (!(await inspect(this.file))) await rename(this.#draft, this.file);
    await syncFolders([this.folder]);
  }

  /** Makes the files as they now stand final, whether the steps were made or taken back. */
  async retire(): Promise<void> {
    await syncSteps(this.steps);
    await rename(this.file, this.#draft);
    await syncFolders([this.folder]);
  }
}
