// Lists files as git would: it leaves out what is ignored or denied, and follows no link.

import { throwRefusal } from "@spanedit/core/internal";
import { isLockFolderName } from "../storage/paths.js";
import { withErrorContext } from "../support/errors.js";
import type { Call } from "./call.js";
import { IgnoreRules } from "./ignore-rules.js";

const MAX_ENTRIES = 200_000;
const VERSION_CONTROL = [".git", ".hg", ".jj", ".svn"];

/** The methods take paths from the root. That of a folder ends in "/". */
export interface Selection {
  takes(file: string): boolean;
  mayTakeIn(folder: string): boolean;
}

/** The sorted paths, from the root, of the files that `patterns` take. */
export async function walk(call: Call, patterns: Selection): Promise<string[]> {
  const files: string[] = [];
  let entryCount = 0;

  async function visit(folder: string, outer: IgnoreRules): Promise<void> {
    await call.pacer.checkpoint();
    const location = await call.storage.locate(`./${folder}`);
    if (folder !== "" && location.isLink) return;
    const context = { path: folder || "." };
    const names = await withErrorContext(context, () => call.storage.list(location));
    const allowed = await call.access.withoutDenied(location, names);
    entryCount += names.length;
    if (entryCount > MAX_ENTRIES) {
      throwRefusal("LIMIT_EXCEEDED", "paths reaches over 200,000 names. Name fewer folders.");
    }
    const rules = await outer.inside(call, folder, location, names);
    for (const name of allowed.toSorted()) {
      const path = folder + name;
      const isFolder = name.endsWith("/");
      const bareName = isFolder ? name.slice(0, -1) : name;
      if (VERSION_CONTROL.includes(bareName) || isLockFolderName(bareName)) continue;
      const isWanted = isFolder ? patterns.mayTakeIn(path) : patterns.takes(path);
      if (!isWanted || rules.ignores(path)) continue;
      if (isFolder) await visit(path, rules);
      else files.push(path);
    }
  }

  await visit("", new IgnoreRules());
  return files;
}
