// A commit is a list of steps, as data. The same list is run, written to the journal, and taken
// back.

import path from "node:path";
import { lockFolderOf } from "../locking/lock-folders.js";
import { ignoring } from "../system/calls.js";
import { disk } from "../system/disk.js";
import { randomDigits } from "../system/hashing.js";

export const STEP_KINDS = [
  "makeFolder",
  "create",
  "replace",
  "overwrite",
  "remove",
  "rename",
] as const;

export interface Step {
  /**
   * "replace" renames a new file over the old. "overwrite" writes into the old one, which a rename
   * would part from its hard links or its owner. "rename" changes only the case of a name.
   */
  readonly kind: (typeof STEP_KINDS)[number];
  readonly path: string;
  /** Names the step's scratch files. */
  readonly slot: number;
  /** The file's version before the step. A batch of one step skips computing it. */
  readonly before?: string | undefined;
  /** The file's version after the step. */
  readonly after?: string | undefined;
  /** The new name, for "rename". */
  readonly to?: string | undefined;
}

/** Where a step keeps its files. */
export interface Scratch {
  readonly lockFolder: string;
  /** The original. */
  readonly backup: string;
  /** The new content. */
  readonly staged: string;
}

export type PlacedStep = Step & Scratch;

/** Every file that a batch puts in a lock folder is named after the batch's id. */
const BATCH_FILE = /^([0-9a-f]{16})\./;

export function newBatchId(): string {
  return randomDigits(16);
}

export function batchIdsAmong(names: readonly string[]): string[] {
  return [...new Set(names.flatMap((name) => BATCH_FILE.exec(name)?.[1] ?? []))];
}

export function hasBackup({ kind }: Step): boolean {
  return kind === "replace" || kind === "overwrite" || kind === "remove";
}

export function scratchFor(batchId: string, lockFolder: string, slot: number): Scratch {
  const stem = path.join(lockFolder, `${batchId}.${slot}`);
  return { lockFolder, backup: `${stem}.before`, staged: `${stem}.after` };
}

/**
 * A journal does not say where its backups are: that follows from the paths. So it can restore a
 * file only from that file's own lock folder, wherever the journal came from.
 */
export function placeSteps(batchId: string, steps: readonly Step[]): PlacedStep[] {
  const newFolders = new Set(
    steps.flatMap((step) => (step.kind === "makeFolder" ? step.path : [])),
  );
  return steps.map((step) => {
    const isAddition = step.kind === "makeFolder" || step.kind === "create";
    let entry = step.path;
    while (isAddition && entry !== path.dirname(entry) && newFolders.has(path.dirname(entry))) {
      entry = path.dirname(entry);
    }
    return { ...step, ...scratchFor(batchId, lockFolderOf(entry), step.slot) };
  });
}

/** Removes all that a batch has put in a lock folder. Its journal must be out of force. */
export async function clearBatch(batchId: string, lockFolder: string): Promise<void> {
  const names = (await disk.readdir(lockFolder).catch(ignoring("ENOENT"))) ?? [];
  for (const name of names.filter((one) => one.startsWith(`${batchId}.`))) {
    await disk.discard(path.join(lockFolder, name)).catch(ignoring("ENOENT"));
  }
}
