import type { Change } from "@spanedit/core";
import { linesOf } from "../lines.js";
import { checkProse, FENCE, formatAt } from "../markers.js";
import { type ParseResult, parsed, parseError } from "../parse-result.js";
import { type FileHeader, readHeader, refuseUnsupported } from "./header.js";
import { type Hunk, nextNonBlank, readHunk } from "./hunk.js";

function editsOf(path: string, hunks: readonly Hunk[], isFromGit: boolean): Change[] {
  const changes: Change[] = [];
  let growth = 0;
  let lastLine = 0;
  for (const { index, statedLine = -1, oldText, newText, atEnd, ...hunk } of hunks) {
    // A stated line can be moved by the hunks above only while hunks come in order.
    const line = statedLine >= lastLine ? statedLine + growth : -1;
    lastLine = statedLine >= lastLine ? statedLine : Infinity;
    growth += hunk.growth;
    if (oldText === newText) continue;
    if (oldText !== "") {
      const hint = atEnd ? { hint: { atEnd } } : line >= 1 && { hint: { line } };
      changes.push({ path, oldText, newText, wholeLines: true, ...hint });
    } else if (isFromGit && line >= 0) {
      changes.push({ kind: "insert", path, afterLine: line, text: newText, verbatim: true });
    } else if (line === 0 && hunks.length === 1) {
      // The hunk claims that the file is empty or new, and a creation holds it to that.
      changes.push({ kind: "create", path, text: newText });
    } else {
      parseError(
        index,
        "This hunk only adds lines, so its place is unclear. Add a line of context.",
      );
    }
  }
  return changes;
}

function changesOf(header: FileHeader, hunks: readonly Hunk[], index: number): Change[] {
  const { from, to, isRename, isExecutable, isFromGit } = header;
  const oldText = hunks.map((hunk) => hunk.oldText).join("");
  const newText = hunks.map((hunk) => hunk.newText).join("");
  if (from === undefined && to !== undefined && oldText === "") {
    return [{ kind: "create", path: to, text: newText, ...(isExecutable && { mode: 0o755 }) }];
  }
  if (to === undefined && from !== undefined && newText === "") {
    return [{ kind: "delete", path: from, ...(hunks.length > 0 && { ifText: oldText }) }];
  }
  if (from === undefined || to === undefined) {
    parseError(index, 'A new file may only have "+" lines, and a deleted one only "-" lines.');
  }
  const edits = editsOf(isRename ? from : to, hunks, isFromGit);
  if (isRename) return [...edits, { kind: "move", path: from, to }];
  return edits.length > 0 ? edits : parseError(index, `The diff of ${to} changes nothing.`);
}

/** A diff that was saved with CRLF has it on its hunk headers. A diff of a CRLF file has not. */
function diffLines(text: string): string[] {
  const firstHeader = /^(?:@@|diff |\+\+\+ )[^\n]*/m.exec(text)?.[0];
  return linesOf(text, firstHeader?.endsWith("\r") ? /\r?\n/ : "\n");
}

/** Between files, as tools and mails put it. */
const TOOL_NOISE = /^(?:diff |Index: |={10,}$|Only in |-- $|-{3,}$)/;

/** Where the parser stands in the text around the hunks. */
interface Surroundings {
  openFence: number | undefined;
  /** Whether the last hunk may have been meant to go on: nothing has shown that it ended. */
  followsOpenHunk: boolean;
  followsHunk: boolean;
}

/** A row that would be skipped as prose means that a hunk is malformed, and only half read. */
function readProse(lines: readonly string[], index: number, surroundings: Surroundings): void {
  const line = lines[index] ?? "";
  checkProse(lines, index, "unified diff");
  if (/^Binary files .* differ$/.test(line)) refuseUnsupported(line, index);
  if (line.startsWith("@@")) parseError(index, 'This hunk has no "---" and "+++" lines above it.');
  if (FENCE.test(line)) {
    surroundings.openFence = surroundings.openFence === undefined ? index : undefined;
    surroundings.followsOpenHunk = false;
  }
  if (/^From [0-9a-f]{40} /.test(line)) surroundings.followsHunk = false;
  if (!surroundings.followsHunk || TOOL_NOISE.test(line) || line.trim() === "") return;

  const { openFence, followsOpenHunk } = surroundings;
  const isFenced = openFence !== undefined;
  const isListItem = /^- \S/.test(line) && !followsOpenHunk && !isFenced;
  if ((/^[+-]/.test(line) && !isListItem) || (followsOpenHunk && isFenced)) {
    parseError(
      index,
      'This line is outside any hunk. Each line of one starts with " ", "-" or "+".',
    );
  }
}

export function readUnifiedDiff(text: string): Change[] {
  const lines = diffLines(text);
  const changes: Change[][] = [];
  const surroundings: Surroundings = {
    openFence: undefined,
    followsOpenHunk: false,
    followsHunk: false,
  };
  for (let index = 0; index < lines.length; ) {
    if (formatAt(lines, index) !== "unified diff") {
      readProse(lines, index++, surroundings);
      continue;
    }
    const header = readHeader(lines, index);
    const isFenced = surroundings.openFence !== undefined;
    const setting = { isFromGit: header.isFromGit, isFenced, hasLineBreak: text.endsWith("\n") };
    const hunks: Hunk[] = [];
    let end = header.end;
    while (lines[nextNonBlank(lines, end)]?.startsWith("@@")) {
      const hunk = readHunk(lines, nextNonBlank(lines, end), setting);
      hunks.push(hunk);
      end = hunk.end;
    }
    const isCut = end === lines.length && !setting.hasLineBreak;
    if (hunks.length === 0 && (header.needsHunks || isCut)) {
      parseError(index, "This file has no hunk. The diff may be cut off.");
    }
    surroundings.followsHunk = true;
    surroundings.followsOpenHunk = hunks.at(-1)?.isCounted === false;
    changes.push(changesOf(header, hunks, index));
    index = end;
  }
  if (surroundings.openFence !== undefined) {
    parseError(surroundings.openFence, "This fence is never closed. The reply may be cut off.");
  }
  return changes.flat();
}

/** A unified diff as git, diff -u or a model writes it, alone or inside prose. */
export function parseUnifiedDiff(input: string): ParseResult {
  return parsed(input, readUnifiedDiff);
}
