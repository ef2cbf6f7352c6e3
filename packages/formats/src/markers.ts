import { parseError } from "./parse-result.js";

export type Format = "SEARCH/REPLACE" | "apply_patch" | "unified diff";

export const SEARCH_MARKER: RegExp = /^([ \t]*)(<{3,}|-{3,}) SEARCH>?[ \t]*$/;
export const REPLACE_MARKER: RegExp = /^([ \t]*)(?:>{3,}|\+{3,}) REPLACE>?[ \t]*$/;
export const FENCE: RegExp = /^[ \t]*(?:`{3,}|~{3,})[^`]*$/;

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

/** Prose is skipped, but an edit in it that would be skipped too must stop the whole reply. */
export function checkProse(lines: readonly string[], index: number, own: Format): void {
  const line = lines[index] ?? "";
  const other = formatAt(lines, index);
  if (other && other !== own) {
    parseError(index, `The reply mixes ${own} with ${other}. Send all changes in one format.`);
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
