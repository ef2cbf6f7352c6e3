import type { Splice } from "@spanedit/core";
import { applySplices, refuse } from "@spanedit/core/internal";
import { codeOf } from "../errors.js";
import type { FileSystem } from "../file-system.js";
import { normalisePath, pathFrom } from "./paths.js";
import { Queues } from "./queues.js";
import {
  type Content,
  type Location,
  type Operation,
  type Step,
  type Storage,
  type StoredFile,
  type Transaction,
  VERSION_LENGTH,
} from "./storage.js";

/** Editors on one file system share its locks. */
const queuesByFileSystem = new WeakMap<FileSystem, Queues>();

class TextContent implements Content {
  readonly text: string;
  #version: Promise<string> | undefined;

  constructor(text: string) {
    this.text = text;
  }

  async *chunks(): AsyncGenerator<string> {
    yield this.text;
  }

  version(): Promise<string> {
    this.#version ??= crypto.subtle
      .digest("SHA-1", new TextEncoder().encode(this.text))
      .then((digest) => [...new Uint8Array(digest, 0, VERSION_LENGTH / 2)])
      .then((bytes) => bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""));
    return this.#version;
  }

  spliced(splices: readonly Splice[]): Content {
    return new TextContent(applySplices(this.text, splices));
  }
}

/** Builds all that the editor needs from a FileSystem's few methods. */
export class TextStorage implements Storage {
  readonly #fs: FileSystem;
  readonly #root: string;
  readonly #queues: Queues;

  constructor(fs: FileSystem, root: string) {
    this.#fs = fs;
    this.#root = normalisePath(root, ".");
    this.#queues = queuesByFileSystem.get(fs) ?? new Queues();
    queuesByFileSystem.set(fs, this.#queues);
  }

  async locate(spelled: string): Promise<Location> {
    const absolute = normalisePath(this.#root, spelled);
    const real = await this.#realPath(absolute);
    const relative = pathFrom(await this.#realPath(this.#root), real);
    const name = absolute.slice(absolute.lastIndexOf("/") + 1);
    const realFolder = await this.#realPath(normalisePath(absolute, ".."));
    return { spelled, absolute, real, relative, isLink: normalisePath(realFolder, name) !== real };
  }

  async open({ real }: Location, encoding?: string): Promise<StoredFile | undefined> {
    const text = await this.#read(real, encoding);
    if (text === undefined) return undefined;
    const hasChanged = async (): Promise<boolean> => (await this.#read(real, encoding)) !== text;
    const content = new TextContent(text);
    return { id: real, content, encoding, mode: undefined, isWritable: true, hasChanged };
  }

  async encode(text: string): Promise<Content> {
    return new TextContent(text);
  }

  async list({ real }: Location): Promise<string[]> {
    return this.#fs.list?.(real) ?? refuse("IO_ERROR", "This file system cannot list folders.");
  }

  /** Where case is ignored the new name reads as taken, so such a move is refused, and is safe. */
  async isRespelling(): Promise<boolean> {
    return false;
  }

  async begin(locations: readonly Location[], signal?: AbortSignal): Promise<Transaction> {
    const release = await this.#queues.acquire(
      locations.map((location) => location.real),
      signal,
    );
    return { stage: async (operation) => this.#stage(operation), close: async () => release() };
  }

  #stage(operation: Operation): Step {
    if (operation.kind === "respell") throw new Error("A text storage never respells.");
    const { path, previous } = operation;
    if (operation.kind === "remove" && !this.#fs.remove) this.#cannotRemove();
    const text = operation.kind === "put" ? operation.content.text : undefined;
    const encoding = operation.kind === "put" ? operation.encoding : undefined;
    return {
      commit: () => this.#set(path, text, encoding),
      rollback: async () => {
        const isIntact = await this.#read(path, previous?.encoding).then(
          (current) => current === previous?.content.text,
          () => false,
        );
        if (!isIntact) await this.#set(path, previous?.content.text, previous?.encoding);
      },
    };
  }

  async #set(path: string, text: string | undefined, encoding: string | undefined): Promise<void> {
    if (text !== undefined) await this.#fs.writeText(path, text, { encoding });
    else if (this.#fs.remove) await this.#fs.remove(path);
    else this.#cannotRemove();
  }

  #cannotRemove(): never {
    refuse("IO_ERROR", "This file system has no remove method, so it cannot delete or move files.");
  }

  async #read(path: string, encoding: string | undefined): Promise<string | undefined> {
    try {
      return (await this.#fs.readText(path, { encoding })) ?? undefined;
    } catch (thrown) {
      if (codeOf(thrown) === "ENOENT") return undefined;
      throw thrown;
    }
  }

  async #realPath(path: string): Promise<string> {
    const real = await this.#fs.realPath?.(path);
    return real === undefined ? path : normalisePath(real, ".");
  }
}
