// The blank lines around a block that comes or goes. They are copied from its siblings.

import { countLineBreaks, indentationOf, type Range } from "@spanedit/core";
import { lineStartAt, previousLineStart, restOfLine } from "@spanedit/core/internal";
import type { Layout } from "../structure/layout.js";
import { blankLinesAround, depthOf, lineBelow, type Side } from "../structure/whole-lines.js";
import {
  type Level,
  RANKS,
  type Shape,
  type Sibling,
  shapeOf,
  siblingAbove,
  siblingBelow,
} from "./siblings.js";

/** How many siblings on each side of a place are looked at. */
const MAX_SIBLINGS = 6;

/** Numbers of blank lines. */
export interface Margins {
  readonly above: number;
  readonly below: number;
}

/** Lines that arrive between two others. */
export interface Newcomer {
  readonly lines: string;
  /** The blank lines that were typed around them. */
  readonly sent?: Margins | undefined;
  /** The blank lines that set them apart where they come from. */
  readonly ownGap?: number | undefined;
}

type Pair = readonly [upper: Sibling, lower: Sibling];

function countIn(text: string, { start, end }: Range): number {
  return countLineBreaks(text.slice(start, end));
}

function levelOf(lines: string, shape: Shape): Level {
  return { depth: depthOf(lines), isOfSections: shape.rank === RANKS.section };
}

/** The lines to remove with a block, so that one of the two gaps around it is left. */
export function withOneGap(layout: Layout, lines: Range): Range {
  const { text, dialect } = layout;
  const written = text.slice(lines.start, lines.end);
  const level = levelOf(written, shapeOf(written, dialect));
  const above = { start: blankLinesAround(text, lines.start).start, end: lines.start };
  const below = { start: lines.end, end: blankLinesAround(text, lines.end).end };
  const isAtTop = previousLineStart(text, above.start) === above.start;
  const isFirst = !siblingAbove(layout, level, lines.start);
  const isLast = !siblingBelow(layout, level, lines.end);
  const isWiderAbove = countIn(text, above) >= countIn(text, below);
  const keepsAbove = isAtTop || (!isLast && (isFirst || isWiderAbove));
  return keepsAbove
    ? { start: lines.start, end: below.end }
    : { start: above.start, end: lines.end };
}

/** The wider of the gaps between a block and its siblings. Undefined if it has none. */
export function gapAround(text: string, lines: Range): number | undefined {
  const depth = depthOf(text.slice(lines.start, lines.end));
  const [above, below] = [blankLinesAround(text, lines.start), blankLinesAround(text, lines.end)];
  const lineAbove = previousLineStart(text, above.start);
  const neighbours = [
    [above, lineAbove < above.start ? restOfLine(text, lineStartAt(text, lineAbove)) : ""],
    [below, lineBelow(text, lines.end)],
  ] as const;
  const gaps = neighbours
    .filter(([, line]) => line !== "" && indentationOf(line).startsWith(depth))
    .map(([gap]) => countIn(text, gap));
  return gaps.length > 0 ? Math.max(...gaps) : undefined;
}

/** The pairs of siblings around a gap, nearest first. The side that the edit named leads. */
function pairsAround(layout: Layout, level: Level, gap: Range, side: Side): Pair[] {
  const [upwards, downwards]: [Sibling[], Sibling[]] = [[], []];
  for (let at = gap.start; upwards.length < MAX_SIBLINGS; ) {
    const sibling = siblingAbove(layout, level, at);
    if (!sibling) break;
    upwards.push(sibling);
    at = sibling.start;
  }
  for (let at = gap.end; downwards.length < MAX_SIBLINGS; ) {
    const sibling = siblingBelow(layout, level, at);
    if (!sibling) break;
    downwards.push(sibling);
    at = sibling.end;
  }
  const row = [...upwards.toReversed(), ...downwards];
  const named = upwards.length + (side === "after" ? -0.6 : 0.6);
  return row
    .flatMap((lower, index) => {
      const upper = row[index - 1];
      return upper ? { pair: [upper, lower] as const, distance: Math.abs(index - named) } : [];
    })
    .sort((one, other) => one.distance - other.distance)
    .map(({ pair }) => pair);
}

/** The gap that the nearest siblings of the same kinds have between them. */
function usualGap(
  { text, dialect }: Layout,
  pairs: readonly Pair[],
  upper: Shape,
  lower: Shape,
): number | undefined {
  const rank = Math.max(upper.rank, lower.rank);
  const paragraphGap = dialect.isMarkdown && /\n[ \t\r]*\n/.test(text) ? 1 : undefined;
  if (dialect.isMarkdown && rank === RANKS.lines) return paragraphGap;

  const hasRanks = ([one, other]: Pair): boolean =>
    one.rank === upper.rank && other.rank === lower.rank;
  const hasTokens = (pair: Pair): boolean =>
    hasRanks(pair) && pair[0].token === upper.token && pair[1].token === lower.token;
  const hasTopRank = ([one, other]: Pair): boolean => Math.max(one.rank, other.rank) === rank;
  const isLong = ([one, other]: Pair): boolean => Math.max(one.rank, other.rank) > RANKS.line;
  // Single lines stand close together, unless others of their very kind do not.
  const tests =
    rank === RANKS.line
      ? [hasTokens]
      : [hasTokens, hasRanks, hasTopRank, ...(rank === RANKS.definition ? [isLong] : [])];
  const pair = tests.map((test) => pairs.find(test)).find(Boolean);
  if (pair) return countIn(text, { start: pair[0].end, end: pair[1].start });
  return rank === RANKS.line ? 0 : paragraphGap;
}

/**
 * Where lines that are meant for `at` go, and the blank lines to add around them. The gap that is
 * there stays whole, on the side away from what the edit named.
 */
export function spacedAt(
  layout: Layout,
  at: number,
  side: Side,
  { lines, sent, ownGap }: Newcomer,
): Margins & { readonly at: number } {
  const { text, dialect } = layout;
  const shape = shapeOf(lines, dialect);
  const level = levelOf(lines, shape);
  const gap = blankLinesAround(text, at);
  const [upper, lower] = [
    siblingAbove(layout, level, gap.start),
    siblingBelow(layout, level, gap.end),
  ];
  const pairs = pairsAround(layout, level, gap, side);
  const between = (one: Shape, other: Shape, typed = 0): number =>
    (usualGap(layout, pairs, one, other) ?? ownGap) || typed;

  const present = countIn(text, gap);
  const above = upper ? between(upper, shape, sent?.above) : 0;
  const below = lower ? between(shape, lower, sent?.below) : 0;
  const isProse = dialect.isMarkdown === true && !upper && gap.start > 0;
  if (!lower) {
    // A heading has a blank line below it, though it is no sibling.
    const heading = { ...shape, rank: RANKS.lines };
    return { at: gap.start, above: isProse ? between(heading, heading) : above, below: 0 };
  }
  if (!upper) return { at: gap.end, above: 0, below };

  const outranks = shape.rank > Math.max(upper.rank, lower.rank);
  const missing = (wanted: number, typed = 0): number =>
    Math.max(0, (outranks ? wanted : Math.min(wanted, typed)) - present);
  return side === "after"
    ? { at: gap.start, above, below: missing(below, sent?.below) }
    : { at: gap.end, above: missing(above, sent?.above), below };
}
