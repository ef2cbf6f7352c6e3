// A scratch folder holds copies of files that may be secret, so it keeps itself out of git.

import { constants } from "node:fs";
import path from "node:path";
import { codeOf } from "@spanedit/editor/internal";
import { ignoring, withHandle } from "../system/calls.js";
import { disk } from "../system/disk.js";
import { writeAll } from "../system/durable.js";

export const IGNORE_FILE = ".gitignore";
const IGNORE_ALL = Buffer.from("*\n");

export async function addIgnoreFile(folder: string): Promise<void> {
  // It is neither truncated, since it may be in use, nor trusted, since a kill may have left it empty.
  const { O_WRONLY, O_CREAT, O_NOFOLLOW } = constants;
  const opening = disk.open(path.join(folder, IGNORE_FILE), O_WRONLY | O_CREAT | O_NOFOLLOW);
  await withHandle(opening, (handle) => writeAll(handle, [IGNORE_ALL])).catch((thrown: unknown) => {
    // Whoever next uses the folder meets any other cause, and reports it.
    if (codeOf(thrown) === undefined) throw thrown;
  });
}

/** Removes a folder that holds nothing else. If somebody enters it just then, it stays ignored. */
export async function removeIfUnused(folder: string): Promise<void> {
  for (;;) {
    try {
      if ((await disk.readdir(folder)).some((name) => name !== IGNORE_FILE)) return;
      await disk.unlink(path.join(folder, IGNORE_FILE)).catch(ignoring("ENOENT"));
      await disk.rmdir(folder);
      return;
    } catch (thrown) {
      if (codeOf(thrown) === "ENOENT") return;
      if (codeOf(thrown) !== "ENOTEMPTY" && codeOf(thrown) !== "EEXIST") throw thrown;
      await addIgnoreFile(folder);
    }
  }
}
