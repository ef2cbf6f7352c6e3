// Lists the declarations and headings of a text, each by the words that name it in an edit.

import { indentationOf, splitLines } from "@spanedit/core";
import {
  firstVisibleFrom,
  lineEndAt,
  lineStartAt,
  nextLineStart,
  restOfLine,
  type Work,
  withoutByteOrderMark,
} from "@spanedit/core/internal";
import type { Block } from "../contract/structure.js";
import type { Layout } from "../structure/layout.js";
import { AnchorFinder, type Source } from "./anchors.js";
import { blockNamedBy, TITLE } from "./blocks.js";

/** A text of more lines gets an outline of at most a tenth of its length. */
const MAX_LINES_OF_FULL_OUTLINE = 500;
/** What an entry costs besides its anchor: its line's number, a tab and a line break. */
const ENTRY_COST = 7;
const MAX_ANCHOR_LENGTH = 160;
const FUNCTION = /\b(?:def|fn|fun|func|function)\b|=>|\w\s*\(.*\)|\($/;
const CALL = /^(?:await )?[\w$.]+\(/;
const IMPORT = /^(?:(?:pub |export )?(?:import|use|using|package|extern crate)\b|from )|require\(/;
const GROUP_OF_TESTS = /^(?:\w+\.)?(?:describe|context|suite)\b/;

export interface OutlineEntry {
  readonly line: number;
  /** The start of that line, with its indentation. It names the block as `within`, or as oldText with `block`. */
  readonly anchor: string;
  /** How many entries it stands in. */
  readonly level: number;
}

export interface TextOutline {
  readonly entries: OutlineEntry[];
  /** How many entries were left out, to keep a long text's outline short. */
  readonly omitted: number;
}

interface Found extends OutlineEntry {
  readonly wholeLine: string;
  readonly isOneLine: boolean;
  readonly length: number;
}

/** Where the words that name a block end. Undefined if it declares nothing. */
function endOfName(layout: Layout, block: Block): number | undefined {
  const { text } = layout;
  const opening = restOfLine(text, block.start);
  if (layout.isSection(block)) return lineEndAt(text, block.start);
  const isYamlItem =
    opening.startsWith("- ") && !layout.dialect.isMarkdown && !layout.isOnOneLine(block);
  if (isYamlItem) return layout.codeEndBefore(lineEndAt(text, block.start));
  if (
    IMPORT.test(opening) ||
    /^#\s*(?:if|el)/.test(opening) ||
    (block.isItem && layout.isOnOneLine(block))
  )
    return undefined;
  const isAssigned = block.name !== undefined && !layout.isOnOneLine(block);
  if (
    block.name &&
    (block.isDefinition ||
      isAssigned ||
      indentationOf(restOfLine(text, lineStartAt(text, block.start))) === "")
  ) {
    const end = Math.min(block.name.end, lineEndAt(text, block.name.start));
    return /["']/.test(text.charAt(end)) ? end + 1 : end;
  }
  const title = block.bodyStart === undefined ? undefined : TITLE.exec(opening)?.[0];
  return title === undefined ? undefined : block.start + title.length;
}

/** The name, or else the whole line, if an edit would take that for this block. */
function endOfAnchor(layout: Layout, block: Block): number | undefined {
  const { text } = layout;
  const nameEnd = endOfName(layout, block);
  if (nameEnd === undefined) return undefined;
  const start = lineStartAt(text, nameEnd - 1);
  const ends = [nameEnd, Math.max(nameEnd, layout.codeEndBefore(lineEndAt(text, start)))];
  return ends.find((end) => blockNamedBy(layout, { start, end })?.start === block.start);
}

/** What a function holds is its own affair. */
function holdsEntries(layout: Layout, block: Block, isListed: boolean): boolean {
  const header = layout.text.slice(block.start, block.bodyStart ?? block.start).trimEnd();
  if (layout.isSection(block) || GROUP_OF_TESTS.test(header)) return true;
  // A function that wraps a whole module is entered, and any other callback is not.
  if (!isListed) return !CALL.test(header) || block.end - block.start > layout.text.length / 2;
  const isType = layout.holdsMembers(block) && !/\b(?:def|fn|fun|func|function)\b/.test(header);
  return isType || !(FUNCTION.test(header) || TITLE.test(header));
}

function entriesIn(layout: Layout, start: number, end: number): Found[] {
  const { text, passage } = layout;
  const found: Found[] = [];
  const openEnds: number[] = [];
  for (
    let at = layout.codeStartFrom(Math.max(start, text.length - withoutByteOrderMark(text).length));
    at < end;
  ) {
    const lineEnd = lineEndAt(text, at);
    let block: Block | undefined;
    for (const one of layout.blocksAt(at)) {
      if (one.start < at) break;
      block = one;
    }
    const nameEnd = block && endOfAnchor(layout, block);
    if (block && nameEnd !== undefined) {
      while ((openEnds.at(-1) ?? Infinity) <= block.start) openEnds.pop();
      const lineStart = lineStartAt(text, nameEnd - 1);
      found.push({
        line: passage.lineAt(lineStart),
        anchor: text.slice(lineStart, nameEnd).trimEnd(),
        length: block.end - block.start,
        level: openEnds.push(block.end) - 1,
        wholeLine: text.slice(lineStart, layout.codeEndBefore(lineEndAt(text, lineStart))),
        isOneLine: layout.isOnOneLine(block) && !layout.isSection(block),
      });
    }
    const isEntered = !block || holdsEntries(layout, block, nameEnd !== undefined);
    const last = isEntered ? Math.max(lineEnd, (nameEnd ?? 0) - 1) : (block?.end ?? 0) - 1;
    const next = firstVisibleFrom(text, nextLineStart(text, Math.max(at, last)));
    at = layout.codeStartFrom(layout.literalAcross(next)?.end ?? next);
  }
  return found.filter(({ anchor }) => anchor.length <= MAX_ANCHOR_LENGTH);
}

/** An entry whose words also name another in the same block gets its whole line. */
function withDistinctAnchors(found: readonly Found[]): Found[] {
  const byWords = new Map<string, number[]>();
  const keyOf = ({ anchor }: Found): string => anchor.trim().split(/\s+/).at(-1) ?? "";
  for (const [index, entry] of found.entries())
    byWords.set(keyOf(entry), [...(byWords.get(keyOf(entry)) ?? []).slice(-50), index]);
  return found.map((entry, index) => {
    const isInSameBlock = (other: number): boolean =>
      found
        .slice(Math.min(index, other), Math.max(index, other) + 1)
        .every(({ level }) => level >= entry.level);
    const isTwin = (other: number): boolean =>
      other !== index &&
      found[other]?.anchor.includes(entry.anchor) === true &&
      isInSameBlock(other);
    const needsMore =
      byWords.get(keyOf(entry))?.some(isTwin) && entry.wholeLine.length <= MAX_ANCHOR_LENGTH;
    return needsMore ? { ...entry, anchor: entry.wholeLine } : entry;
  });
}

/** Leaves out the shortest blocks, and those at the top level last. A block is longer than any in it. */
function fitting(found: readonly Found[], room: number): readonly Found[] {
  const weightOf = ({ level, isOneLine, length }: Found): number =>
    level === 0 && !isOneLine ? length + room * 10 : length;
  let left = room;
  const kept = new Set(
    found
      .toSorted((one, other) => weightOf(other) - weightOf(one))
      .filter(({ anchor }) => {
        left -= anchor.length + ENTRY_COST;
        return left >= 0;
      }),
  );
  return found.filter((entry) => kept.has(entry));
}

/** The outline of the lines from `start` to `end`, in at most `maxLength` characters. */
export function* outlineOf(
  source: Source,
  { start, end }: { start: number; end: number },
  maxLength: number,
): Work<TextOutline> {
  const layout = yield* new AnchorFinder(source).layoutAround({ start, end });
  const found = withDistinctAnchors(entriesIn(layout, start, end));
  const isLong = splitLines(layout.text.slice(start, end)).length > MAX_LINES_OF_FULL_OUTLINE;
  const kept = fitting(found, Math.min(maxLength, isLong ? (end - start) / 10 - 150 : Infinity));
  return {
    entries: kept.map(({ line, anchor, level }) => ({ line, anchor, level })),
    omitted: found.length - kept.length,
  };
}
