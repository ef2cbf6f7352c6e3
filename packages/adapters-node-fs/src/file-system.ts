import fs from "node:fs/promises";
import type { EncodingOptions, FileSystem } from "@spanedit/editor";
import { announceDisk, DISK, type Disk, type Put, throwIfRefused } from "@spanedit/editor/internal";
import type { Sizes } from "./reading/open.js";
import { DiskStorage, listFolder } from "./storage.js";
import { realPathOf } from "./system/paths.js";
import { expectedTraits } from "./writing/guard.js";

const MEBIBYTE = 1 << 20;

export interface NodeFileSystemOptions {
  /** A larger file is streamed in constant memory. Default: 32 MiB. */
  readonly maxHeldBytes?: number | undefined;
}

/**
 * The storage behind the plain FileSystem methods, which have no root and always hold a whole text.
 */
function storageForMethods(): DiskStorage {
  const scope = {
    root: ".",
    extraRoots: [],
    isConfined: false,
    onInterruptedBatch: (): void => undefined,
  };
  return new DiskStorage(scope, { maxHeldBytes: Infinity, chunkBytes: MEBIBYTE });
}

async function readText(
  disk: Disk,
  path: string,
  options?: EncodingOptions,
): Promise<string | undefined> {
  const isForEditor = announceDisk(disk, options);
  const storage = storageForMethods();
  const location = await storage.locate(path);
  if (!isForEditor) await storage.recover([location]);
  const file = await storage.open(location, options?.encoding);
  throwIfRefused(file?.undecodable);
  return file?.content.text;
}

async function writeText(path: string, text: string, options?: EncodingOptions): Promise<void> {
  const storage = storageForMethods();
  const location = await storage.locate(path);
  const { real } = location;
  const transaction = await storage.begin([location], true);
  try {
    const previous = await storage.open(location, options?.encoding);
    if (previous?.isWritable === false) {
      throw Object.assign(new Error(`${path} is read-only.`), { code: "EACCES" });
    }
    const traits = expectedTraits(real, text);
    const continued = traits ? undefined : previous;
    throwIfRefused(continued?.undecodable);
    const encoding = options?.encoding ?? (traits ?? previous)?.encoding;
    const { content } = await storage.newFile({ kind: "create", path, text, encoding });
    const source = continued && { path: real, file: continued };
    const mode = traits?.mode;
    const put: Put = {
      kind: "put",
      path: real,
      context: {},
      content,
      encoding,
      previous,
      source,
      mode,
    };
    await transaction.stage([put]);
    await transaction.commit();
  } finally {
    await transaction.close();
  }
}

async function remove(path: string): Promise<void> {
  const storage = storageForMethods();
  await storage.recover([await storage.locate(path)]);
  await fs.unlink(path);
}

export function fileSystemWith(
  sizes: Sizes,
): Required<Omit<FileSystem, "holdsText" | "parallelCalls">> {
  const disk: Disk = {
    methods: {
      readText: (path, options) => readText(disk, path, options),
      writeText,
      remove,
      list: listFolder,
      realPath: realPathOf,
    },
    storage: (scope) => new DiskStorage(scope, sizes),
    guard: (locations, scope) => new DiskStorage(scope, sizes).guard(locations),
  };
  return Object.assign({ [DISK]: disk }, disk.methods);
}

/**
 * The local disk. A host may replace or wrap its methods. An editor then goes through them, still
 * under the disk's locks and journal, but holds each file whole, however large.
 */
export function createNodeFileSystem(
  options: NodeFileSystemOptions = {},
): Required<Omit<FileSystem, "holdsText" | "parallelCalls">> {
  const { maxHeldBytes = 32 * MEBIBYTE } = options;
  if (!(maxHeldBytes >= 0)) {
    throw new TypeError("createNodeFileSystem: maxHeldBytes must be a number of bytes.");
  }
  return fileSystemWith({ maxHeldBytes, chunkBytes: MEBIBYTE });
}
