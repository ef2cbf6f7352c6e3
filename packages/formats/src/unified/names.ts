// A diff's file names, without their quotes, time stamps and prefixes.

const C_ESCAPES: Readonly<Record<string, string>> = {
  a: "\x07",
  b: "\b",
  t: "\t",
  n: "\n",
  v: "\v",
  f: "\f",
  r: "\r",
};
/** diff -N dates a missing file at the epoch, in local time. */
const EPOCH = /\s(?:1970-01-01|1969-12-31) \d\d:\d\d:00\.0+ /;
/** A tab separates the time stamp from the name, but it is often turned into spaces on the way. */
const TIME_STAMP = /\t| (?:\d{4}-\d\d-\d\d[ T]|[A-Z][a-z]{2} [A-Z][a-z]{2} +\d+ )\d\d:\d\d/;
/** Enough for two of the longest paths, in quotes. */
const MAX_NAMES_LENGTH = 10_000;

/** The name before and the name after. Undefined where there is no file. */
export type Names = readonly [from: string | undefined, to: string | undefined];

/** Git puts an unusual name in quotes, with C escapes and its UTF-8 bytes in octal. */
export function unquote(name: string): string {
  if (!name.startsWith('"') || !name.endsWith('"')) return name;
  return name.slice(1, -1).replace(/(?:\\[0-7]{3})+|\\(.)/g, (escapes, letter?: string) => {
    if (letter) return C_ESCAPES[letter] ?? letter;
    const octals = escapes.slice(1).split("\\");
    return new TextDecoder().decode(Uint8Array.from(octals, (octal) => Number.parseInt(octal, 8)));
  });
}

export function hasTimeStamp(line: string): boolean {
  return /\d\d:\d\d:\d\d/.test(line);
}

/** What follows "--- " or "+++ ". */
export function nameIn(line: string): string {
  return unquote((line.slice(4).split(TIME_STAMP)[0] ?? "").trimEnd());
}

export function namesNoFile(line: string): boolean {
  return nameIn(line) === "/dev/null" || EPOCH.test(line);
}

function withoutFirstFolder(name: string): string {
  return name.slice(name.indexOf("/") + 1);
}

/** The path that two names share under their prefixes. Equal names have none. */
function sharedPath(from: string, to: string): string | undefined {
  if (from === to) return from;
  const rests = [from, to].map(withoutFirstFolder);
  return rests[0] === rests[1] ? rests[0] : undefined;
}

/**
 * The one path of a "diff --git" line. Names may contain spaces, so each space is tried as the
 * separator.
 */
export function pathInGitLine(line: string): string | undefined {
  const names = line.slice("diff --git ".length, MAX_NAMES_LENGTH);
  for (const { index } of names.matchAll(/ /g)) {
    const path = sharedPath(unquote(names.slice(0, index)), unquote(names.slice(index + 1)));
    if (path) return path;
  }
  return undefined;
}

/** The paths of a "---" and a "+++" line. `comparesFolders`: they are from diff -r. */
export function pathsInHeader(fromLine: string, toLine: string, comparesFolders: boolean): Names {
  const [from, to] = [nameIn(fromLine), nameIn(toLine)];
  const hasPrefix = (name: string, prefix: string): boolean =>
    name === "/dev/null" || name.startsWith(prefix);
  const hasUsualPrefixes = hasPrefix(from, "a/") && hasPrefix(to, "b/");
  const mayHaveOthers = comparesFolders || [from, to].every((name) => /^[abciow12]\//.test(name));
  const hasPrefixes = hasUsualPrefixes || (mayHaveOthers && from !== to && sharedPath(from, to));
  const pathOf = (line: string, name: string): string | undefined => {
    if (namesNoFile(line)) return undefined;
    return hasPrefixes ? withoutFirstFolder(name) : name;
  };
  return [pathOf(fromLine, from), pathOf(toLine, to)];
}
