import type { Change } from "@spanedit/spans";
import { isPlainlyPath, otherFileIn, pathAbove } from "./block-path.js";
import { joinLines, linesOf, nextNonBlank } from "./lines.js";
import { checkProse, FENCE, REPLACE_MARKER, SEARCH_MARKER } from "./markers.js";
import { checkNewName } from "./new-names.js";
import { type ParseOptions, type ParseResult, parseError, runParser } from "./parse-result.js";

const DIVIDER = /^([ \t]*)(={3,})[ \t]*$/;
const LINE_HINT = /^:(start|end)_line: *(\d{1,9}) *$/;
const MALFORMED_HINT = /^\s*:\s*(?:start|end)[ _-]?line\b(?!\s*(?:=>|,))/i;
/** Without its first colon, a hint could be a line of the file, unless a row of dashes follows. */
const BARE_HINT = /^\s*(?:start|end)[ _-]?line\b.{0,20}\n-{4,}\s*$/i;
const ESCAPED_MARKER = /^\\(?=<{7}|={7}|>{7}|-{7}|:start_line:|:end_line:)/;

interface Block {
  readonly search: string[];
  readonly replace: string[];
  readonly statedLine: number | undefined;
  /** The index of its closing marker. */
  readonly end: number;
}

/** Of several "=====" lines, the divider is the one as long as the opener. The rest is content. */
function dividerAmong(
  lines: readonly string[],
  candidates: readonly number[],
  open: number,
): number {
  const width = SEARCH_MARKER.exec(lines[open] ?? "")?.[2]?.length;
  const sameWidth = candidates.filter((index) => lines[index]?.trim().length === width);
  const isUnderline = (index: number): boolean => lines[index]?.length === lines[index - 1]?.length;
  const [divider, second] =
    sameWidth.length > 0 ? sameWidth : candidates.filter((index) => !isUnderline(index));
  if (divider === undefined) parseError(open, 'This block has no "=======" line.');
  if (second !== undefined) {
    parseError(
      second,
      'This is a second "=======" line in one block. A block ends with ">>>>>>> REPLACE", and ' +
        "a line of the file that looks like a marker is written with a backslash before it.",
    );
  }
  return divider;
}

function refuseHint(index: number): never {
  parseError(
    index,
    'A line hint stands on the line below "<<<<<<< SEARCH", as in ":start_line:12", with a number from 1 alone. A line "-------" may follow it.',
  );
}

/** A marker counts only at the opener's indentation, so that an indented one can be content. */
function readBlock(lines: readonly string[], open: number): Block {
  const indentation = SEARCH_MARKER.exec(lines[open] ?? "")?.[1];
  const isMarker = (pattern: RegExp, index: number): boolean =>
    pattern.exec(lines[index] ?? "")?.[1] === indentation;
  const dividers: number[] = [];
  const endsBlock = (index: number): boolean =>
    isMarker(REPLACE_MARKER, index) || isMarker(SEARCH_MARKER, index);
  let end = open + 1;
  for (; end < lines.length && !endsBlock(end); end++) {
    if (isMarker(DIVIDER, end)) dividers.push(end);
  }
  if (!isMarker(REPLACE_MARKER, end)) {
    // A second divider is the likelier mistake, so this reports it first.
    if (dividers.length > 1) dividerAmong(lines, dividers, open);
    parseError(open, 'This block has no ">>>>>>> REPLACE" line. The reply may be cut off.');
  }
  const divider = dividerAmong(lines, dividers, open);

  let start = open + 1;
  let statedLine: number | undefined;
  for (; LINE_HINT.test(lines[start] ?? ""); start++) {
    const [, side, number] = LINE_HINT.exec(lines[start] ?? "") ?? [];
    if (side === "start") statedLine = Number(number);
  }
  if (start > open + 1 && lines[start]?.trim() === "-------") start++;
  const first = nextNonBlank(lines, start);
  const hasOtherDashes =
    statedLine !== undefined &&
    lines[start - 1]?.trim() !== "-------" &&
    /^-{4,}$/.test(lines[start] ?? "");
  if (
    MALFORMED_HINT.test(lines[first] ?? "") ||
    BARE_HINT.test(lines.slice(first, first + 2).join("\n")) ||
    hasOtherDashes ||
    statedLine === 0
  )
    refuseHint(first);
  if (MALFORMED_HINT.test(lines[divider + 1] ?? "")) {
    parseError(divider + 1, 'A line hint belongs above "=======" only. Here it would be written.');
  }
  const content = (from: number, to: number): string[] =>
    lines.slice(from, to).map((line) => line.replace(ESCAPED_MARKER, ""));
  return { search: content(start, divider), replace: content(divider + 1, end), statedLine, end };
}

