import { parseError } from "./parse-result.js";

export type Format = "SEARCH/REPLACE" | "apply_patch" | "unified diff";

export const SEARCH_MARKER: RegExp = /^([ \t]*)(<{3,}|-{3,}) SEARCH>?[ \t]*$/;
export const REPLACE_MARKER: RegExp = /^([ \t]*)(?:>{3,}|\+{3,}) REPLACE>?[ \t]*$/;
export const FENCE: RegExp = /^[ \t]*(?:`{3,}|~~~)[^`]*$/;

/** Whether a patch opens on this line, perhaps as the argument of a shell command. */
export function opensPatch(line: string): boolean {
  return /^(?:apply_?patch +["']?)?\*\*\* Begin Patch$/.test(line.trim());
}

export function opensFileHeader(lines: readonly string[], index: number): boolean {
  return Boolean(lines[index]?.startsWith("--- ") && lines[index + 1]?.startsWith("+++ "));
}

/** The format whose opening marker stands on this line. */
export function formatAt(lines: readonly string[], index: number): Format | undefined {
  const line = lines[index] ?? "";
  if (SEARCH_MARKER.test(line)) return "SEARCH/REPLACE";
  if (opensPatch(line)) return "apply_patch";
  const opensDiff = /^diff --(?:git|cc|combined) /.test(line) || opensFileHeader(lines, index);
  return opensDiff ? "unified diff" : undefined;
}

const FEEDS_A_PATCH = /<<|\b(?:apply_?patch|git apply)\b/;
const CHANGES_FOLDER =
  /(?:^|[;&(] ?)(?:cd|pushd) (?!\.\/?(?:[ ;]|$))|\bgit -C |\bpatch\b.{0,40} -d |--directory\b/;
const MAX_SCRIPT_LINES = 10;

/** A patch that a script applies in another folder has paths that mean other files here. */
export function checkScriptAbove(lines: readonly string[], open: number): void {
  const script = lines.slice(Math.max(0, open - MAX_SCRIPT_LINES), open + 1);
  if (!script.slice(-2).some((line) => FEEDS_A_PATCH.test(line))) return;
  const found = script.findLastIndex(
    (line) => CHANGES_FOLDER.test(line.trim()) || FENCE.test(line),
  );
  if (found === -1 || FENCE.test(script[found] ?? "")) return;
  parseError(
    open + 1 - script.length + found,
    "This command changes the folder, and no command is run. Send the patch alone, with paths " +
      "from the root.",
  );
}

/** Names the cause where a diff is there, but in a form that would pass for prose. */
function checkDisguisedDiff(lines: readonly string[], index: number): void {
  const line = lines[index] ?? "";
  if (line.startsWith("\u001b[") && /^.\[[\d;]*m(?:diff |--- |@@)/.test(line)) {
    parseError(
      index,
      "The diff has colour codes. Send it without them, as by git diff --no-color.",
    );
  }
  const isIndented = /^[ \t]+--- /.test(line) && /^[ \t]+\+\+\+ /.test(lines[index + 1] ?? "");
  if (isIndented && /^[ \t]+@@/.test(lines[index + 2] ?? "")) {
    parseError(index, "The diff is indented. Each of its lines must start at the margin.");
  }
}

/**
 * Refuses a line of prose that looks like part of an edit. Prose is skipped, and an edit must never
 * be skipped silently.
 */
export function checkProse(lines: readonly string[], index: number, own: Format): void {
  const line = lines[index] ?? "";
  const other = formatAt(lines, index);
  if (other && other !== own) {
    parseError(index, `The reply mixes ${own} with ${other}. Send all changes in one format.`);
  }
  checkDisguisedDiff(lines, index);
  if (/^[ \t]*<{3,} SEARCH.{0,3}start_line/.test(line)) {
    parseError(index, 'The hint ":start_line:" belongs on a line of its own, below this marker.');
  }
  if (REPLACE_MARKER.test(line) || /^[ \t]*(?:<{5,}|>{5,})/.test(line)) {
    parseError(
      index,
      'This marker is part of no block that opens with a "<<<<<<< SEARCH" line. The reply may be cut off.',
    );
  }
  if (/^\*\*\* (?:(?:Add|Update|Delete) File: |End Patch)/.test(line)) {
    parseError(index, 'This line is not between "*** Begin Patch" and "*** End Patch".');
  }
}
