import { setImmediate } from "node:timers/promises";
import type { RefusalError } from "@spanedit/core/internal";
import {
  commitFailure,
  type Operation,
  type Transaction,
  toRefusal,
  withErrorContext,
} from "@spanedit/editor/internal";
import { inspect } from "../journal/inspect.js";
import { syncSteps } from "../journal/journal.js";
import type { PlacedStep } from "../journal/steps.js";
import { takeBack } from "../journal/take-back.js";
import { type RecoveryScope, reportTakenBack } from "../recovery/scope.js";
import { ignoring } from "../system/calls.js";
import { disk } from "../system/disk.js";
import { overwrite, placeAtFreeName, rename } from "../system/durable.js";
import { Batch } from "./batch.js";
import type { FileLocks } from "./file-locks.js";
import type { StagedStep } from "./stage.js";

/** Every kind but "overwrite" is one call of the system, which happens wholly or not at all. */
async function runStep(step: PlacedStep): Promise<void> {
  const { kind, path, staged, backup, to = path } = step;
  switch (kind) {
    case "makeFolder":
      return disk.mkdir(path).catch(ignoring("EEXIST"));
    case "create":
      return placeAtFreeName(staged, path);
    case "replace":
      return rename(staged, path);
    case "overwrite":
      return overwrite(path, staged);
    case "remove":
      // The file is renamed away, because a rename is retried when an open handle blocks it. A
      // removal has no new content, so its staged name is free.
      return rename(path, (await inspect(backup)) ? staged : backup);
    case "rename":
      return rename(path, to);
  }
}

export class DiskTransaction implements Transaction {
  readonly #batch: Batch;
  readonly #scope: RecoveryScope;
  #steps: readonly StagedStep[] = [];

  constructor(locks: FileLocks, scope: RecoveryScope) {
    this.#batch = new Batch(locks);
    this.#scope = scope;
  }

  async stage(operations: readonly Operation[]): Promise<void> {
    const stager = this.#batch.newStager(this.#scope.signal);
    const { steps, needsJournal } = await stager.stage(operations);
    this.#steps = steps;
    if (needsJournal) await this.#batch.writeJournal(steps, this.#scope.signal);
  }

  untilWaiting(): Promise<void> {
    return setImmediate();
  }

  async commit(): Promise<ReadonlySet<string>> {
    const batch = this.#batch;
    let doneCount = 0;
    let running: StagedStep | undefined;
    try {
      await batch.start();
      for (const step of this.#steps) {
        await withErrorContext(step.context, async () => {
          await batch.locks.folders.confirmHeld(step.lockFolder);
          running = step;
          await runStep(step);
        });
        running = undefined;
        doneCount++;
      }
      if (!batch.hasJournal) await syncSteps(this.#steps);
      await batch.finish();
      return new Set();
    } catch (thrown) {
      throw await this.#rollBack(thrown, this.#steps.slice(0, doneCount), running);
    }
  }

  close(): Promise<void> {
    return this.#batch.close();
  }

  async #rollBack(
    thrown: unknown,
    done: StagedStep[],
    failed: StagedStep | undefined,
  ): Promise<RefusalError> {
    const batch = this.#batch;
    const cause = { ...done.at(-1)?.context, ...toRefusal(thrown) };
    // If the name was taken, the file there is somebody else's whatever it contains, so the failed
    // step is not undone.
    const attempted = failed && cause.code !== "FILE_EXISTS" ? [...done, failed] : done;
    // The failure may have come just after the journal was retired.
    await batch.start().catch(() => undefined);
    const { kept, failures } = await takeBack(attempted, failed);
    const attemptedPaths = attempted.map((step) => step.path);
    if (kept.length > 0) reportTakenBack(this.#scope, attemptedPaths, kept);
    if (failures.length === 0) await batch.finish().catch(() => undefined);
    else if (!batch.hasJournal) await this.#leaveToRecovery().catch(() => undefined);

    const unrestored = failures.map(({ step, problem }) => ({
      path: step.context.path ?? step.path,
      problem,
    }));
    return commitFailure(cause, unrestored);
  }

  /** Without a journal, the next call would clear the backup, which is now the only original. */
  async #leaveToRecovery(): Promise<void> {
    await this.#batch.writeJournal(this.#steps);
    await this.#batch.start();
  }
}
