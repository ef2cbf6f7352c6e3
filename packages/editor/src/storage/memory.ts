import type { FileSystem } from "../types/file-system.js";
import { foldersAbove, normalisePath } from "./paths.js";

export interface MemoryFileSystem extends Required<Omit<FileSystem, "realPath" | "parallelCalls">> {
  /** Texts by absolute path. Change it to simulate another program that edits the files. */
  readonly files: Map<string, string>;
}

function systemError(code: string, path: string): Error {
  return Object.assign(new Error(`${code}: ${path}`), { code });
}

/**
 * Counts the files below each folder, so that no call has to scan them all. Users also change the
 * map and compare it with plain maps, so its methods are replaced on the instance, and not in a
 * subclass.
 */
function watchFolders(files: Map<string, string>): (path: string) => boolean {
  const fileCounts = new Map<string, number>();
  const count = (path: string, change: number): void => {
    for (const folder of foldersAbove(path)) {
      fileCounts.set(folder, (fileCounts.get(folder) ?? 0) + change);
    }
  };
  const methods: Pick<typeof files, "set" | "delete" | "clear"> = {
    set(path, text) {
      if (!files.has(path)) count(path, 1);
      return Map.prototype.set.call(files, path, text);
    },
    delete(path) {
      if (files.has(path)) count(path, -1);
      return Map.prototype.delete.call(files, path);
    },
    clear() {
      fileCounts.clear();
      Map.prototype.clear.call(files);
    },
  };
  for (const [name, value] of Object.entries(methods)) {
    Object.defineProperty(files, name, { value, writable: true, configurable: true });
  }
  return (path) => path === "/" || Boolean(fileCounts.get(path));
}

/** A file system for tests. A relative key of `initial` starts from "/". */
export function createMemoryFileSystem(initial: Record<string, string> = {}): MemoryFileSystem {
  const absolute = (path: string): string => normalisePath("/", path);
  const files = new Map<string, string>();
  const isFolder = watchFolders(files);
  for (const [path, text] of Object.entries(initial)) files.set(absolute(path), text);

  function filePath(asGiven: string): string {
    const path = absolute(asGiven);
    if (files.has(path)) return path;
    if (isFolder(path)) throw systemError("EISDIR", path);
    if (foldersAbove(path).some((folder) => files.has(folder))) throw systemError("ENOTDIR", path);
    return path;
  }

  async function list(asGiven: string): Promise<string[]> {
    const folder = absolute(asGiven);
    if (!isFolder(folder)) throw systemError(files.has(folder) ? "ENOTDIR" : "ENOENT", asGiven);
    const prefix = folder.replace(/\/?$/, "/");
    const inside = [...files.keys()].filter((path) => path.startsWith(prefix));
    return [...new Set(inside.map((path) => path.slice(prefix.length).replace(/\/.*/s, "/")))];
  }

  return {
    files,
    holdsText: true,
    readText: async (path) => files.get(filePath(path)),
    writeText: async (path, text) => void files.set(filePath(path), text),
    remove: async (path) => void files.delete(filePath(path)),
    list,
  };
}
