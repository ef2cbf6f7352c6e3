// Decides what a walk leaves out. Inside a repository git decides. Elsewhere, and where git cannot
// be run, the ignore files in the tree are read by its rules.

import { withoutByteOrderMark } from "@spanedit/core/internal";
import type { Ignore } from "ignore";
import type { Location } from "../types/location.js";
import type { Call } from "./call.js";

interface IgnoreFile {
  /** From the root, and ending in "/" unless it is the root. */
  readonly folder: string;
  readonly rules: Ignore;
}

async function matcherOf(...rules: (string | Ignore)[]): Promise<Ignore> {
  const { default: ignore } = await import("ignore");
  return rules.reduce<Ignore>(
    (matcher, more) => matcher.add(more),
    ignore({ ignorecase: false, allowRelativePaths: true }),
  );
}

async function readIgnoreFile(call: Call, folder: string, name: string): Promise<IgnoreFile[]> {
  const location = await call.storage.locate(`./${folder}${name}`);
  const file = location.isLink ? undefined : await call.storage.open(location);
  if (file?.content.text === undefined) return [];
  // The library reads only the other spelling of a negated class.
  const patterns = withoutByteOrderMark(file.content.text).replace(/(?<!\\)\[!/g, "[^");
  return [{ folder, rules: await matcherOf(patterns) }];
}

/** An outer file that ignores a folder would go on ignoring all in it, though an inner one took it back. */
async function insideOf(folder: string, file: IgnoreFile): Promise<IgnoreFile> {
  const path = folder.slice(file.folder.length);
  if (!file.rules.ignores(path)) return file;
  return { ...file, rules: await matcherOf(file.rules, `!/${path.replace(/[^/]+/g, "*")}`) };
}

/** The rules that hold in one folder. Paths are from the root, and that of a folder ends in "/". */
export class IgnoreRules {
  /** The innermost comes first. */
  readonly #files: readonly IgnoreFile[];
  readonly #byGit: ReadonlySet<string> | undefined;

  constructor(files: readonly IgnoreFile[] = [], byGit?: ReadonlySet<string>) {
    this.#files = files;
    this.#byGit = byGit;
  }

  /** The rules in a folder that these do not ignore. A repository inside another has only its own. */
  async inside(
    call: Call,
    folder: string,
    location: Location,
    names: readonly string[],
  ): Promise<IgnoreRules> {
    const isRepository = names.includes(".git/") || names.includes(".git");
    const ignored =
      isRepository || folder === "" ? await call.storage.ignoredByGit(location) : undefined;
    if (ignored) return new IgnoreRules([], new Set(ignored.map((path) => folder + path)));
    if (this.#byGit && !isRepository) return this;
    return new IgnoreRules([
      ...(names.includes(".gitignore") ? await readIgnoreFile(call, folder, ".gitignore") : []),
      ...(names.includes(".git/") ? await readIgnoreFile(call, folder, ".git/info/exclude") : []),
      ...(isRepository ? [] : await Promise.all(this.#files.map((file) => insideOf(folder, file)))),
    ]);
  }

  /** The innermost file that says anything about a path decides. */
  ignores(path: string): boolean {
    for (const { folder, rules } of this.#files) {
      const { ignored, unignored } = rules.test(path.slice(folder.length));
      if (ignored || unignored) return ignored;
    }
    return this.#byGit?.has(path) ?? false;
  }
}
