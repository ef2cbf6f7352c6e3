import type { FileSystem } from "./file-system.js";
import { normalisePath } from "./storage/paths.js";

export interface MemoryFileSystem extends Required<Omit<FileSystem, "realPath">> {
  /** Texts by absolute path. Change it to play another program at work on the files. */
  readonly files: Map<string, string>;
}

function systemError(code: string, path: string): Error {
  return Object.assign(new Error(`${code}: ${path}`), { code });
}

/** A file system for tests. A relative key of `initial` starts from "/". */
export function createMemoryFileSystem(initial: Record<string, string> = {}): MemoryFileSystem {
  const absolute = (path: string): string => normalisePath("/", path);
  const files = new Map(Object.entries(initial).map(([path, text]) => [absolute(path), text]));

  function namesIn(folder: string): string[] {
    const prefix = folder.replace(/\/?$/, "/");
    const inside = [...files.keys()].filter((path) => path.startsWith(prefix));
    return [...new Set(inside.map((path) => path.slice(prefix.length).replace(/\/.*/s, "/")))];
  }

  function filePath(spelled: string): string {
    const path = absolute(spelled);
    if (files.has(path)) return path;
    if (namesIn(path).length > 0) throw systemError("EISDIR", path);
    const isBelowFile = [...files.keys()].some((file) => path.startsWith(`${file}/`));
    if (isBelowFile) throw systemError("ENOTDIR", path);
    return path;
  }

  return {
    files,
    readText: async (path) => files.get(filePath(path)),
    writeText: async (path, text) => void files.set(filePath(path), text),
    remove: async (path) => void files.delete(filePath(path)),
    list: async (path) => {
      const names = namesIn(absolute(path));
      if (names.length > 0 || absolute(path) === "/") return names;
      throw systemError(files.has(absolute(path)) ? "ENOTDIR" : "ENOENT", path);
    },
  };
}
