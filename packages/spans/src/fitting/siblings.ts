// Finds the blocks above and below a place, and tells what kind of thing each is.

import { indentationOf, isBlank, type Range } from "@spanedit/core";
import {
  firstVisibleFrom,
  lastVisibleIn,
  lineStartAt,
  nextLineStart,
  restOfLine,
  visibleLines,
} from "@spanedit/core/internal";
import { type Block, topOf } from "../contract/structure.js";
import { endsBody } from "../structure/body.js";
import type { Dialect } from "../structure/dialect.js";
import { withoutLeadingParts } from "../structure/fallback.js";
import type { Layout } from "../structure/layout.js";
import { depthOf } from "../structure/whole-lines.js";
import { firstTokenOf } from "../structure/words.js";

const DECLARATION =
  /^(?:[a-z]+(?:\(\w+\))? )*(?:def|class|function\*?|func|fn|fun|impl|trait|interface|struct|enum|module|namespace)[ <(]/;
const METHOD = /^(?!(?:if|else|for|foreach|while|switch|catch|return|with|match)\b)[^=(]*\w\(/;
const ROW = /^(?:[-*+] |\d+[.)] |\|)/;

/** People leave more room around a thing of a higher rank. */
export const RANKS = { line: 0, lines: 1, definition: 2, section: 3 } as const;

export interface Shape {
  readonly rank: number;
  /** The rank that counts for the gap below it, on which a comment above it has no bearing. */
  readonly rankBelow: number;
  /** Its first line of code, without the indentation. */
  readonly opening: string;
  readonly token: string;
}

/** Whole lines. A comment or a paragraph that is no block counts line by line. */
export type Sibling = Range & Shape;

/** The blocks that count as siblings. */
export interface Level {
  readonly depth: string;
  readonly isOfSections: boolean;
}

function rankOf(code: string, opening: string, dialect: Dialect): number {
  if (dialect.heading?.test(opening)) return RANKS.section;
  if (dialect.isMarkdown) return ROW.test(opening) ? RANKS.line : RANKS.lines;
  const depth = depthOf(code);
  const hasBody = visibleLines(code).some((line) => indentationOf(line) !== depth);
  const isMethod = hasBody && METHOD.test(opening) && code.trimEnd().endsWith("}");
  // A definition on one line stands close to its like, except in Python.
  const isSetApart = hasBody || dialect.hasDocstrings === true;
  if (isMethod || (DECLARATION.test(opening) && isSetApart)) return RANKS.definition;
  const isWrappedLine = visibleLines(code).length === 2 && !opening.endsWith(":");
  return hasBody && !isWrappedLine ? RANKS.lines : RANKS.line;
}

export function shapeOf(lines: string, dialect: Dialect): Shape {
  const code = dialect.isMarkdown ? lines : withoutLeadingParts(lines);
  const opening = restOfLine(code, firstVisibleFrom(code, 0)).slice(0, 400).trimEnd();
  const own = rankOf(code, opening, dialect);
  const head = opening === "" ? "" : lines.slice(0, lines.length - code.length).trim();
  const rank = head === "" ? own : Math.max(own, RANKS.lines);
  const isDocumented = /\*\/$|^(?:@|#\[|\/\/\/)/.test(head);
  return { rank, rankBelow: isDocumented ? rank : own, opening, token: firstTokenOf(opening) };
}

function siblingOf({ text, dialect }: Layout, lines: Range): Sibling {
  return { ...lines, ...shapeOf(text.slice(lines.start, lines.end), dialect) };
}

function isOn(layout: Layout, level: Level, block: Block): boolean {
  const { text } = layout;
  const startsLine = isBlank(text.slice(lineStartAt(text, block.start), block.start));
  return (
    startsLine &&
    layout.depthOf(block) === level.depth &&
    layout.isSection(block) === level.isOfSections &&
    !endsBody(restOfLine(text, block.start))
  );
}

/** Undefined if nothing but the parent's header stands above `at`. */
export function siblingAbove(layout: Layout, level: Level, at: number): Sibling | undefined {
  const { text } = layout;
  const last = lastVisibleIn(text, { start: 0, end: at });
  const line = { start: lineStartAt(text, last), end: nextLineStart(text, last) };
  const written = text.slice(line.start, line.end);
  if (line.start >= at || isBlank(written) || !written.startsWith(level.depth)) return undefined;
  for (const block of layout.blocksAt(firstVisibleFrom(text, line.start))) {
    const lines = layout.filledLinesOf(block);
    if (lines.end <= at && isOn(layout, level, block)) return siblingOf(layout, lines);
    const holdsPlace = lines.end > at || layout.isSection(block);
    const headerEnd = block.bodyStart ?? block.start + 1;
    if (holdsPlace && headerEnd > line.start && headerEnd <= at) return undefined;
    if (lines.end > at) break;
  }
  return siblingOf(layout, line);
}

/** Undefined if the parent ends at `at`. */
export function siblingBelow(layout: Layout, level: Level, at: number): Sibling | undefined {
  const { text } = layout;
  const first = firstVisibleFrom(text, at);
  const line = { start: lineStartAt(text, first), end: nextLineStart(text, first) };
  const written = text.slice(line.start, line.end);
  const isOutside =
    !written.startsWith(level.depth) || (!layout.dialect.isMarkdown && endsBody(written));
  if (first === text.length || isOutside) return undefined;
  const block = layout.innermostAt(first);
  const startsHere = block && topOf(block) >= at;
  const sibling = siblingOf(layout, startsHere ? layout.filledLinesOf(block) : line);
  return sibling.rank === RANKS.section && !level.isOfSections ? undefined : sibling;
}
