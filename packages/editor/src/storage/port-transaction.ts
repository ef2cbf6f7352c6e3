import { throwRefusal } from "@spanedit/core/internal";
import { commitFailure, toRefusal, type Unrestored, withErrorContext } from "../support/errors.js";
import { KeyedMutex } from "../support/keyed-mutex.js";
import { forEachAtOnce } from "../support/parallel.js";
import type { Location } from "../types/location.js";
import { diskBehind, type Guard } from "./disk.js";
import { foldedPath } from "./paths.js";
import type { Port } from "./port.js";
import type { Operation, Put, Remove, Scope, Transaction } from "./storage.js";

/** Two file systems may stand for one store, and nothing shows it. So a path has one lock in all of them. */
const mutex = new KeyedMutex();

/**
 * A file system may reformat a text as it saves, so whitespace is ignored, unless the text's end is
 * missing.
 */
function hasLostText(given: string, stored: string): boolean {
  const visibleLength = (text: string): number => text.replace(/\s+/g, "").length;
  return given.startsWith(stored) || visibleLength(stored) < visibleLength(given);
}

/** Writes through a port's methods. It reads each file back, and rolls back by writing again. */
export class PortTransaction implements Transaction {
  readonly #port: Port;
  readonly #locations: readonly Location[];
  readonly #scope: Scope;
  readonly #unlock: () => void;
  readonly #attempted: (Put | Remove)[] = [];
  /** The writes that threw, and may have left anything. */
  readonly #unfinished = new Set<Operation>();
  #operations: readonly (Put | Remove)[] = [];
  #guard: Guard | undefined;

  static async begin(
    port: Port,
    locations: readonly Location[],
    scope: Scope,
  ): Promise<Transaction> {
    const keys = locations.map(({ real }) => foldedPath(real));
    const unlock = await mutex.acquire(keys, scope.signal);
    const transaction = new PortTransaction(port, locations, scope, unlock);
    try {
      await transaction.#guardDisk();
    } catch (thrown) {
      unlock();
      throw thrown;
    }
    return transaction;
  }

  constructor(port: Port, locations: readonly Location[], scope: Scope, unlock: () => void) {
    this.#port = port;
    this.#locations = locations;
    this.#scope = scope;
    this.#unlock = unlock;
  }

  async stage(operations: readonly Operation[]): Promise<void> {
    this.#operations = operations.filter((operation) => operation.kind !== "rename");
    const removal = operations.find(({ kind }) => kind === "remove");
    if (removal) await withErrorContext(removal.context, async () => this.#port.requireRemove());
    // A disk that was discovered only during planning is locked now. The files are compared with
    // what was read afterwards.
    await this.#guardDisk();
    await this.#guard?.stage(operations);
  }

  async commit(): Promise<ReadonlySet<string>> {
    try {
      await this.#guard?.start();
      // No file is removed until every write is known to be whole.
      const restyled = await this.#writeAll(this.#operations.filter(({ kind }) => kind === "put"));
      await this.#writeAll(this.#operations.filter(({ kind }) => kind === "remove"));
      await this.#guard?.finish();
      return restyled;
    } catch (thrown) {
      throw commitFailure(toRefusal(thrown), await this.#rollBack());
    }
  }

  async close(): Promise<void> {
    await this.#guard?.close();
    this.#unlock();
  }

  async #guardDisk(): Promise<void> {
    this.#guard ??= await diskBehind(this.#port.fs)?.guard(this.#locations, this.#scope);
  }

  /**
   * Reads back only after the last write, which may have reached an earlier file by another name.
   */
  async #writeAll(operations: readonly (Put | Remove)[]): Promise<Set<string>> {
    const spellings = new Map<string, number>();
    for (const key of operations.map(({ path }) => foldedPath(path))) {
      spellings.set(key, (spellings.get(key) ?? 0) + 1);
    }
    // Two spellings may be one file, and on the disk two new files may share the lock on their new folder.
    const mayCollide =
      spellings.size < operations.length ||
      (this.#guard && operations.some(({ previous }) => !previous));
    const width = mayCollide ? 1 : this.#port.parallelCalls;
    await forEachAtOnce(operations, width, async (operation) => {
      this.#attempted.push(operation);
      const put = operation.kind === "put" ? operation : undefined;
      this.#unfinished.add(operation);
      await withErrorContext(operation.context, () =>
        this.#port.store(operation.path, put?.content.text, put?.encoding),
      );
      this.#unfinished.delete(operation);
    });
    const restyled = new Set<string>();
    await forEachAtOnce(operations, this.#port.parallelCalls, async (operation) => {
      const hasTwin = spellings.get(foldedPath(operation.path)) !== 1;
      const isExact = await withErrorContext(operation.context, () =>
        this.#readBack(operation, hasTwin),
      );
      if (!isExact) restyled.add(operation.path);
    });
    return restyled;
  }

