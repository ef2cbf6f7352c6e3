// Matches paths under one root against the patterns of `deny` or `readOnly`.

import type { Ignore } from "ignore";
import { normalisePath, pathFrom } from "../storage/paths.js";

/** A recovery ends the name of a file's original with this. */
const KEPT_ORIGINAL = /\.original-[\da-f]{4}-[\da-z]+$/;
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
    const holdsRoot =
      pattern.startsWith("/") && pathFrom(normalisePath("", pattern), root) !== undefined;
    if (inside === "" || holdsRoot) return isExtraRoot ? "*" : [];
    return inside === undefined || root === "" ? [] : `/${inside}${ending}`;
  });
  const own = pattern.replace(/^\.\//, "/").replace(/\/(?:\.?\/)+|\/\.$/g, "/");
  // A name such as "[id]" is a set of letters to git, and a folder to many a web framework.
  const spellings = [own, ...rebased].flatMap((one) => [one, one.replace(/(?<!\\)[[\]]/g, "\\$&")]);
  return [...new Set(spellings)].map((spelling) => sign + spelling);
}

/** The folders, outermost first, that a pattern spells out above its first wildcard or its last name. */
function foldersNamedBy(pattern: string): string[] {
  const names = pattern
    .replace(/^\/|\/$/g, "")
    .split("/")
    .slice(0, -1);
  const firstWild = names.findIndex((name) => WILDCARD.test(name));
  return names
    .slice(0, firstWild === -1 ? undefined : firstWild)
    .map((_, index) => `${names.slice(0, index + 1).join("/")}/`);
}

export class PathRules {
  /** The paths from the root that the patterns spell out, in whole or up to a wildcard. */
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
    const matcher = ignore({ allowRelativePaths: true });
    for (const line of lines.map(folded)) {
      // In git nothing can be taken back from inside an ignored folder, which would defeat a list of
      // what is allowed. So the folders on the way are opened, and all else in them stays covered.
      for (const folder of line.startsWith("!") ? foldersNamedBy(line.slice(1)) : []) {
        if (matcher.ignores(folder)) matcher.add([`!/${folder}`, `/${folder}*`]);
      }
      matcher.add(line);
    }
    return new PathRules(lines, matcher);
  }

  private constructor(lines: readonly string[], matcher: Ignore) {
    const covering = lines
      .filter((line) => /^[^!#]/.test(line))
      .map((line) => line.replace(/^\*\*\//, ""));
    const spelled = covering.flatMap((line) => [
      ...foldersNamedBy(line),
      ...(WILDCARD.test(line) ? [] : [line]),
    ]);
    this.plainPaths = [...new Set(spelled.map((path) => path.replace(/^\/|\/$/g, "")))];
    this.#matcher = matcher;
  }

  /** `path` starts from the root. That of a folder ends in "/". */
  covers(path: string): boolean {
    return (
      path !== "" && path !== "/" && this.#matcher.ignores(folded(path.replace(KEPT_ORIGINAL, "")))
    );
  }
}
