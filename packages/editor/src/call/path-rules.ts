// Matches paths under one root against the patterns of `deny` or `readOnly`.

import type { Ignore } from "ignore";
import { normalisePath, pathFrom } from "../storage/paths.js";

const WILDCARD = /[*?[\\]/;

/**
 * Any disk may ignore case and Unicode form. The detour through upper case also folds "ſ" and "ﬁ".
 */
function folded(text: string): string {
  return text.normalize().toUpperCase().toLowerCase();
}

/**
 * In git, "./name" and absolute paths match nothing, which would leave the file unprotected. So
 * they are rewritten to start from the root.
 */
function spellingsOf(line: string, rootPaths: readonly string[], isExtraRoot: boolean): string[] {
  const sign = line.startsWith("!") ? "!" : "";
  const pattern = line.slice(sign.length);
  const ending = pattern.endsWith("/") ? "/" : "";
  const rebased = rootPaths.flatMap((root) => {
    const inside = pathFrom(root, normalisePath("", pattern));
    if (inside === "") return isExtraRoot ? "*" : [];
    return inside === undefined || root === "" ? [] : `/${inside}${ending}`;
  });
  return [pattern.replace(/^\.\//, "/"), ...rebased].map((spelling) => sign + spelling);
}

export class PathRules {
  /** The paths from the root that the patterns name with no wildcard. */
  readonly plainPaths: readonly string[];
  readonly #matcher: Ignore;

  /** `rootPaths` are the root's absolute spellings. */
  static async under(
    rootPaths: readonly string[],
    isExtraRoot: boolean,
    patterns: readonly string[],
  ): Promise<PathRules> {
    const { default: ignore } = await import("ignore");
    const lines = patterns
      .flatMap((pattern) => pattern.split(/\r?\n/))
      .flatMap((line) => spellingsOf(line, rootPaths, isExtraRoot));
    return new PathRules(lines, ignore({ allowRelativePaths: true }).add(lines.map(folded)));
  }

  private constructor(lines: readonly string[], matcher: Ignore) {
    const plainLines = lines.filter((line) => /^[^!#]/.test(line) && !WILDCARD.test(line));
    this.plainPaths = [...new Set(plainLines.map((line) => line.replace(/^\/|\/$/g, "")))];
    this.#matcher = matcher;
  }

  /** `path` starts from the root. That of a folder ends in "/". */
  covers(path: string): boolean {
    return path !== "" && path !== "/" && this.#matcher.ignores(folded(path));
  }
}