/**
 * Stated lines refer to the file before any block, so they are shifted by what earlier blocks add
 * or remove.
 */
class StatedLines {
  readonly #earlier = new Map<string, { last: number; growth: number }>();

  /** Undefined once blocks come out of order or without a line, since the shift is then unknown. */
  shiftedLineOf(path: string, { search, replace, statedLine }: Block): number | undefined {
    const { last, growth } = this.#earlier.get(path) ?? { last: 0, growth: 0 };
    const ownGrowth = replace.length - search.length;
    const isKnown = statedLine !== undefined && statedLine > last;
    this.#earlier.set(path, { last: isKnown ? statedLine : Infinity, growth: growth + ownGrowth });
    return isKnown && statedLine + growth >= 1 ? statedLine + growth : undefined;
  }
}

function pathOf(prose: string[], open: number, previous?: string, given?: string): string {
  const named = given ?? pathAbove(prose);
  if (named !== undefined) return named;
  const advice = "Put the file's path on a line of its own above the block.";
  if (previous === undefined) parseError(open, `This block names no file. ${advice}`);
  const other = otherFileIn(prose, previous);
  if (other) parseError(open, `This block could be for ${previous} or for ${other}. ${advice}`);
  return previous;
}

/** A reply that stops just as a block opens has lost that block. `prose` follows the last block. */
function checkEnding(lines: readonly string[], prose: readonly string[]): void {
  const last = lines.findLastIndex((line) => line.trim() !== "");
  const visible = prose.filter((line) => line.trim() !== "");
  // A bare fence straight after the block closes the block's own.
  const others = /^\s*(?:`+|~+)\s*$/.test(visible[0] ?? "") ? visible.slice(1) : visible;
  const hasOpenFence = others.filter((line) => FENCE.test(line)).length % 2 === 1;
  if (hasOpenFence || /^(?:<{3,}|-{3,} S?E?A?R?C?)$/.test(visible.at(-1)?.trim() ?? "")) {
    parseError(last, "The reply is cut off, in what may be the start of another block.");
  }
}

export function readSearchReplace(text: string, options: ParseOptions): Change[] {
  const lines = linesOf(text);
  const changes: Change[] = [];
  const statedLines = new StatedLines();
  let prose: string[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? "";
    if (!SEARCH_MARKER.test(line)) {
      if (MALFORMED_HINT.test(line) && SEARCH_MARKER.test(lines[index + 1] ?? ""))
        refuseHint(index);
      checkProse(lines, index, "SEARCH/REPLACE");
      prose.push(line);
      continue;
    }
    const block = readBlock(lines, index);
    const path = pathOf(prose, index, changes.at(-1)?.path, options.path);
    const [oldText, newText] = [joinLines(block.search), joinLines(block.replace)];
    const stated = statedLines.shiftedLineOf(path, block);
    const hint = stated === undefined ? {} : { hint: { line: stated } };
    if (oldText === "" && options.path === undefined) {
      if (!isPlainlyPath(path, prose)) {
        parseError(index, `If "${path}" is the name of the new file, put it in backticks.`);
      }
      checkNewName(path, index);
    }
    if (oldText === "") changes.push({ kind: "create", path, text: newText });
    else changes.push({ path, oldText, newText, wholeLines: true, ...hint });
    prose = [];
    index = block.end;
  }
  checkEnding(lines, prose);
  return changes;
}

/** SEARCH/REPLACE blocks inside a model's prose, with the markers of aider, Cline or Roo. */
export function parseSearchReplace(input: string, options: ParseOptions = {}): ParseResult {
  return runParser(input, (text) => readSearchReplace(text, options));
}
