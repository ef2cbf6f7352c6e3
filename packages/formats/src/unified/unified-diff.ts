import type { Change } from "@spanedit/spans";
import { linesOf, nextNonBlank } from "../lines.js";
import { checkScriptAbove, formatAt } from "../markers.js";
import { type ParseResult, parseError, runParser } from "../parse-result.js";
import { changesOfCommit, type FileDiff } from "./commit.js";
import { type FileHeader, readHeader } from "./header.js";
import { type DiffContext, type Hunk, readHunk } from "./hunk.js";
import { opensCommit, Prose } from "./prose.js";

/** A diff that was saved with CRLF has it on its hunk headers. A diff of a CRLF file has not. */
function diffLines(text: string): string[] {
  const firstHeader = /^(?:@@|diff |\+\+\+ )[^\n]*/m.exec(text)?.[0];
  return linesOf(text, firstHeader?.endsWith("\r") ? /\r?\n/ : "\n");
}

/** Whether the input's last line, which ends a header, is whole although it has no line break. */
function endsWhole(lines: readonly string[], index: number, { to }: FileHeader): boolean {
  const last = lines.at(-1) ?? "";
  if (/^(?:rename|copy) to /.test(last))
    return (
      last.endsWith('"') ||
      `${lines[index]}`.endsWith(`/${to}`) ||
      `${lines[index]}`.endsWith(` ${to}`)
    );
  return /^(?:new mode \d{6}|index \w{7,}\.\.\w{7,})$/.test(last);
}

function readFileDiff(
  lines: readonly string[],
  index: number,
  surroundings: Pick<DiffContext, "isFenced" | "hasLineBreak">,
): FileDiff & { readonly end: number } {
  const header = readHeader(lines, index);
  const context = {
    ...surroundings,
    isFromTool: header.isFromTool,
    hasIndex: Boolean(header.index),
  };
  const hunks: Hunk[] = [];
  let end = header.end;
  while (lines[nextNonBlank(lines, end)]?.startsWith("@@")) {
    const hunk = readHunk(lines, nextNonBlank(lines, end), context);
    hunks.push(hunk);
    end = hunk.end;
  }
  const isCut = end === lines.length && !context.hasLineBreak && !endsWhole(lines, index, header);
  if (hunks.length === 0 && (header.needsHunks || isCut)) {
    parseError(index, "This file has no hunk. The diff may be cut off.");
  }
  return { header, hunks, index, end };
}

export function readUnifiedDiff(text: string): Change[] {
  const lines = diffLines(text);
  const prose = new Prose(lines);
  const commits: FileDiff[][] = [[]];
  let lastEnd: number | undefined;
  for (let index = 0; index < lines.length; ) {
    if (formatAt(lines, index) !== "unified diff") {
      if (opensCommit(lines[index] ?? "")) commits.push([]);
      prose.read(index++);
      continue;
    }
    if (index !== lastEnd) checkScriptAbove(lines, index);
    const file = readFileDiff(lines, index, {
      isFenced: prose.isFenced,
      hasLineBreak: text.endsWith("\n"),
    });
    commits.at(-1)?.push(file);
    prose.follow(file.end, file.hunks.at(-1));
    index = file.end;
    lastEnd = file.end;
  }
  prose.finish();
  return commits.flatMap(changesOfCommit);
}

/** A unified diff as git, diff -u or a model writes it, alone or inside prose. */
export function parseUnifiedDiff(input: string): ParseResult {
  return runParser(input, readUnifiedDiff);
}
