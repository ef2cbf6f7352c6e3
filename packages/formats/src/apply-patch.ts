import { indentationOf } from "@spanedit/core";
import type { Change } from "@spanedit/spans";
import { joinLines, linesOf } from "./lines.js";
import { checkProse, checkScriptAbove, opensPatch } from "./markers.js";
import { checkNewName } from "./new-names.js";
import { type ParseResult, parseError, runParser } from "./parse-result.js";
import { type ParsedHunk, patchChanges } from "./patch-changes.js";

const FILE_HEADER = /^\*\*\* (Add|Update|Delete) File: (.+)$/;
const MOVE_HEADER = /^\*\*\* Move to: (.+)$/;
const END_OF_PATCH = /^\*\*\* End Patch["']?$/;
const MAX_ANCHORS = 16;
const END_OF_FILE = "*** End of File";
/** A unified diff's ranges, which models put here out of habit. */
const RANGES = /^-(\d{1,9})(?:,\d+)? \+\d+(?:,\d+)? @@/;

/** A file's header and the lines under it. */
interface Section {
  readonly verb: string;
  readonly path: string;
  readonly index: number;
  readonly body: string[];
}

interface Hunk {
  readonly index: number;
  readonly anchors: string[];
  readonly rows: string[];
  atEnd: boolean;
  statedLine: number | undefined;
}

function withoutTrailingEmpty(lines: readonly string[]): string[] {
  return lines.slice(0, lines.findLastIndex((line) => line !== "") + 1);
}

function hunksOf(body: readonly string[], firstIndex: number): Hunk[] {
  const hunks: Hunk[] = [];
  for (const [offset, line] of body.entries()) {
    const index = firstIndex + offset;
    const isOpener = line.startsWith("@@");
    let hunk = hunks.at(-1);
    if (line === "" && (!hunk || hunk.atEnd)) continue;
    // Stacked @@ lines belong to one hunk.
    if (!hunk || (isOpener && hunk.rows.length > 0)) {
      hunk = { index, anchors: [], rows: [], atEnd: false, statedLine: undefined };
      hunks.push(hunk);
    }
    if (isOpener) {
      const anchor = line.slice(2).trim().replace(RANGES, "").replace(/@@$/, "").trim();
      const [, statedLine] = RANGES.exec(line.slice(2).trim()) ?? [];
      if (statedLine) hunk.statedLine = Number(statedLine);
      if (anchor !== "") hunk.anchors.push(anchor);
    } else if (line.trimEnd() === END_OF_FILE) {
      hunk.atEnd = true;
    } else if (/^(?:[ +-]|$)/.test(line) && !hunk.atEnd) {
      hunk.rows.push(line);
    } else {
      parseError(
        index,
        'Each line of a hunk must start with " ", "-" or "+", and a hunk with "@@".',
      );
    }
  }
  return hunks;
}

function sideOf(rows: readonly string[], omittedSign: string): string {
  const kept = withoutTrailingEmpty(rows).filter((row) => row[0] !== omittedSign);
  return joinLines(kept.map((row) => row.slice(1)));
}

function parsedHunks(hunks: readonly Hunk[]): ParsedHunk[] {
  const parsed: ParsedHunk[] = [];
  let carried: string[] = [];
  for (const { index, anchors, rows, atEnd, statedLine } of hunks) {
    const [oldText, newText] = [sideOf(rows, "+"), sideOf(rows, "-")];
    const after = [...carried, ...anchors].slice(-MAX_ANCHORS);
    // Two @@ lines with only a blank line between them still belong to one hunk.
    const isEmpty = oldText === newText && oldText.trim() === "";
    carried = isEmpty ? after : [];
    if (isEmpty) continue;
    const previous = parsed.at(-1);
    const namesPlace =
      after.length > 0 ||
      statedLine !== undefined ||
      (previous && previous.oldText === previous.newText);
    if (oldText === "" && !atEnd && (namesPlace || index !== hunks.at(-1)?.index)) {
      parseError(
        index,
        "This hunk only adds lines, so its place is unclear. Add a line of context.",
      );
    }
    const isEdit = oldText !== "" && oldText !== newText;
    parsed.push({ oldText, newText, after, atEnd, statedLine: isEdit ? statedLine : undefined });
  }
  return parsed;
}

function update({ path, index, body }: Section): Change[] {
  const to = MOVE_HEADER.exec(body[0]?.trim() ?? "")?.[1]?.trim();
  const skipped = to === undefined ? 0 : 1;
  const hunks = hunksOf(body.slice(skipped), index + 1 + skipped);
  const edits = patchChanges(path, parsedHunks(hunks));
  if (to !== undefined && to !== path) {
    checkNewName(to, index + 1);
    return [...edits, { kind: "move", path, to }];
  }
  return edits.length > 0 ? edits : parseError(index, `The update of ${path} changes nothing.`);
}

function changesOf(section: Section): Change[] {
  const { verb, path, index } = section;
  if (verb === "Update") return update(section);
  const body = withoutTrailingEmpty(section.body);
  if (verb === "Delete") {
    if (body.length > 0) parseError(index + 1, "No lines may follow a Delete File header.");
    return [{ kind: "delete", path }];
  }
  checkNewName(path, index);
  const stray = body.findIndex((line) => line !== "" && !line.startsWith("+"));
  if (stray !== -1) parseError(index + 1 + stray, 'Each line of a new file must start with "+".');
  return [{ kind: "create", path, text: joinLines(body.map((line) => line.slice(1))) }];
}

/** The sections of the patch that opens at `open`, and the index of its last line. */
function readPatch(lines: readonly string[], open: number, lastEnd: number): [Section[], number] {
  const sections: Section[] = [];
  for (let index = open + 1; index < lines.length; index++) {
    const line = lines[index] ?? "";
    const section = sections.at(-1);
    // In a hunk a leading space marks context, so a marker there must start the line.
    const isContext = section?.verb === "Update" && line.startsWith(" ") && index !== lastEnd;
    const marker = isContext ? "" : line.trim();
    const [, verb, path] = FILE_HEADER.exec(marker) ?? [];
    if (END_OF_PATCH.test(marker)) {
      if (sections.length === 0) parseError(open, "The patch is empty.");
      return [sections, index];
    }
    if (verb && path) sections.push({ verb, path: path.trim(), index, body: [] });
    else if (section) section.body.push(line);
    else if (marker !== "" && !marker.startsWith("*** Environment ID:")) {
      parseError(index, 'Expected "*** Add File: ", "*** Update File: " or "*** Delete File: ".');
    }
  }
  return parseError(open, 'This patch has no "*** End Patch" line. The reply may be cut off.');
}

/** Takes away an indentation that the whole patch has, as in a list or a string of a program. */
function dedent(lines: string[], open: number): void {
  const indentation = indentationOf(lines[open] ?? "");
  for (let end = open; indentation !== "" && end < lines.length; end++) {
    const line = lines[end] ?? "";
    if (!line.startsWith(indentation) && line.trim() !== "") return;
    if (!END_OF_PATCH.test(line.slice(indentation.length).trimEnd())) continue;
    for (let index = open; index <= end; index++) {
      lines[index] = (lines[index] ?? "").slice(indentation.length);
    }
    return;
  }
}

export function readApplyPatch(text: string): Change[] {
  const lines = linesOf(text);
  const changes: Change[][] = [];
  const lastEnd = lines.findLastIndex((line) => END_OF_PATCH.test(line.trim()));
  for (let index = 0; index < lines.length; index++) {
    if (!opensPatch(lines[index] ?? "")) {
      checkProse(lines, index, "apply_patch");
      continue;
    }
    checkScriptAbove(lines, index);
    dedent(lines, index);
    const [sections, end] = readPatch(lines, index, lastEnd);
    changes.push(sections.flatMap(changesOf));
    index = end;
  }
  return changes.flat();
}

/** The patch language of Codex, between "*** Begin Patch" and "*** End Patch". */
export function parseApplyPatch(input: string): ParseResult {
  return runParser(input, readApplyPatch);
}
