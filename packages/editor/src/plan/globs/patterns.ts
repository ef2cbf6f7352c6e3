import { refuseField } from "@spanedit/core/internal";
import type { Call } from "../../call/call.js";
import type { Selection } from "../../call/walk.js";

const WILDCARD = /[*?[{]|[+@!]\(/;
/**
 * Web frameworks use such folder names, as in app/(shop)/[id]. Their brackets are literal, and not
 * a group or a character class.
 */
const BRACKETED_NAME = /^(?:\([^*?]*\)|\[+[.\w-]+\]+)[^*?{]*$/;

export interface Patterns extends Selection {
  /**
   * Returns a pattern without wildcards that matches none of `files`, although its author expected
   * it to.
   */
  nameMissingFrom(files: readonly string[]): string | undefined;
}

function depthOf(path: string): number {
  return path.split("/").length;
}

function isWild(name: string): boolean {
  return WILDCARD.test(name) && !BRACKETED_NAME.test(name);
}

function escapedUnlessWild(name: string): string {
  return isWild(name) ? name : name.replace(/[()[\]]/g, "\\$&");
}

/** `takesFolders` says that a folder which the pattern matches stands for all that is in it. */
async function patternOf(call: Call, pattern: string, takesFolders: boolean): Promise<Patterns> {
  const { default: picomatch } = await import("picomatch");
  const names = pattern.replace(/(?<=.)\/+$/, "").split("/");
  const fixedCount = names.some(isWild) ? names.findIndex(isWild) : names.length;
  const base = names.slice(0, fixedCount).join("/");
  const glob = names.slice(fixedCount).map(escapedUnlessWild).join("/");
  const { relative } = await call.locate(base || (pattern.startsWith("/") ? "/" : "."), "paths");
  if (relative === undefined) refuseField("paths", "must stay inside the root.");

  const prefix = relative === "" ? "" : `${relative}/`;
  const globs = glob === "" ? ["**"] : [glob, ...(takesFolders ? [`${glob}/**`] : [])];
  const isMatch = picomatch(globs, { dot: true, windows: false, posix: true });
  const maxDepth = globs.some((one) => one.includes("**")) ? Infinity : depthOf(prefix + glob);
  const takes = (file: string): boolean =>
    (glob === "" && file === relative) ||
    (file.startsWith(prefix) && isMatch(file.slice(prefix.length)));
  return {
    takes,
    mayTakeIn: (folder) =>
      prefix.startsWith(folder) || (folder.startsWith(prefix) && depthOf(folder) <= maxDepth),
    nameMissingFrom: (files) => (glob === "" && !files.some(takes) ? pattern : undefined),
  };
}

/** A glob that starts with "!" leaves files out. */
export async function patternsOf(call: Call, globs: readonly string[]): Promise<Patterns> {
  const included: Patterns[] = [];
  const excluded: Patterns[] = [];
  for (const glob of globs) {
    if (/^!(?!\()/.test(glob)) excluded.push(await patternOf(call, glob.slice(1), true));
    else included.push(await patternOf(call, glob, glob.endsWith("/")));
  }
  return {
    takes: (file) =>
      included.some(({ takes }) => takes(file)) && !excluded.some(({ takes }) => takes(file)),
    mayTakeIn: (folder) => included.some(({ mayTakeIn }) => mayTakeIn(folder)),
    nameMissingFrom: (files) => included.map((one) => one.nameMissingFrom(files)).find(Boolean),
  };
}
