// A release without a journal may share this disk. It keeps two rescue copies while it overwrites a
// file in place. They do not show whether a person has written since, so a torn file is left for a
// person to repair.

import fs from "node:fs/promises";
import path from "node:path";
import { throwRefusal } from "@spanedit/core/internal";
import { inspect } from "../journal/inspect.js";
import { shortHash } from "../system/hashing.js";

const RESCUE_COPY = /^([0-9a-f]{6})\.after$/;

export function rescueStemsAmong(names: readonly string[]): string[] {
  return names.flatMap((name) => RESCUE_COPY.exec(name)?.[1] ?? []);
}

async function versionAt(file: string): Promise<string | null | undefined> {
  return (await inspect(file))?.version();
}

/** Removes the copies, or refuses if the file is neither of them. */
export async function clearRescueCopies(lockFolder: string, stem: string): Promise<void> {
  const before = path.join(lockFolder, `${stem}.before`);
  const after = path.join(lockFolder, `${stem}.after`);
  const folder = path.dirname(lockFolder);
  const name = (await fs.readdir(folder)).find((sibling) => shortHash(sibling, 6) === stem);
  const current = name === undefined ? undefined : await versionAt(path.join(folder, name));
  const original = await versionAt(before);
  if (original !== undefined && current !== original && current !== (await versionAt(after))) {
    throwRefusal(
      "IO_ERROR",
      `An earlier write to ${name ?? "a file"} was interrupted. Copy ${before} or ${after} over ` +
        `it, or remove ${lockFolder} to keep it as it is.`,
    );
  }
  await fs.rm(before, { force: true });
  await fs.rm(after, { force: true });
}
