import { opensFileHeader } from "../markers.js";
import { parseError } from "../parse-result.js";

const C_ESCAPES: Readonly<Record<string, string>> = {
  a: "\x07",
  b: "\b",
  t: "\t",
  n: "\n",
  v: "\v",
  f: "\f",
  r: "\r",
};
const EXTENDED_HEADER =
  /^(?:index |(?:old|new|new file|deleted file) mode |(?:dis)?similarity index |(?:rename|copy) (?:from|to) |Binary files |GIT binary patch)/;

/** The hash of no bytes, in SHA-1 and in SHA-256, on one side of an index line. */
const EMPTY_FILE_INDEX = /^0+\.\.(?:e69de29|473a0f4)|^(?:e69de29|473a0f4)\w*\.\.0+/;
/** diff -N dates a missing file at the epoch, in local time. */
const EPOCH = /\t(?:1970-01-01|1969-12-31) \d\d:\d\d:00\.0+ /;

const UNSUPPORTED: readonly [RegExp, string][] = [
  [/^(?:Binary files |GIT binary patch)/, "Binary patches"],
  [/^diff --(?:cc|combined) /, "Combined diffs of merges"],
  [/^copy (?:from|to) /, "Copies"],
  [/^(?:old|new) mode /, "Changes of file mode"],
  [/^(?:index \S+|(?:new|deleted) file mode) 120000/, "Symbolic links"],
  [/^(?:index \S+|(?:new|deleted) file mode) 160000/, "Submodules"],
];

export interface FileHeader {
  /** Undefined for a new file. */
  readonly from: string | undefined;
  /** Undefined for a deleted file. */
  readonly to: string | undefined;
  readonly isExecutable: boolean;
  /** Two names mean a move only if git's header says so: "a.orig" against "a" is an edit. */
  readonly isRename: boolean;
  /** Only a tool writes an index line, and a tool's numbers can be trusted. */
  readonly isFromGit: boolean;
  /** Only a pure rename and an empty file are complete without any. */
  readonly needsHunks: boolean;
  /** The index of the first line after the header. */
  readonly end: number;
}

export function refuseUnsupported(line: string, index: number): void {
  const name = UNSUPPORTED.find(([pattern]) => pattern.test(line))?.[1];
  if (name) parseError(index, `${name} are not supported.`);
}

/** Git puts an unusual name in quotes, with C escapes and its UTF-8 bytes in octal. */
function unquote(name: string): string {
  if (!name.startsWith('"') || !name.endsWith('"')) return name;
  return name.slice(1, -1).replace(/(?:\\[0-7]{3})+|\\(.)/g, (escapes, letter?: string) => {
    if (letter) return C_ESCAPES[letter] ?? letter;
    const octals = escapes.slice(1).split("\\");
    return new TextDecoder().decode(Uint8Array.from(octals, (octal) => Number.parseInt(octal, 8)));
  });
}

/** What follows "--- " or "+++ ", without the time stamp that a tab may set off. */
function nameIn(line: string): string | undefined {
  const name = unquote((line.slice(4).split("\t")[0] ?? "").trimEnd());
  return name === "/dev/null" || EPOCH.test(line) ? undefined : name;
}

/** Without a rename the two names of "diff --git" are equally long, so spaces are no obstacle. */
function namesInGitLine(line: string): [string, string] {
  const names = line.slice("diff --git ".length);
  const middle = Math.floor(names.length / 2);
  return [unquote(names.slice(0, middle)), unquote(names.slice(middle + 1))];
}

function withoutPrefixes(from?: string, to?: string): [string | undefined, string | undefined] {
  const hasGitPrefixes = (from ?? "a/").startsWith("a/") && (to ?? "b/").startsWith("b/");
  const hasOtherPrefixes =
    from !== to && /^[ciow12]\//.test(from ?? "") && from?.slice(1) === to?.slice(1);
  return hasGitPrefixes || hasOtherPrefixes ? [from?.slice(2), to?.slice(2)] : [from, to];
}

export function readHeader(lines: readonly string[], start: number): FileHeader {
  const at = (index: number): string => (lines[index] ?? "").replace(/\r$/, "");
  const hasGitLine = at(start).startsWith("diff ");
  refuseUnsupported(at(start), start);
  const extended: string[] = [];
  let end = hasGitLine ? start + 1 : start;
  for (; EXTENDED_HEADER.test(at(end)); end++) {
    refuseUnsupported(at(end), end);
    extended.push(at(end));
  }
  const field = (name: string): string | undefined =>
    extended.find((line) => line.startsWith(name))?.slice(name.length + 1);

  const hasNames = opensFileHeader(lines, end);
  const [from, to] = hasNames
    ? withoutPrefixes(nameIn(at(end)), nameIn(at(end + 1)))
    : withoutPrefixes(...namesInGitLine(at(start)));
  const renamedFrom = unquote(field("rename from") ?? "") || undefined;
  const renamedTo = unquote(field("rename to") ?? "") || undefined;
  const isChanged = !renamedTo || (field("similarity index") ?? "100%") !== "100%";
  return {
    from: field("new file mode") ? undefined : (renamedFrom ?? from),
    to: field("deleted file mode") ? undefined : (renamedTo ?? to),
    isExecutable: field("new file mode") === "100755",
    isRename: renamedTo !== undefined || (hasGitLine && hasNames && from !== to),
    isFromGit: field("index") !== undefined,
    needsHunks:
      hasNames || (field("index") ? !EMPTY_FILE_INDEX.test(field("index") ?? "") : isChanged),
    end: hasNames ? end + 2 : end,
  };
}
