import type { HunkHint } from "@spanedit/spans";
import { opensFileHeader } from "../markers.js";
import { parseError } from "../parse-result.js";
import {
  hasTimeStamp,
  type Names,
  nameIn,
  namesNoFile,
  pathInGitLine,
  pathsInHeader,
  unquote,
} from "./names.js";

const EXTENDED_HEADER =
  /^(?:index |(?:old|new|new file|deleted file) mode |(?:dis)?similarity index |(?:rename|copy) (?:from|to) |Binary files |GIT binary patch)/;

/** The hash of no bytes, in SHA-1 and in SHA-256, on one side of an index line. */
const EMPTY_FILE_INDEX = /^0+\.\.(?:e69de29|473a0f4)|^(?:e69de29|473a0f4)\w*\.\.0+/;
const COMPARES_FOLDERS = /^diff (?:\S+ )*?(?:-[A-Za-z]*r[A-Za-z\d]*|--recursive) /;

const UNSUPPORTED: readonly [RegExp, string][] = [
  [/^(?:Binary files |GIT binary patch)/, "Binary patches"],
  [/^diff --(?:cc|combined) /, "Combined diffs of merges"],
  [/^(?:index \S+|(?:new|deleted) file mode) 120000/, "Symbolic links"],
  [/^(?:index \S+|(?:new|deleted) file mode) 160000/, "Submodules"],
];

export interface FileHeader {
  /** Undefined for a new file. */
  readonly from: string | undefined;
  /** Undefined for a deleted file. */
  readonly to: string | undefined;
  /** Two names mean a move only if git's header says so: "a.orig" against "a" is an edit. */
  readonly relation: "edit" | "rename" | "copy";
  /** Whether the header makes the file executable or not, if it says either. */
  readonly mode: "+x" | "-x" | undefined;
  /** Its hashes before and after. They let the editor check the hunks' line numbers. */
  readonly index: HunkHint["index"];
  /** A program wrote it, so its counts are right. */
  readonly isFromTool: boolean;
  /**
   * With -B, git shows the file as completely rewritten, and may then show its old text as renamed.
   */
  readonly isRewrite: boolean;
  /**
   * False for a pure rename, copy or change of mode, and for an empty file, which are complete
   * without hunks.
   */
  readonly needsHunks: boolean;
  /** The index of the first line after the header. */
  readonly end: number;
}

export function refuseUnsupported(line: string, index: number): void {
  const name = UNSUPPORTED.find(([pattern]) => pattern.test(line))?.[1];
  if (name) parseError(index, `${name} are not supported.`);
}

/** The git line says where the prefixes end, even if the other lines name only one file. */
function pathsOf(lines: readonly string[], start: number, namesAt: number | undefined): Names {
  const gitPath = namesAt === start ? undefined : pathInGitLine((lines[start] ?? "").trimEnd());
  if (namesAt === undefined) return [gitPath, gitPath];
  const [fromLine = "", toLine = ""] = lines.slice(namesAt, namesAt + 2);
  if (gitPath === undefined) {
    return pathsInHeader(fromLine, toLine, COMPARES_FOLDERS.test(lines[start - 1] ?? ""));
  }
  const pathOf = (line: string): string | undefined => {
    if (namesNoFile(line)) return undefined;
    if (`/${nameIn(line)}`.endsWith(`/${gitPath}`)) return gitPath;
    return parseError(namesAt, 'This names another file than the "diff --git" line does.');
  };
  return [pathOf(fromLine), pathOf(toLine)];
}

function modeIn(bits: string | undefined): FileHeader["mode"] {
  if (bits === undefined) return undefined;
  return Number.parseInt(bits, 8) & 0o100 ? "+x" : "-x";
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
    extended.find((line) => line.startsWith(`${name} `))?.slice(name.length + 1);

  const hasNames = opensFileHeader(lines, end);
  const stated = field("copy to") ? "copy" : "rename";
  const [source, target] = [field(`${stated} from`), field(`${stated} to`)];
  const [from, to] =
    source && target
      ? [unquote(source), unquote(target)]
      : pathsOf(lines, start, hasNames ? end : undefined);
  const [, before, after] = /^(\w+)\.\.(\w+)/.exec(field("index") ?? "") ?? [];
  const keepsText = target ? (field("similarity index") ?? "100%") === "100%" : field("new mode");
  return {
    from: field("new file mode") ? undefined : from,
    to: field("deleted file mode") ? undefined : to,
    relation: hasGitLine && from !== to ? stated : "edit",
    mode: modeIn(field("new file mode") ?? field("new mode")),
    index: before && after ? { before, after } : undefined,
    isFromTool: field("index") !== undefined || (hasNames && hasTimeStamp(at(end))),
    isRewrite: field("dissimilarity index") !== undefined,
    needsHunks:
      hasNames || (field("index") ? !EMPTY_FILE_INDEX.test(field("index") ?? "") : !keepsText),
    end: hasNames ? end + 2 : end,
  };
}
