import { refuseField } from "@spanedit/core/internal";
import type { Call } from "../../call/call.js";

/** A folder such as app/(shop) is no group. Only after one of these signs is a bracket syntax. */
const PLAIN_BRACKETS = /(?<![?*+@!\\])\(([^()]*)\)/g;

/** Both methods take paths from the root. That of a folder ends in "/". */
export interface Patterns {
  takes(file: string): boolean;
  mayTakeIn(folder: string): boolean;
}

function depthOf(path: string): number {
  return path.split("/").length;
}

async function patternOf(call: Call, pattern: string): Promise<Patterns> {
  const { default: picomatch } = await import("picomatch");
  const escaped = pattern.replace(PLAIN_BRACKETS, "\\($1\\)");
  const names = escaped.split("/");
  const firstWild = names.findIndex((name) => /[*?[{]|[+@!]\(/.test(name));
  const fixedCount = firstWild === -1 ? names.length : firstWild;
  const base = names
    .slice(0, fixedCount)
    .join("/")
    .replace(/\\([()])/g, "$1");
  const glob = names.slice(fixedCount).join("/");
  const { relative } = await call.locate(base || (pattern.startsWith("/") ? "/" : "."), "paths");
  if (relative === undefined) refuseField("paths", "must stay inside the root.");

  const prefix = relative === "" ? "" : `${relative}/`;
  // A name with no wildcard is that file, or all that is in that folder.
  const isMatch = picomatch(glob || "**", { dot: true, windows: false });
  const maxDepth = glob === "" || glob.includes("**") ? Infinity : depthOf(prefix + glob);
  return {
    takes: (file) =>
      (glob === "" && file === relative) ||
      (file.startsWith(prefix) && isMatch(file.slice(prefix.length))),
    mayTakeIn: (folder) =>
      prefix.startsWith(folder) || (folder.startsWith(prefix) && depthOf(folder) <= maxDepth),
  };
}

/** A glob that starts with "!" leaves files out. */
export async function patternsOf(call: Call, globs: readonly string[]): Promise<Patterns> {
  const included: Patterns[] = [];
  const excluded: Patterns[] = [];
  for (const glob of globs) {
    if (/^!(?!\()/.test(glob)) excluded.push(await patternOf(call, glob.slice(1)));
    else included.push(await patternOf(call, glob));
  }
  return {
    takes: (file) =>
      included.some(({ takes }) => takes(file)) && !excluded.some(({ takes }) => takes(file)),
    mayTakeIn: (folder) => included.some(({ mayTakeIn }) => mayTakeIn(folder)),
  };
}
