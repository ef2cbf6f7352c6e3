import { RefusalError, throwRefusal } from "@spanedit/core/internal";
import { codeOf, toFileSystemRefusal } from "../support/errors.js";
import type { Awaitable } from "../types/awaitable.js";
import type { FileSystem } from "../types/file-system.js";
import { readOptionsFor } from "./disk.js";
import { normalisePath } from "./paths.js";

const USUAL_PARALLEL_CALLS = 32;

/** Wraps a host's FileSystem, so that whatever its methods throw becomes a refusal. */
export class Port {
  readonly fs: FileSystem;
  readonly parallelCalls: number;
  #underWay = 0;
  readonly #waiting: (() => void)[] = [];
  /** Many paths share a folder. Only a call that is under way is shared, since a link may change. */
  readonly #resolving = new Map<string, Promise<string>>();

  constructor(fs: FileSystem) {
    this.fs = fs;
    this.parallelCalls = fs.parallelCalls ?? USUAL_PARALLEL_CALLS;
  }

  read(path: string, encoding: string | undefined): Promise<string | undefined> {
    return this.#call(async () => {
      try {
        const text = (await this.fs.readText(path, readOptionsFor(this.fs, encoding))) ?? undefined;
        if (text === undefined || typeof text === "string") return text;
        throw new TypeError("readText must give a string, or undefined for a missing file.");
      } catch (thrown) {
        if (codeOf(thrown) === "ENOENT") return undefined;
        throw thrown;
      }
    });
  }

  /** Writes the file, or removes it if `text` is undefined. */
  async store(path: string, text: string | undefined, encoding: string | undefined): Promise<void> {
    if (text === undefined) this.requireRemove();
    await this.#call(() =>
      text === undefined ? this.fs.remove?.(path) : this.fs.writeText(path, text, { encoding }),
    );
  }

  requireRemove(): void {
    if (this.fs.remove) return;
    throwRefusal(
      "IO_ERROR",
      "This file system has no remove method, so it cannot delete or move files.",
    );
  }

  async list(path: string): Promise<string[]> {
    const names = await this.#call(() => this.fs.list?.(path));
    return names ?? throwRefusal("IO_ERROR", "This file system cannot list folders.");
  }

  async realPath(path: string): Promise<string> {
    if (!this.fs.realPath) return path;
    const resolve = async (): Promise<string> =>
      normalisePath((await this.fs.realPath?.(path)) ?? path, ".");
    const resolving =
      this.#resolving.get(path) ?? this.#call(resolve).finally(() => this.#resolving.delete(path));
    this.#resolving.set(path, resolving);
    return resolving;
  }

  async #call<Value>(work: () => Awaitable<Value>): Promise<Value> {
    if (this.#underWay < this.parallelCalls) this.#underWay++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await work();
    } catch (thrown) {
      throw new RefusalError(toFileSystemRefusal(thrown));
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#underWay--;
    }
  }
}
