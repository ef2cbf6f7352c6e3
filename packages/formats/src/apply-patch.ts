import type { Change } from "@spanedit/core";
import { joinLines, linesOf } from "./lines.js";
import { checkProse, opensPatch } from "./markers.js";
import { type ParseResult, parsed, parseError } from "./parse-result.js";

const FILE_HEADER = /^\*\*\* (Add|Update|Delete) File: (.+)$/;
const MOVE_HEADER = /^\*\*\* Move to: (.+)$/;
const END_OF_PATCH = /^\*\*\* End Patch["']?$/;
const MAX_ANCHORS = 16;
const END_OF_FILE = "*** End of File";
/** A unified diff's ranges, which models put here out of habit. */
const RANGES = /^-\d+(?:,\d+)? \+\d+(?:,\d+)? @@/;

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
  hasRanges: boolean;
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
      hunk = { index, anchors: [], rows: [], atEnd: false, hasRanges: false };
      hunks.push(hunk);
    }
    if (isOpener) {
      const anchor = line.slice(2).trim().replace(RANGES, "").replace(/@@$/, "").trim();
      hunk.hasRanges ||= RANGES.test(line.slice(2).trim());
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

/** A hunk of context alone changes nothing, and only says where the next one is. */
function withContextAsAnchors(hunks: readonly Hunk[]): Hunk[] {
  let carried: string[] = [];
  return hunks.flatMap((hunk) => {
    const anchors = [...carried, ...hunk.anchors].slice(-MAX_ANCHORS);
    const isContext = hunk.rows.every((row) => !/^[+-]/.test(row));
    carried = isContext
      ? [...anchors, ...hunk.rows.filter((row) => row.trim() !== "").slice(0, 1)]
      : [];
    return isContext ? [] : { ...hunk, anchors };
  });
}

function changeFor(path: string, { index, anchors, rows, atEnd, hasRanges }: Hunk): Change[] {
  const side = (omitted: string): string =>
    joinLines(
      withoutTrailingEmpty(rows)
        .filter((row) => row[0] !== omitted)
        .map((row) => row.slice(1)),
    );
  const [oldText, newText] = [side("+"), side("-")];
  if (oldText === newText) return [];
  if (oldText !== "") {
    const hint = { ...(anchors.length > 0 && { after: anchors }), ...(atEnd && { atEnd }) };
    const hasHint = anchors.length > 0 || atEnd;
    return [{ path, oldText, newText, wholeLines: true, ...(hasHint && { hint }) }];
  }
  if ((anchors.length > 0 || hasRanges) && !atEnd) {
    parseError(index, "This hunk only adds lines, so its place is unclear. Add a line of context.");
  }
  return [{ kind: "insert", path, afterLine: "end", text: newText }];
}

function update({ path, index, body }: Section): Change[] {
  const to = MOVE_HEADER.exec(body[0]?.trim() ?? "")?.[1]?.trim();
  const skipped = to === undefined ? 0 : 1;
  const hunks = hunksOf(body.slice(skipped), index + 1 + skipped);
  const edits = withContextAsAnchors(hunks).flatMap((hunk) => changeFor(path, hunk));
  if (to !== undefined && to !== path) return [...edits, { kind: "move", path, to }];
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

export function readApplyPatch(text: string): Change[] {
  const lines = linesOf(text);
  const changes: Change[][] = [];
  const lastEnd = lines.findLastIndex((line) => END_OF_PATCH.test(line.trim()));
  for (let index = 0; index < lines.length; index++) {
    if (!opensPatch(lines[index] ?? "")) {
      checkProse(lines, index, "apply_patch");
      continue;
    }
    const [sections, end] = readPatch(lines, index, lastEnd);
    changes.push(sections.flatMap(changesOf));
    index = end;
  }
  return changes.flat();
}

/** The patch language of Codex, between "*** Begin Patch" and "*** End Patch". */
export function parseApplyPatch(input: string): ParseResult {
  return parsed(input, readApplyPatch);
}
