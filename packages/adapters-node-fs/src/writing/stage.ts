// Turns operations into steps, and writes their new content and their backups into the lock
// folders.

import path from "node:path";
import { throwRefusal } from "@spanedit/core/internal";
import {
  type ErrorContext,
  type Operation,
  type Put,
  stopIfAborted,
  withErrorContext,
} from "@spanedit/editor/internal";
import { hasBackup, type PlacedStep, type Step, scratchFor } from "../journal/steps.js";
import type { EncodedContent } from "../reading/content.js";
import type { Bytes } from "../system/calls.js";
import { disk } from "../system/disk.js";
import { bytesOf, copyFile, rename, tryLink, writeNewFile } from "../system/durable.js";
import { forEachInParallel } from "../system/parallel.js";
import type { FileLocks } from "./file-locks.js";

export interface StagedStep extends PlacedStep {
  readonly context: ErrorContext;
}

export interface StagedBatch {
  readonly steps: readonly StagedStep[];
  /** One rename is atomic by itself, so the commonest batch is spared the journal's syncs. */
  readonly needsJournal: boolean;
}

function bytesIn({ content }: Put): Bytes {
  // Every content that reaches this storage was made by it.
  return (content as EncodedContent).bytes();
}

/**
 * Folders come first, each once. Overwrites follow, since a later step may give their name away.
 */
export function inRunningOrder<Kind extends Step>(steps: readonly Kind[]): Kind[] {
  const folders = new Map<string, Kind>();
  const overwrites: Kind[] = [];
  const others: Kind[] = [];
  for (const step of steps) {
    if (step.kind === "makeFolder") folders.set(step.path, step);
    else (step.kind === "overwrite" ? overwrites : others).push(step);
  }
  return [...folders.values(), ...overwrites, ...others];
}

export class Stager {
  readonly #batchId: string;
  readonly #locks: FileLocks;
  readonly #signal: AbortSignal | undefined;
  #slotCount = 0;

  constructor(batchId: string, locks: FileLocks, signal: AbortSignal | undefined) {
    this.#batchId = batchId;
    this.#locks = locks;
    this.#signal = signal;
  }

  async stage(operations: readonly Operation[]): Promise<StagedBatch> {
    const stepLists: StagedStep[][] = [];
    await forEachInParallel(operations.entries(), async ([index, operation]) => {
      stopIfAborted(this.#signal);
      stepLists[index] = await withErrorContext(operation.context, () => this.#stepsFor(operation));
    });
    const steps = inRunningOrder(stepLists.flat());
    // Backups come after the steps are chosen, because a backup adds a hard link, and the choice
    // depends on the number of links.
    await forEachInParallel(steps.filter(hasBackup), (step) => {
      return withErrorContext(step.context, () => this.#backUp(step));
    });
    const needsJournal = steps.length > 1 || steps[0]?.kind === "overwrite";
    return {
      needsJournal,
      steps: needsJournal ? await withVersionsBefore(steps, operations) : steps,
    };
  }

  /** The step on `target`, and then any that make its folders. */
  stepsOn(
    kind: Step["kind"],
    target: string,
    context: ErrorContext,
  ): [StagedStep, ...StagedStep[]] {
    const { lockFolder, missingFolders } = this.#locks.lockSiteOf(target);
    const slot = this.#slotCount++;
    const step = {
      kind,
      path: target,
      slot,
      context,
      ...scratchFor(this.#batchId, lockFolder, slot),
    };
    return [
      step,
      ...missingFolders.map(
        (folder): StagedStep => ({ ...step, kind: "makeFolder", path: folder }),
      ),
    ];
  }

  async #stepsFor(operation: Operation): Promise<StagedStep[]> {
    const { kind, context } = operation;
    if (kind === "remove") return this.stepsOn(kind, operation.path, context);
    if (kind === "rename") {
      const [step] = this.stepsOn(kind, operation.path, context);
      return [{ ...step, to: path.join(path.dirname(step.path), path.basename(operation.to)) }];
    }
    const [placing, ...folders] = this.stepsOn(
      operation.previous ? "replace" : "create",
      operation.path,
      context,
    );
    const writing = await this.#stageContent(operation, placing);
    const after = await operation.content.version();
    return [...folders, ...writing.map((step) => ({ ...step, after }))];
  }

  async #stageContent(put: Put, placing: StagedStep): Promise<StagedStep[]> {
    const { source, content, context } = put;
    const { staged } = placing;
    if (!source) {
      await writeNewFile(staged, bytesIn(put), put.mode);
      return [placing];
    }
    const isMove = source.path !== put.path;
    const newMode = put.mode === source.file.mode ? undefined : put.mode;
    const isOnlyMoved = isMove && content === source.file.content && newMode === undefined;
    if (isOnlyMoved && (await tryLink(source.path, staged))) return [placing];

    const stats = await disk.stat(source.path);
    if (newMode !== undefined) stats.mode = (stats.mode & ~0o777) | newMode;
    const hasKeptOwner = await writeNewFile(staged, bytesIn(put), stats);
    if (hasKeptOwner && stats.nlink === 1) return [placing];
    if (newMode !== undefined) {
      throwRefusal(
        "PERMISSION_DENIED",
        "This file has another owner or several hard links, so its mode cannot be changed safely.",
      );
    }
    if (!isMove) return [{ ...placing, kind: "overwrite" }];

    // A linked file that is both changed and moved is changed where it is, and then the link moves.
    const link = `${staged}.link`;
    if (!(await tryLink(source.path, link))) return [placing];
    const [overwriting] = this.stepsOn("overwrite", source.path, context);
    await rename(staged, overwriting.staged);
    await rename(link, staged);
    return [overwriting, placing];
  }

  async #backUp({ kind, path: file, backup }: StagedStep): Promise<void> {
    stopIfAborted(this.#signal);
    if (kind === "overwrite") {
      await writeNewFile(backup, bytesOf(file), 0o600);
      return;
    }
    // Where there are no links, a removal makes its own backup by renaming, and so needs no space.
    if (!(await tryLink(file, backup)) && kind === "replace") await copyFile(file, backup);
  }
}

/** Tells each step the version that it will find, by which a recovery checks the backup. */
async function withVersionsBefore(
  steps: readonly StagedStep[],
  operations: readonly Operation[],
): Promise<StagedStep[]> {
  const versions = new Map<string, string | undefined>();
  for (const operation of operations) {
    if (operation.kind === "rename") continue;
    const { context, previous } = operation;
    versions.set(
      operation.path,
      await withErrorContext(context, async () => previous?.content.version()),
    );
  }
  return steps.map((step) => {
    const before = versions.get(step.path);
    versions.set(step.path, step.after);
    return { ...step, before };
  });
}
