// Finds the part of an unfinished text or patch that can be planned already.

import type { Refusal } from "@spanedit/core";
import { parseChanges } from "@spanedit/formats";
import type { Change } from "@spanedit/spans";
import { isAboutTheFile } from "./file-refusals.js";

const HUNK_START = /^(?:@@|diff --git |<{5,} SEARCH|\*\*\* \w+ File:)/gm;

const MARKER = /^(?:\*\*\* (?:Begin|End) Patch|={5,}(?=\r?$)|>{5,} REPLACE)/gm;

export interface PartialPatch {
  readonly changes: readonly Change[];
  isSure(refusal: Refusal): boolean;
}

/** A chunk may end between the halves of a surrogate pair, or of a CRLF. */
export function textSoFar(text: unknown): string {
  if (typeof text !== "string") return "";
  return /[\ud800-\udbff\r]/.test(text.slice(-1)) ? text.slice(0, -1) : text;
}

/** Makes an unfinished diff a whole one. git's hash of the result would not fit a part of it. */
function asWholeDiff(lines: string): string {
  const header = [...lines.matchAll(/^@@ -(\d+)\S* \+(\d+)\S* @@(.*\r?\n)/gm)].at(-1);
  if (!header) return lines;
  const [text, oldStart, newStart, heading] = header;
  const body = lines.slice(header.index + text.length);
  const [oldCount, newCount] = [/^[ \n-]/gm, /^[ \n+]/gm].map(
    (sign) => body.replaceAll("\r", "").match(sign)?.length ?? 0,
  );
  const recounted = `@@ -${oldStart},${oldCount} +${newStart},${newCount} @@${heading}`;
  return (lines.slice(0, header.index) + recounted + body).replace(/^index .*\n/gm, "");
}

function withClosingMarker(lines: string): string {
  const lastMarker = lines.match(MARKER)?.at(-1) ?? "";
  if (lastMarker === "*** Begin Patch") return `${lines}*** End Patch`;
  return lastMarker.startsWith("=") ? `${lines}>>>>>>> REPLACE\n` : asWholeDiff(lines);
}

function partialPatch(lines: string): PartialPatch[] {
  const isApplyPatch = /^\*\*\* Begin Patch/m.test(lines);
  const parsed = parseChanges(withClosingMarker(lines));
  if (!parsed.ok) return [];
  const { changes } = parsed;
  // In formats other than apply_patch, later text can change the meaning of what has arrived, as
  // when two files swap names.
  const isSure = (refusal: Refusal): boolean => {
    const { code, index = Infinity } = refusal;
    if (code === "OUTSIDE_ROOT" || code === "PERMISSION_DENIED") return true;
    if (code === "NOT_FOUND") return isApplyPatch || index < changes.length - 1;
    return isApplyPatch && (isAboutTheFile(refusal) || code === "FILE_EXISTS");
  };
  return [{ changes, isSure }];
}

/**
 * Returns up to two readings of an unfinished patch: up to its last whole line, and up to its last
 * whole hunk.
 */
export function patchesSoFar(text: string): PartialPatch[] {
  const lines = text.slice(0, text.lastIndexOf("\n") + 1);
  const lastHunkStart = [...lines.matchAll(HUNK_START)].at(-1)?.index ?? 0;
  return [lines, lines.slice(0, lastHunkStart)].flatMap(partialPatch);
}
