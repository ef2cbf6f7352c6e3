// A wrapper around the disk's methods makes a batch's writes itself. The guard gives such a batch
// what it would otherwise lose: the locks, the journal, and the mode and encoding of moved files.

import {
  type Guard,
  type Location,
  type Operation,
  type Put,
  withErrorContext,
} from "@spanedit/editor/internal";
import { type Entry, inspect } from "../journal/inspect.js";
import { hasBackup, type Step } from "../journal/steps.js";
import { codecFor } from "../reading/codec.js";
import { type Traits, traitsOf } from "../reading/open.js";
import type { RecoveryScope } from "../recovery/scope.js";
import { copyFile } from "../system/durable.js";
import { versionOf } from "../system/hashing.js";
import { realPathOf } from "../system/paths.js";
import { Batch } from "./batch.js";
import { FileLocks } from "./file-locks.js";
import { inRunningOrder, type StagedStep, type Stager } from "./stage.js";

/** By real path: each text that a guarded batch may write there, with the traits of its file. */
const expectedWrites = new Map<string, Map<string | undefined, Traits | undefined>>();

/** Set if a guarded batch is moving a file with this text to `real`, or putting one back there. */
export function expectedTraits(real: string, text: string): Traits | undefined {
  return expectedWrites.get(real)?.get(text);
}

function stepKindFor(operation: Operation, current: Entry | undefined): Step["kind"] {
  if (operation.kind !== "put") return "remove";
  if (!current) return "create";
  return current.hasOtherLinks ? "overwrite" : "replace";
}

export class DiskGuard implements Guard {
  readonly #batch: Batch;
  readonly #realPaths: ReadonlyMap<string, string>;
  readonly #scope: RecoveryScope;

  static async begin(locations: readonly Location[], scope: RecoveryScope): Promise<Guard> {
    // A wrapper need not resolve links, so what it calls real may not be.
    const realPaths = new Map<string, string>();
    for (const { real } of locations) realPaths.set(real, await realPathOf(real));
    return new DiskGuard(await FileLocks.acquire([...realPaths.values()], scope), realPaths, scope);
  }

  constructor(locks: FileLocks, realPaths: ReadonlyMap<string, string>, scope: RecoveryScope) {
    this.#batch = new Batch(locks);
    this.#realPaths = realPaths;
    this.#scope = scope;
  }

  async stage(operations: readonly Operation[]): Promise<void> {
    const { locks } = this.#batch;
    locks.folders.lend();
    // The wrapper may store these files somewhere other than this disk, so a file that cannot be
    // locked here is skipped.
    const onDisk = operations.filter(({ path }) => locks.usableLockSiteOf(this.#real(path)));
    for (const operation of onDisk) {
      await withErrorContext(operation.context, () => this.#expect(operation));
    }
    if (onDisk.length < 2) return;

    const stager = this.#batch.newStager(this.#scope.signal);
    const steps: StagedStep[] = [];
    for (const operation of onDisk) {
      steps.push(
        ...(await withErrorContext(operation.context, () => this.#stepsFor(operation, stager))),
      );
    }
    if (steps.length > 0) await this.#batch.writeJournal(inRunningOrder(steps), this.#scope.signal);
  }

  start(): Promise<void> {
    return this.#batch.start();
  }

  finish(): Promise<void> {
    return this.#batch.finish();
  }

  close(): Promise<void> {
    for (const real of this.#realPaths.values()) expectedWrites.delete(real);
    return this.#batch.close();
  }

  #real(path: string): string {
    return this.#realPaths.get(path) ?? path;
  }

  async #expect(operation: Operation): Promise<void> {
    if (operation.kind === "rename") return;
    const real = this.#real(operation.path);
    const put = operation.kind === "put" ? operation : undefined;
    // A file that is edited where it is keeps its traits anyway.
    if (put?.source?.path === operation.path) return;
    const writes = new Map([[operation.previous?.content.text, await traitsOf(real)]]);
    if (put) writes.set(put.content.text, await this.#traitsAfter(put));
    expectedWrites.set(real, writes);
  }

  async #traitsAfter({ source, mode }: Put): Promise<Traits | undefined> {
    return source ? traitsOf(this.#real(source.path)) : { mode, encoding: undefined };
  }

  async #versionAfter(put: Put): Promise<string> {
    const codec = await codecFor(put.encoding ?? (await this.#traitsAfter(put))?.encoding);
    return versionOf([codec.encode(put.content.text ?? "")]);
  }

  /** The wrapper makes these steps in its own way. They are recorded only to be taken back. */
  async #stepsFor(operation: Operation, stager: Stager): Promise<StagedStep[]> {
    const real = this.#real(operation.path);
    const current = await inspect(real);
    if (operation.kind !== "put" && !current) return [];
    const kind = stepKindFor(operation, current);
    const [step, ...folders] = stager.stepsOn(kind, real, operation.context);
    // A hard link would be no backup from a wrapper that writes in place.
    if (hasBackup(step)) await copyFile(real, step.backup);
    const before = (await current?.version()) ?? undefined;
    const after = operation.kind === "put" ? await this.#versionAfter(operation) : undefined;
    return [...folders, { ...step, before, after }];
  }
}
