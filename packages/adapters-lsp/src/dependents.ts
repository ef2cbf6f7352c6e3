// Picks the files that a batch may break besides its own. No server says which those are.

import { basename, dirname, normalize, parse } from "node:path";
import { commonPrefixLength, withoutByteOrderMark } from "@spanedit/core/internal";
import type { CommittedFile } from "@spanedit/editor";
import type { ListProject, ProjectFile } from "@spanedit/editor/internal";

const MAX_READ = 5_000;
const MAX_LENGTH = 1_000_000;
const LIBRARIES = /(?:^|\/)(?:node_modules|site-packages|\.?venv|__pycache__)\/$/;
/** A file of such a name is imported by the name of its folder. */
const FOLDER_MODULES: readonly string[] = ["index", "__init__", "mod", "lib", "init"];
const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/gu;

/** A name that a file defines at its top level, which is what another file can import. */
const DEFINITION =
  /^(?:\w+ )*(?:def|class|function|const|let|var|type|interface|enum|fn|func|struct) +(\w+)|^(\w+) *[:=]/gm;
/**
 * The limit on files that are picked only because they use a defined name, since many will mean
 * something else by it.
 */
const MAX_GUESSES = 10;

export interface Dependent {
  /** From the root. */
  readonly path: string;
  readonly absolutePath: string;
  readonly text: string;
}

/** What a batch has done, in words that another file might use. */
interface Traces {
  readonly modules: readonly string[];
  readonly folders: ReadonlySet<string>;
  /** The words that a changed file had before the batch, and no longer has. */
  readonly removedWords: ReadonlySet<string>;
  readonly definedWords: ReadonlySet<string>;
}

function moduleNameOf(path: string): string {
  const stem = parse(path).name.replace(/\.d$/, "");
  return FOLDER_MODULES.includes(stem) ? basename(dirname(path)) : stem;
}

function tracesOf(files: readonly CommittedFile[]): Traces {
  const paths = files.map(({ absoluteFrom, absolutePath }) => absoluteFrom ?? absolutePath);
  const removedWords = files.flatMap(({ before = "", after = "" }) => {
    const kept = new Set(after.match(WORD));
    return (before.match(WORD) ?? []).filter((word) => !kept.has(word));
  });
  const definitions = files.flatMap(({ before = "" }) => [...before.matchAll(DEFINITION)]);
  // Go names a package by its folder.
  const packages = paths
    .filter((path) => path.endsWith(".go"))
    .map((path) => basename(dirname(path)));
  return {
    modules: [...paths.map(moduleNameOf), ...packages],
    folders: new Set(paths.map(dirname)),
    removedWords: new Set(removedWords),
    definedWords: new Set(definitions.map(([, named, assigned]) => named ?? assigned ?? "")),
  };
}

function mentions(text: string, name: string): boolean {
  const isWordAt = (offset: number): boolean => /\w/.test(text.charAt(offset));
  for (let at = text.indexOf(name); at !== -1 && name !== ""; at = text.indexOf(name, at + 1)) {
    if (!isWordAt(at - 1) && !isWordAt(at + name.length)) return true;
  }
  return false;
}

/** The likeliest first. A file may also reach a changed one through another, or by its package. */
function ranked(
  candidates: readonly Dependent[],
  { modules, folders, removedWords, definedWords }: Traces,
): Dependent[] {
  const naming = (names: readonly string[]): Dependent[] =>
    candidates.filter(({ text }) => names.some((name) => mentions(text, name)));
  const importers = naming(modules);
  const indirect = naming([
    ...new Set(importers.slice(0, 50).map(({ absolutePath }) => moduleNameOf(absolutePath))),
  ]);
  const siblings = candidates.filter(
    ({ absolutePath }) =>
      folders.has(dirname(absolutePath)) && /\.(?:go|java|kt|cs|swift|lua)$/.test(absolutePath),
  );
  const related = [...new Set([...importers, ...indirect, ...siblings])];
  const uses = ({ text }: Dependent, words: ReadonlySet<string>): boolean =>
    words.size > 0 && (text.match(WORD) ?? []).some((word) => words.has(word));
  const users = new Set(candidates.filter((file) => uses(file, removedWords)));
  const surest = related.filter((file) => users.has(file));
  const found = new Set([...surest, ...importers, ...users, ...related]);
  // An import through an alias, or from ".", does not name its module.
  const guesses: Dependent[] = [];
  for (const file of candidates) {
    if (guesses.length === MAX_GUESSES) break;
    if (!found.has(file) && uses(file, definedWords)) guesses.push(file);
  }
  return [...found, ...guesses];
}

/**
 * `signal` ends the search, which then gives what it has found. The nearest files are read first.
 */
export async function dependentsOf(
  files: readonly CommittedFile[],
  listProject: ListProject,
  isServed: (path: string) => boolean,
  signal: AbortSignal,
): Promise<Dependent[]> {
  const own = new Set(
    files.flatMap(({ absolutePath, absoluteFrom }) =>
      [absolutePath, absoluteFrom ?? ""].map(normalize),
    ),
  );
  const takes = (path: string): boolean =>
    path.endsWith("/") ? !signal.aborted && !LIBRARIES.test(path) : isServed(path);
  const nearness = ({ absolutePath }: ProjectFile): number =>
    commonPrefixLength(normalize(absolutePath), files[0]?.absolutePath ?? "");
  const listed = (await listProject(takes)).filter(
    ({ absolutePath }) => !own.has(normalize(absolutePath)),
  );
  const nearestFirst = listed.sort((one, other) => nearness(other) - nearness(one));
  const candidates: Dependent[] = [];
  for (const file of nearestFirst.slice(0, MAX_READ)) {
    if (signal.aborted) break;
    const text = await file.text();
    if (text === undefined || text.length > MAX_LENGTH) continue;
    candidates.push({
      path: file.path,
      absolutePath: file.absolutePath,
      text: withoutByteOrderMark(text),
    });
  }
  return ranked(candidates, tracesOf(files));
}
