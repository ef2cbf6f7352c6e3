import { RefusalError, throwRefusal } from "@spanedit/core/internal";
import { codeOf, toFileSystemRefusal } from "../support/errors.js";
import type { Awaitable } from "../types/awaitable.js";
import type { FileSystem } from "../types/file-system.js";
import { readOptionsFor } from "./disk.js";
import { normalisePath } from "./paths.js";

async function translated<Value>(call: () => Awaitable<Value>): Promise<Value> {
  try {
    return await call();
  } catch (thrown) {
    throw new RefusalError(toFileSystemRefusal(thrown));
  }
}

/** Wraps a host's FileSystem, so that whatever its methods throw becomes a refusal. */
export class Port {
  readonly fs: FileSystem;

  constructor(fs: FileSystem) {
    this.fs = fs;
  }

  read(path: string, encoding: string | undefined): Promise<string | undefined> {
    return translated(async () => {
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
    await translated(() =>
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
    const names = await translated(() => this.fs.list?.(path));
    return names ?? throwRefusal("IO_ERROR", "This file system cannot list folders.");
  }

  realPath(path: string): Promise<string> {
    return translated(async () => {
      const real = await this.fs.realPath?.(path);
      return real === undefined ? path : normalisePath(real, ".");
    });
  }
}