  /** Refuses if the file is not as it should be. Returns false if the port has only restyled it. */
  async #readBack(operation: Put | Remove, hasTwin: boolean): Promise<boolean> {
    if (operation.kind === "remove") {
      const left = await this.#port.read(operation.path, operation.previous.encoding);
      return left === undefined || throwRefusal("IO_ERROR", "The file system did not remove it.");
    }
    const { path, content, encoding, previous, source } = operation;
    const stored = await this.#port.read(path, encoding);
    if (stored === content.text) return true;
    const mustBeExact = hasTwin || source?.file.undecodable !== undefined;
    const isUnwritten = stored === undefined || stored === previous?.content.text;
    if (!mustBeExact && !isUnwritten && !hasLostText(content.text ?? "", stored)) return false;
    return throwRefusal(
      "IO_ERROR",
      "The file system did not store all that it was given: the file read back differently." +
        (hasTwin ? " The batch names it in two letter cases, which may be one file here." : ""),
    );
  }

  async #rollBack(): Promise<Unrestored[]> {
    const unrestored: Unrestored[] = [];
    for (const operation of this.#attempted.toReversed()) {
      await this.#restore(operation).catch((thrown: unknown) => {
        const path = operation.context.path ?? operation.path;
        unrestored.push({ path, problem: toRefusal(thrown).message });
      });
    }
    // Otherwise the disk's journal stays, and the next call restores the files from it.
    if (unrestored.length === 0) await this.#guard?.finish().catch(() => undefined);
    return unrestored;
  }

  /** Whether the text is one of the batch's own, or one that the file system has restyled or cut short. */
  #isOwn(text: string): boolean {
    // A character that an encoding lacks is stored as a question mark, so neither counts.
    const essenceOf = (whole: string): string => whole.replace(/[^!->@-~]+/g, "");
    const essence = essenceOf(text);
    return this.#operations.some(
      (one) => one.kind === "put" && essenceOf(one.content.text ?? "").startsWith(essence),
    );
  }

  async #restore(operation: Put | Remove): Promise<void> {
    const { path, previous } = operation;
    const isIntact = (): Promise<boolean> =>
      this.#port.read(path, previous?.encoding).then(
        (current) => current === previous?.content.text,
        () => false,
      );
    // A wrapper may answer from a buffer of its own, although the disk behind it has changed.
    const mayHideChange =
      this.#guard !== undefined && !this.#unfinished.has(operation) && previous !== undefined;
    if (!mayHideChange && (await isIntact())) return;
    const current = await this.#port.read(path, previous?.encoding).catch(() => undefined);
    const isForeign =
      current !== undefined && current !== previous?.content.text && !this.#isOwn(current);
    if (isForeign && !this.#unfinished.has(operation)) {
      throwRefusal(
        "IO_ERROR",
        "It holds other text, which somebody may just have saved, so it was left as it is.",
      );
    }
    await this.#port.store(path, previous?.content.text, previous?.encoding);
    if (!(await isIntact())) throwRefusal("IO_ERROR", "Its old text read back differently.");
  }
}
