// The blank lines around a block that comes or goes. They are copied from its siblings.

import {
  countLineBreaks,
  indentationOf,
  type Range,
  splitLines,
  withLineEnding,
} from "@spanedit/core";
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

const IMPORT = /^(?:import|from \S+ import|(?:pub )?use|using|require|# ?include)\b|= require\(/;

/** How many siblings on each side of a place are looked at. */
const MAX_SIBLINGS = 6;
/** What a pair's gap says about two other blocks, by what the pair has in common with them. */
const WEIGHTS = { sameWords: 4, sameRanks: 3, sameTopRank: 2, long: 0.2 } as const;
/** Each pair counts for this much of the next nearer one. */
const FADING = 0.8;

/** Blank lines, each of which ends in a line break. */
export interface Margins {
  readonly above: string;
  readonly below: string;
}

/** Lines that arrive between two others. */
export interface Newcomer {
  readonly lines: string;
  /** The blank lines that were typed around them. */
  readonly sent?: Margins | undefined;
  /** The blank lines that set them apart where they come from. */
  readonly ownGap?: string | undefined;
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
  const [upper, lower] = [
    siblingAbove(layout, level, lines.start),
    siblingBelow(layout, level, lines.end),
  ];
  const prefersAbove = (one: Shape, other: Shape): boolean => {
    const [gapAbove, gapBelow] = [above, below].map(({ start, end }) =>
      withLineEnding(text.slice(start, end), "\n"),
    );
    if (gapAbove === gapBelow) return true;
    // A blank line between single lines sets groups apart, so it stays.
    const isLong = rankOfGap(one, other) > RANKS.line;
    const pairs = pairsAround(layout, level, { start: above.start, end: below.end }, "after");
    const usual = isLong
      ? usualGap(
          layout,
          pairs.filter(([top, bottom]) => !(top.start < lines.start && bottom.start > lines.start)),
          one,
          other,
        )
      : undefined;
    if (usual && (usual === gapAbove || usual === gapBelow)) return usual === gapAbove;
    return countIn(text, above) >= countIn(text, below);
  };
  const keepsAbove = isAtTop || (lower !== undefined && (!upper || prefersAbove(upper, lower)));
  return keepsAbove
    ? { start: lines.start, end: below.end }
    : { start: above.start, end: lines.end };
}

/**
 * The wider of the gaps between a block and its siblings, or the narrower for a single line, which
 * may only be the edge of a group. Undefined if it has no sibling.
 */
export function gapAround(text: string, lines: Range): string | undefined {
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
  const pick = countIn(text, lines) > 1 ? Math.max : Math.min;
  return gaps.length > 0 ? "\n".repeat(pick(...gaps)) : undefined;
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

/** Imports are set apart from other lines, as longer blocks are. */
function rankOfGap(upper: Shape, lower: Shape): number {
  const endsImports = IMPORT.test(upper.opening) !== IMPORT.test(lower.opening);
  return Math.max(upper.rankBelow, lower.rank, endsImports ? RANKS.lines : RANKS.line);
}

function weightOf([one, other]: Pair, upper: Shape, lower: Shape): number {
  const [own, wanted] = [rankOfGap(one, other), rankOfGap(upper, lower)];
  if (own !== wanted)
    return own > RANKS.line && wanted > RANKS.line && own !== RANKS.section ? WEIGHTS.long : 0;
  if (one.rankBelow !== upper.rankBelow || other.rank !== lower.rank) return WEIGHTS.sameTopRank;
  return one.token === upper.token && other.token === lower.token
    ? WEIGHTS.sameWords
    : WEIGHTS.sameRanks;
}

/** The gap that nearby siblings of the same kinds most often have between them. */
function usualGap(
  { text, dialect }: Layout,
  pairs: readonly Pair[],
  upper: Shape,
  lower: Shape,
): string | undefined {
  const rank = rankOfGap(upper, lower);
  const paragraphGap = dialect.isMarkdown && /\n[ \t\r]*\n/.test(text) ? "\n" : undefined;
  if (dialect.isMarkdown && rank === RANKS.lines) return paragraphGap;

  const gapOf = ([one, other]: Pair): string =>
    text.slice(one.end, other.start).replace(/\r\n?/g, "\n");
  if (rank === RANKS.line) {
    // Single lines stand in groups, unless several of their very kind all stand apart.
    const gaps = pairs
      .filter((pair) => weightOf(pair, upper, lower) === WEIGHTS.sameWords)
      .map(gapOf);
    return gaps.includes("") ? "" : gaps[dialect.isMarkdown ? 0 : 1];
  }
  const votes = new Map<string, number>();
  for (const [distance, pair] of pairs.entries()) {
    const weight = weightOf(pair, upper, lower) * FADING ** distance;
    if (weight > 0) votes.set(gapOf(pair), (votes.get(gapOf(pair)) ?? 0) + weight);
  }
  const [commonest] = [...votes].sort(([, one], [, other]) => other - one);
  return commonest?.[0] ?? paragraphGap;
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
  const present = countIn(text, gap);
  const joinsGroup = shape.rank === RANKS.line && present === 0;

  const between = (one: Shape, other: Shape, typed = ""): string =>
    (usualGap(layout, pairs, one, other) ?? (joinsGroup ? "" : ownGap)) || typed;

  const above = upper ? between(upper, shape, sent?.above) : "";
  const below = lower ? between(shape, lower, sent?.below) : "";
  const isProse = dialect.isMarkdown === true && !upper && gap.start > 0;
  if (!lower) {
    // A heading has a blank line below it, though it is no sibling.
    const heading = { ...shape, rank: RANKS.lines, rankBelow: RANKS.lines };
    return { at: gap.start, above: isProse ? between(heading, heading) : above, below: "" };
  }
  if (!upper) return { at: gap.end, above: "", below };

  const farRank = side === "after" ? rankOfGap(shape, lower) : rankOfGap(upper, shape);
  const outranks = farRank > rankOfGap(upper, lower);
  const missing = (wanted: string, typed = ""): string =>
    outranks || typed !== "" ? splitLines(wanted).slice(present).join("") : "";
  return side === "after"
    ? { at: gap.start, above, below: missing(below, sent?.below) }
    : { at: gap.end, above: missing(above, sent?.above), below };
}
