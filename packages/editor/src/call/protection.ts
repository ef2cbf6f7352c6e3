// Decides which files a list of patterns protects, by whatever name they are reached.

import { normalisePath, pathFrom, slashed } from "../storage/paths.js";
import type { Storage } from "../storage/storage.js";
import type { Location } from "../types/location.js";
import { PathRules } from "./path-rules.js";

const MAX_LINKS = 100;

/** A folder or a file, and the path from a root by which patterns know it. */
interface Mount {
  readonly rules: PathRules;
  readonly absolute: string;
  readonly knownAs: string;
}

/**
 * The target of a protected link is protected too. This covers only the links that can be found
 * without walking the tree.
 */
async function linkTargets(storage: Storage, root: Location, rules: PathRules): Promise<Mount[]> {
  const mounts: Mount[] = [];
  const names = await storage.list(root).catch((): string[] => []);
  // A listing marks folders, and a link is never marked as one.
  const covered = names.filter((name) => !name.endsWith("/") && rules.covers(`${name}/`));
  for (const knownAs of new Set([...rules.plainPaths, ...covered.slice(0, MAX_LINKS)])) {
    const absolute = normalisePath(slashed(root.real), knownAs);
    // A path that cannot be resolved cannot be opened either.
    const target = await storage.locate(absolute).catch(() => undefined);
    if (!target || slashed(target.real) === absolute) continue;
    mounts.push({ rules, absolute: slashed(target.real), knownAs });
  }
  return mounts;
}

/** An absolute pattern may reach a root through a link, so it is also spelled without links. */
async function withRealSpelling(storage: Storage, pattern: string): Promise<string[]> {
  const [, sign = "", folder, rest = ""] = /^(!?)((?:\/[^/*?[\\\n]+)+)(\/.*)?$/.exec(pattern) ?? [];
  const target = folder && (await storage.locate(folder).catch(() => undefined));
  const isLinked = target && slashed(target.real) !== folder && target.relative !== "";
  return isLinked ? [pattern, sign + slashed(target.real) + rest] : [pattern];
}

function isCoveredAt({ rules, absolute, knownAs }: Mount, path: string, ending: string): boolean {
  const inside = pathFrom(absolute, path);
  return inside !== undefined && rules.covers(normalisePath(knownAs, inside || ".") + ending);
}

export class Protection {
  readonly #mounts: readonly Mount[];

  /** The first of `roots` is the editor's own. */
  static async of(
    storage: Storage,
    roots: readonly Location[],
    patterns: readonly string[],
  ): Promise<Protection> {
    const spelled = await Promise.all(
      patterns.map((pattern) => withRealSpelling(storage, pattern)),
    );
    const mounts: Mount[] = [];
    for (const [index, root] of roots.entries()) {
      const spellings = [...new Set([root.absolute, root.real].map(slashed))];
      const rules = await PathRules.under(spellings, index > 0, spelled.flat());
      mounts.push(...spellings.map((absolute) => ({ rules, absolute, knownAs: "" })));
      mounts.push(...(await linkTargets(storage, root, rules)));
    }
    return new Protection(mounts);
  }

  private constructor(mounts: readonly Mount[]) {
    this.#mounts = mounts;
  }

  /**
   * Whether the location is protected or, if `entry` is given, that name inside it. A folder's name
   * ends in "/".
   */
  covers({ absolute, real }: Location, entry = ""): boolean {
    const ending = entry.endsWith("/") ? "/" : "";
    const pathOf = (folder: string): string => normalisePath(slashed(folder), `./${entry}`);
    const isCovered = (path: string): boolean =>
      this.#mounts.some((mount) => isCoveredAt(mount, path, ending));
    const path = pathOf(real);
    if (isCovered(path) || isCovered(pathOf(absolute))) return true;
    const roots = this.#mounts.filter(({ knownAs }) => knownAs === "");
    if (roots.some((root) => pathFrom(root.absolute, path) !== undefined)) return false;
    // Outside every root, a pattern such as ".env" still names what it would name inside.
    return Boolean(roots[0]?.rules.covers(path.replace(/^(?:[A-Za-z]:)?\//, "") + ending));
  }
}
