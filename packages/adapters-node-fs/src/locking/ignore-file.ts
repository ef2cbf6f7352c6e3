// A scratch folder holds copies of files that may be secret, so it keeps itself out of git.

import fs from "node:fs";
import path from "node:path";
import { codeOf } from "@spanedit/editor/internal";

export const IGNORE_FILE = ".gitignore";

/** The calls here are synchronous, because every edit makes them, and a trip to another thread takes longer. */
export function addIgnoreFile(folder: string): void {
  try {
    // It is neither truncated, since it may be in use, nor trusted, since a kill may have left it empty.
    const { O_WRONLY, O_CREAT, O_NOFOLLOW } = fs.constants;
    const descriptor = fs.openSync(path.join(folder, IGNORE_FILE), O_WRONLY | O_CREAT | O_NOFOLLOW);
    try {
      fs.writeSync(descriptor, "*\n");
    } finally {
      fs.closeSync(descriptor);
    }
  } catch (thrown) {
    // Whoever next uses the folder meets any other cause, and reports it.
    if (codeOf(thrown) === undefined) throw thrown;
  }
}

/** Removes a folder that holds nothing else. If somebody enters it just then, it stays ignored. */
export function removeIfUnused(folder: string): void {
  for (;;) {
    try {
      if (fs.readdirSync(folder).some((name) => name !== IGNORE_FILE)) return;
      fs.rmSync(path.join(folder, IGNORE_FILE), { force: true });
      fs.rmdirSync(folder);
      return;
    } catch (thrown) {
      if (codeOf(thrown) === "ENOENT") return;
      if (codeOf(thrown) !== "ENOTEMPTY" && codeOf(thrown) !== "EEXIST") throw thrown;
      addIgnoreFile(folder);
    }
  }
}
