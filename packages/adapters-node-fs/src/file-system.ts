import fs from "node:fs/promises";
import { resolve } from "node:path";
import type { EncodingOptions, FileSystem } from "@spanedit/editor";
import { OPEN_STORAGE, type Storage } from "@spanedit/editor/internal";
import { realPathOf } from "./locate.js";
import type { Sizes } from "./open.js";
import { listFolder, nodeStorage } from "./storage.js";

const MEBIBYTE = 1 << 20;

export interface NodeFileSystemOptions {
  /** A larger file is streamed in constant memory. Default: 32 MiB. */
  readonly maxHeldBytes?: number | undefined;
}

async function readText(
  storage: Storage,
  path: string,
  options?: EncodingOptions,
): Promise<string | undefined> {
  const file = await storage.open(await storage.locate(path), options?.encoding);
  return file?.content.text;
}

async function writeText(
  storage: Storage,
  path: string,
  text: string,
  options?: EncodingOptions,
): Promise<void> {
  const location = await storage.locate(path);
  const transaction = await storage.begin([location]);
  try {
    const previous = await storage.open(location, options?.encoding);
    if (previous?.isWritable === false) {
      throw Object.assign(new Error(`${path} is read-only.`), { code: "EACCES" });
    }
    const encoding = options?.encoding ?? previous?.encoding;
    const content = await storage.encode(text, encoding);
    const source = previous && { path: location.real, file: previous };
    const put = { path: location.real, content, encoding, previous, source, mode: undefined };
    const step = await transaction.stage({ kind: "put", ...put });
    await step.commit().catch(async (thrown: unknown) => {
      await step.rollback();
      throw thrown;
    });
  } finally {
    await transaction.close();
  }
}

export function fileSystemWith({ maxHeldBytes, chunkBytes }: Sizes): Required<FileSystem> {
  const whole = (): Storage => nodeStorage(".", { maxHeldBytes: Infinity, chunkBytes });
  const fileSystem: Required<FileSystem> = {
    readText: (path, encodingOptions) => readText(whole(), path, encodingOptions),
    writeText: (path, text, encodingOptions) => writeText(whole(), path, text, encodingOptions),
    remove: (path) => fs.unlink(path),
    list: listFolder,
    realPath: (path) => realPathOf(resolve(path)),
  };
  return Object.defineProperty(fileSystem, OPEN_STORAGE, {
    value: (root: string): Storage => nodeStorage(root, { maxHeldBytes, chunkBytes }),
  });
}

/**
 * The local disk. An editor that is given this very object also locks across processes, stages
 * whole batches and streams large files. A wrapper around its methods still writes atomically.
 */
export function createNodeFileSystem(options: NodeFileSystemOptions = {}): Required<FileSystem> {
  const { maxHeldBytes = 32 * MEBIBYTE } = options;
  if (!(maxHeldBytes >= 0)) {
    throw new TypeError("createNodeFileSystem: maxHeldBytes must be a number of bytes.");
  }
  return fileSystemWith({ maxHeldBytes, chunkBytes: MEBIBYTE });
}
