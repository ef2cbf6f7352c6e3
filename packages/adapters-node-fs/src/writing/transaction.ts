import fs from "node:fs/promises";
import type { Location, Operation, Put, Step, Transaction } from "@spanedit/editor/internal";
import type { EncodedContent } from "../content.js";
import type { FolderLock } from "../locking/folder-lock.js";
import { Locks } from "../locking/locks.js";
import { type Bytes, tryLink, writeNewFile } from "./durable.js";
import { checkForTornWrite, type InPlaceStep, overwriteStep } from "./in-place.js";
import { createStep, removeStep, replaceStep, respellStep, sequence } from "./steps.js";

function bytesIn({ content }: Put): Bytes {
  // Every content that reaches this storage was made by it.
  return (content as EncodedContent).bytes();
}

export class NodeTransaction implements Transaction {
  readonly #locks = new Locks();
  readonly #overwrites: InPlaceStep[] = [];

  static async begin(locations: readonly Location[], signal?: AbortSignal): Promise<Transaction> {
    const transaction = new NodeTransaction();
    try {
      await transaction.#locks.acquire(locations, signal);
      for (const [real, lock] of transaction.#locks.homes()) await checkForTornWrite(lock, real);
    } catch (thrown) {
      await transaction.close();
      throw thrown;
    }
    return transaction;
  }

  async stage(operation: Operation): Promise<Step> {
    const lock = this.#locks.homeOf(operation.path);
    const step = await this.#stepFor(operation, lock);
    return { ...step, commit: () => lock.confirmHeld().then(step.commit) };
  }

  async close(): Promise<void> {
    for (const step of this.#overwrites) {
      await step
        .finish()
        .catch(step.finish)
        .catch(() => undefined);
    }
    await this.#locks.release();
  }

  async #stepFor(operation: Operation, lock: FolderLock): Promise<Step> {
    if (operation.kind === "remove") return removeStep(lock, operation.path);
    if (operation.kind === "respell") return respellStep(operation.path, operation.to);

    const { path: target, previous, source, content, mode } = operation;
    const staged = lock.scratchPath();
    const placing = previous ? replaceStep(lock, target, staged) : createStep(target, staged);
    if (!source) {
      await writeNewFile(staged, bytesIn(operation), mode);
      return placing;
    }
    const isMove = source.path !== target;
    if (isMove && content === source.file.content && (await tryLink(source.path, staged))) {
      return placing;
    }

    const stats = await fs.stat(source.path);
    const keptOwner = await writeNewFile(staged, bytesIn(operation), stats);
    if (keptOwner && stats.nlink === 1) return placing;
    if (!isMove) return this.#overwrite(source.path, staged);

    // A linked file that is both changed and moved: change it where it is, then move the link.
    const [link, through] = [lock.scratchPath(), lock.scratchPath()];
    if (!(await tryLink(source.path, link))) return placing;
    await fs.link(source.path, through);
    const moving = previous ? replaceStep(lock, target, link) : createStep(target, link);
    return sequence(await this.#overwrite(source.path, staged, through), moving);
  }

  async #overwrite(file: string, staged: string, through?: string): Promise<Step> {
    const step = await overwriteStep(this.#locks.homeOf(file), file, staged, through);
    this.#overwrites.push(step);
    return step;
  }
}
