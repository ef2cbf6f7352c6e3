import { FENCE } from "./markers.js";

const MAX_PATH_LENGTH = 300;
const LINES_ABOVE = 3;
const WRAPPER_TAG = /^<\/?(?:source|code|pre|codeblock|sourcecode|diff|content)>\w*$/;
const PATH_TAG = /^<path>(.+)<\/path>$/;
const SHELL_FENCE = /^(?:`+|~+) ?(?:(?:ba|z|fi)?sh|shell|console|terminal|powershell|cmd)$/i;
const BARE_FILE_NAME =
  /^(?:[A-Za-z]+file|LICEN[CS]E|README|NOTICE|CODEOWNERS|VERSION|AUTHORS|BUILD|CNAME)$/;
const FILE_NAME = /[\p{L}\p{N}_\\/.-]+\.[A-Za-z]\w{0,9}(?![\w(])|\b[A-Z][a-z]+file\b/gu;

/** Scripts that put no spaces between words, so that a sentence looks like one name. */
const UNSPACED =
  /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]+/u;

/** The path that a line consists of, if it is nothing else. */
function asPath(line: string): string | undefined {
  if (line.length > MAX_PATH_LENGTH) return undefined;
  const tagged = PATH_TAG.exec(line)?.[1];
  if (tagged) return tagged.trim();
  const labelled = line.replace(
    /^(?:#+ )?(?:\d+\. |[*-] )?(?:\*\*)?(?:(?:(?:New )?File|Path): ?(?:\*\*)? ?)?/i,
    "",
  );
  const path = labelled
    .replace(/^`+|[`*:]+$/g, "")
    .replaceAll("\\_", labelled.includes("/") ? "_" : "\\_");
  if (/[<>|"`*?]|[.,;!]$/.test(path) || !/[\p{L}\p{N}]/u.test(path)) return undefined;
  const hasExtension = (UNSPACED.test(path) ? /\.[A-Za-z]\w{0,9}$/ : /\.\w{1,10}$/).test(path);
  const isQuoted = labelled.startsWith("`");
  if (!isQuoted && ((UNSPACED.test(path) && !hasExtension) || /[：，。！？；]/.test(path)))
    return undefined;
  if (!/\s/.test(path)) {
    // A lone word is a path, like Makefile, unless it is a heading or a label.
    return hasExtension || isQuoted || /[\\/]/.test(path) || path === line ? path : undefined;
  }
  const isSentence = line.endsWith(":") || path.split(" ").length > 4;
  return hasExtension && (isQuoted || !isSentence) ? path : undefined;
}

/** The path on a line of its own just above a block, given the prose since the block before. */
export function pathAbove(prose: readonly string[]): string | undefined {
  const visible = prose.map((line) => line.trim()).filter((line) => line !== "");
  const index = visible.findLastIndex((line) => !FENCE.test(line) && !WRAPPER_TAG.test(line));
  if (index === -1 || index < visible.length - LINES_ABOVE) return undefined;
  const fenceAbove = visible.slice(0, index).findLast((line) => FENCE.test(line)) ?? "";
  const isCommand = SHELL_FENCE.test(fenceAbove) && /^(?:`+|~+)$/.test(visible[index + 1] ?? "");
  return isCommand ? undefined : asPath(visible[index] ?? "");
}

/**
 * Whether `path` is surely the name of a new file, because it is quoted or cannot be prose. A word
 * mistaken for an existing file's path merely finds no file, but one mistaken for a new file's
 * would create it.
 */
export function isPlainlyPath(path: string, prose: readonly string[]): boolean {
  const isQuoted = prose.some((line) => line.includes(`\`${path}\``) || PATH_TAG.test(line.trim()));
  if (isQuoted) return true;
  const [start = ""] = path.replace(/\.\w+$/, "").split("/");
  // A script without spaces can run a sentence straight into a name.
  const mayBeSentence = /\s/.test(start) || /\.\w+ /.test(path) || UNSPACED.test(start);
  const hasPunctuation = /[^\p{L}\p{M}\p{N}\p{Extended_Pictographic} _./\\()[\]{}@$+=~&#%,-]/u.test(
    path,
  );
  return !mayBeSentence && !hasPunctuation && (/[./]/.test(path) || BARE_FILE_NAME.test(path));
}

/**
 * A file other than `path` that the prose mentions, so that a block after it may be meant for that.
 */
export function otherFileIn(prose: readonly string[], path: string): string | undefined {
  const extension = /\.\w+$/.exec(path.slice(-12))?.[0] ?? "";
  const words = prose
    .flatMap((line) => line.split(/\s+/))
    .flatMap((word) => (UNSPACED.test(path) ? word : word.split(UNSPACED)))
    .filter((word) => word.length <= MAX_PATH_LENGTH);
  const names = words.flatMap((word) => word.match(FILE_NAME) ?? []);
  // "self.name" looks like a file too, so it takes a slash or a usual extension to count.
  const isFile = (name: string): boolean =>
    name.includes("/") ||
    /^\w+file$/.test(name) ||
    (extension !== "" && name.endsWith(extension)) ||
    /\.(?:[cm]?[jt]sx?|py|rs|go|rb|java|cpp|css|html|md|json|ya?ml|toml|txt|sh)$/.test(name);
  return names.find(
    (name) =>
      isFile(name) && !`/${path.replaceAll("\\", "/")}`.endsWith(`/${name.replaceAll("\\", "/")}`),
  );
}
