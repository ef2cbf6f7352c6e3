// Lists files as git would: it leaves out what is ignored or denied, and follows no link.

import { throwRefusal } from "@spanedit/core/internal";
import type { Ignore } from "ignore";
import { isLockFolderName } from "../storage/paths.js";
import { withErrorContext } from "../support/errors.js";
import type { Call } from "./call.js";

const MAX_ENTRIES = 200_000;

/** The methods take paths from the root. That of a folder ends in "/". */
export interface Selection {
  takes(file: string): boolean;
  mayTakeIn(folder: string): boolean;
}

interface IgnoreFile {
  /** From the root, and ending in "/" unless it is the root. */
  readonly folder: string;
  readonly rules: Ignore;
}

async function readIgnoreFile(call: Call, folder: string, name: string): Promise<IgnoreFile[]> {
  const location = await call.storage.locate(`./${folder}${name}`);
  const file = location.isLink ? undefined : await call.storage.open(location);
  if (file?.content.text === undefined) return [];
  const { default: ignore } = await import("ignore");
  const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(file.content.text);
  return [{ folder, rules }];
}

/** The innermost file that says anything about a path decides. */
function isIgnored(path: string, innermostFirst: readonly IgnoreFile[]): boolean {
  for (const { folder, rules } of innermostFirst) {
    const { ignored, unignored } = rules.test(path.slice(folder.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The sorted paths, from the root, of the files that `patterns` take. */
export async function walk(call: Call, patterns: Selection): Promise<string[]> {
  const files: string[] = [];
  let entryCount = 0;

  async function visit(folder: string, outer: readonly IgnoreFile[]): Promise<void> {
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
    const ignoreFiles = [
      ...(names.includes(".gitignore") ? await readIgnoreFile(call, folder, ".gitignore") : []),
      ...(names.includes(".git/") ? await readIgnoreFile(call, folder, ".git/info/exclude") : []),
      ...outer,
    ];
    for (const name of allowed.toSorted()) {
      const path = folder + name;
      const isFolder = name.endsWith("/");
      const bareName = isFolder ? name.slice(0, -1) : name;
      if (bareName === ".git" || isLockFolderName(bareName)) continue;
      const isWanted = isFolder ? patterns.mayTakeIn(path) : patterns.takes(path);
      if (!isWanted || isIgnored(path, ignoreFiles)) continue;
      if (isFolder) await visit(path, ignoreFiles);
      else files.push(path);
    }
  }

  await visit("", []);
  return files;
}
