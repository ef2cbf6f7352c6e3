// Compiling the command takes longer than an edit does, so V8's code for it is kept beside it.
// Node has a cache of its own only from version 22 on.

import fs from "node:fs";
import { basename, join } from "node:path";
import { Script } from "node:vm";

export interface CodeCache {
  /** Runs a CommonJS file that is in one piece, and gives its exports. */
  require(file: string): unknown;
  /** Keeps the code that has been compiled so far, unless it was kept before. It never fails. */
  save(): void;
}

/** Cached code cannot use `import()`, so it is given these two. */
interface Loaders {
  require(specifier: string): unknown;
  importModule(specifier: string): Promise<unknown>;
}

/** Another user may have written it for themselves alone. */
function readIfPossible(file: string): Buffer | undefined {
  try {
    return fs.readFileSync(file);
  } catch {
    return undefined;
  }
}

/** Each `use` of the files has a cache of its own, since V8 compiles only the functions that run. */
export function codeCacheIn(folder: string, use: string, loaders: Loaders): CodeCache {
  const unsaved = new Map<string, Script>();
  return {
    require(file) {
      // V8 checks its own version, but of the source only the length.
      const { mtimeMs, size } = fs.statSync(file);
      const name = [
        basename(file),
        use,
        size,
        Math.floor(mtimeMs),
        process.version,
        process.arch,
      ].join("-");
      const cacheFile = join(folder, `${name}.cache`);
      const cachedData = readIfPossible(cacheFile);
      const source = `(function (module, exports, require, importModule) {${fs.readFileSync(file, "utf8")}\n})`;
      const script = new Script(source, { filename: file, ...(cachedData && { cachedData }) });
      if (!cachedData || script.cachedDataRejected) unsaved.set(cacheFile, script);
      const module = { exports: {} };
      script.runInThisContext()(module, module.exports, loaders.require, loaders.importModule);
      return module.exports;
    },
    save() {
      for (const [cacheFile, script] of unsaved) {
        const draft = `${cacheFile}.${process.pid}.cache`;
        try {
          fs.accessSync(folder, fs.constants.W_OK);
          fs.writeFileSync(draft, script.createCachedData(), { flush: true });
          fs.renameSync(draft, cacheFile);
        } catch {
          // The command is only slower without it.
        }
      }
    },
  };
}
