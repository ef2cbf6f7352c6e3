import type { Change } from "@spanedit/core";
import { checkProse, FENCE, formatAt } from "../markers.js";
import { linesOf, type ParseResult, parsed, parseError } from "../parse-result.js";
import { type FileHeader, readHeader, refuseUnsupported } from "./header.js";
import { type Hunk, readHunk } from "./hunk.js";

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
    } else if (line === 0 || (isFromGit && line > 0)) {
      changes.push({ kind: "insert", path, afterLine: line, text: newText, verbatim: isFromGit });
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

/** A changed line right after a stray one shows that the hunk went on, and is malformed. */
function checkAfterHunk(lines: readonly string[], end: number): void {
  if (lines[end] === "-- ") return;
  for (let index = end; index < lines.length; index++) {
    const line = lines[index] ?? "";
    const opensSomething = FENCE.test(line) || line.startsWith("@@") || formatAt(lines, index);
    if (line.trim() === "" || opensSomething) return;
    const isListInProse = /^[+-] \S/.test(line) && lines[end]?.endsWith(":");
    if (/^[+-]/.test(line) && !isListInProse) {
      parseError(end, 'Each line of a hunk must start with " ", "-" or "+".');
    }
  }
}

function nextNonBlank(lines: readonly string[], from: number): number {
  let index = from;
  while (lines[index]?.trim() === "") index++;
  return index;
}

export function readUnifiedDiff(text: string): Change[] {
  const lines = diffLines(text);
  const changes: Change[][] = [];
  let openFence: number | undefined;
  for (let index = 0; index < lines.length; ) {
    const line = lines[index] ?? "";
    if (formatAt(lines, index) !== "unified diff") {
      checkProse(lines, index, "unified diff");
      if (/^Binary files .* differ$/.test(line)) refuseUnsupported(line, index);
      if (line.startsWith("@@"))
        parseError(index, 'This hunk has no "---" and "+++" lines above it.');
      if (FENCE.test(line)) openFence = openFence === undefined ? index : undefined;
      index++;
      continue;
    }
    const header = readHeader(lines, index);
    const ending = { isFromGit: header.isFromGit, hasLineBreak: text.endsWith("\n") };
    const hunks: Hunk[] = [];
    let end = header.end;
    while (lines[nextNonBlank(lines, end)]?.startsWith("@@")) {
      const hunk = readHunk(lines, nextNonBlank(lines, end), ending);
      checkAfterHunk(lines, hunk.end);
      hunks.push(hunk);
      end = hunk.end;
    }
    if (hunks.length === 0 && lines[end - 1]?.startsWith("+++ ")) {
      parseError(index, "This file has no hunk. The diff may be cut off.");
    }
    changes.push(changesOf(header, hunks, index));
    index = end;
  }
  if (openFence !== undefined)
    parseError(openFence, "This fence is never closed. The reply may be cut off.");
  return changes.flat();
}

/** A unified diff as git, diff -u or a model writes it, alone or inside prose. */
export function parseUnifiedDiff(input: string): ParseResult {
  return parsed(input, readUnifiedDiff);
}
