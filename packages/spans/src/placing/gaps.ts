// Finds the gap between two lines that new or moved lines go into. They never part a block from its
// head or from its body, and never land in a string that the anchor is outside of.

import { indentationBefore, indentationOf, isBlank, say } from "@spanedit/core";
import {
  firstVisibleFrom,
  firstVisibleIn,
  isLineStart,
  lastVisibleIn,
  lineEndAt,
  lineStartAt,
  restOfLine,
} from "@spanedit/core/internal";
import { type Allowed, throwDoubt, unlessAllowed } from "../contract/remark.js";
import { type Block, topOf } from "../contract/structure.js";
import { CLAUSE } from "../structure/extent.js";
import { leadingParts, withoutLeadingParts } from "../structure/fallback.js";
import type { Layout } from "../structure/layout.js";
import {
  depthOf,
  lineBelow,
  linesTouchedBy,
  type Side,
  shownLineAt,
} from "../structure/whole-lines.js";
import { firstTokenOf } from "../structure/words.js";
import { closesBody } from "./depth.js";
import type { NamedSpan } from "./span.js";

/** The lines that arrive. */
export interface Arrival {
  readonly lines: string;
  /** They are a whole block that was moved or copied, so they cannot be a part of another's header. */
  readonly isBlock: boolean;
}

const LABEL = /^(?:case|when|default)$/;
export const BARE_CONTROL: RegExp =
  /^\s*(?:(?:\} )?else|(?:(?:\} )?else )?(?:if|for|foreach|while) ?\(.*\))\s*$/;

function refuseGap({ layout, first }: NamedSpan, offset: number, where: string): never {
  const said = say`The lines would go ${where}, at line ${layout.passage.lineAt(offset)}:
    «${shownLineAt(layout.text, offset)}»\nTo put them beside a whole block, name its first line and {setBlock}.
    To put them inside it, name a line of its body, and indent them as they are to stand.`;
  throwDoubt("SPLIT_BLOCK", said, first.field);
}

function isOnlyHead(lines: string): boolean {
  return isBlank(withoutLeadingParts(lines));
}

function isInParentheses(header: string): boolean {
  return header.split("(").length > header.split(")").length && !header.trimEnd().endsWith("{");
}

function addsToHeader(lines: string): boolean {
  return (
    /^\s*(?:where|throws|implements|extends|[:,{&|])|(?:,|&&|\|\||\b(?:and|or))\s*$/.test(lines) ||
    isOnlyHead(lines)
  );
}

/** Whether the lines would end the block, as a line at its own depth or a heading of its rank does. */
function wouldEnd(layout: Layout, block: Block, at: number, lines: string): boolean {
  const { text } = layout;
  const depth = layout.depthOf(block).length;
  const heading = layout.headingOf(block);
  if (heading)
    return heading.startsWith(firstTokenOf(lines)) && (heading === "[" || /^\s*#+ /.test(lines));
  const below = lineBelow(text, at);

  const hasDeeperBody = indentationOf(below).length > depth || closesBody(below);
  const code = withoutLeadingParts(lines);
  return !isBlank(code) && depthOf(code).length <= depth && hasDeeperBody;
}

/** After the header of a block, lines that are its sibling go after the whole block. */
function gapAfterHeader(span: NamedSpan, at: number, { lines, isBlock }: Arrival): number {
  const { layout } = span;
  const { text } = layout;
  const lastLine = lineStartAt(text, lastVisibleIn(text, span));
  // A parameter is an item of its own, and still a part of its function's header.
  const block = layout.innermostAt(
    firstVisibleIn(text, { start: lastLine, end: at }),
    ({ isItem, end }) => !isItem || end > at,
  );
  if (!block || block.end <= at || block.start >= at) return at;
  const isInHeader = lastLine < (block.bodyStart ?? lineEndAt(text, block.start));
  const isLevel = depthOf(lines) === layout.depthOf(block);
  const isSiblingBlock = isBlock && isLevel && !layout.headingOf(block);
  // Between the lines of a header, only a further parameter belongs.
  const splitsHeader =
    at < (block.bodyStart ?? 0) &&
    isInParentheses(text.slice(block.start, at)) &&
    !addsToHeader(lines);
  if (!isInHeader || !(isSiblingBlock || splitsHeader || wouldEnd(layout, block, at, lines)))
    return at;
  const isProse =
    block.doubt && block.bodyStart === undefined && !/[([]\s*$/.test(restOfLine(text, lastLine));
  if (isProse && !isBlock) return at;

  const token = firstTokenOf(
    lines.slice(layout.headingOf(block) ? 0 : leadingParts(lines).at(-1)?.end),
  );
  const isAlike = isLevel && token === firstTokenOf(restOfLine(text, block.start));
  if (isAlike && LABEL.test(token) && !isBlock) return at;
  const isCertain =
    (isAlike || (isBlock && isLevel)) && !block.doubt && layout.fillsItsLines(block);
  return isCertain
    ? layout.linesOf(block).end
    : refuseGap(span, block.start, "between a block's header and its body");
}

/** Above the first line of a block, lines go above its head too, unless they add to that head. */
function gapBesideHead(
  span: NamedSpan,
  side: Side,
  at: number,
  { lines, isBlock }: Arrival,
): number {
  const { layout } = span;
  const { text } = layout;
  const below = firstVisibleFrom(text, at);
  const block = below < text.length ? layout.innermostAt(below) : undefined;
  if (!block || block.start < at || topOf(block) >= at || (!isBlock && isOnlyHead(lines)))
    return at;
  if (!layout.ownsHead(block) || layout.literalAcross(at)) return at;
  if (side === "before") return layout.linesOf(block).start;
  // A plain comment that the edit names may be the title of a section.
  const hasOwnerAbove = layout.ownsHead({
    ...block,
    isDefinition: false,
    head: block.head?.filter(({ start }) => start < at),
  });
  if (!hasOwnerAbove) return at;
  return isBlock && !block.doubt
    ? layout.linesOf(block).end
    : refuseGap(span, block.start, "between a block and its head");
}

function checkedGap(span: NamedSpan, side: Side, asNamed: number, arrival: Arrival): number {
  const { layout } = span;
  const { text } = layout;
  let at = asNamed;

  if (side === "after" && (arrival.isBlock || !layout.literalAcross(at)))
    at = gapAfterHeader(span, at, arrival);
  const literal = layout.literalAcross(at);
  if (literal) {
    const isNamed = span.end > literal.start && span.start < literal.end;
    return isNamed && !arrival.isBlock
      ? at
      : refuseGap(span, literal.start, "into a string or a comment");
  }

  at = gapBesideHead(span, side, at, arrival);

  const above = lastVisibleIn(text, { start: 0, end: at });
  const below = firstVisibleFrom(text, at);
  const block =
    at > 0 && below < text.length
      ? layout.innermostAt(below, ({ start }) => start < at)
      : undefined;
  const opensBody =
    text[below] === "{" &&
    block?.bodyStart !== undefined &&
    block.bodyStart > below &&
    block.bodyStart <= lineEndAt(text, below);
  const isBareBody =
    block &&
    (block.bodyStart ?? Infinity) > at &&
    BARE_CONTROL.test(restOfLine(text, lineStartAt(text, above)));
  if ((opensBody || isBareBody) && !addsToHeader(arrival.lines))
    refuseGap(span, above, "between a block's header and its body");

  const bringsCase =
    LABEL.test(firstTokenOf(arrival.lines)) && !arrival.lines.trimEnd().endsWith(":");
  if (side === "before" && bringsCase && layout.sharesBodyAt(below))
    refuseGap(span, above, "between two labels of one body");

  const isAboveClause =
    block &&
    CLAUSE.test(restOfLine(text, below)) &&
    depthOf(arrival.lines) === indentationBefore(text, below);
  const isOwnClause =
    CLAUSE.test(arrival.lines.trimStart()) ||
    LABEL.test(firstTokenOf(arrival.lines)) ||
    isOnlyHead(arrival.lines);
  const isChoice = /^else\s*->|^else:\s*\S/.test(restOfLine(text, below));
  return isAboveClause && !isOwnClause && !isChoice
    ? refuseGap(span, below, "between a block and its next clause")
    : at;
}

/** Where the lines go: the start of a line, or the end of the text, in the offsets of the layout. */
export function gapBeside(span: NamedSpan, side: Side, arrival: Arrival, allow: Allowed): number {
  const own = linesTouchedBy(span.layout.text, span);
  const asNamed = side === "before" ? own.start : own.end;
  if (span.block || isBlank(arrival.lines)) return asNamed;
  return unlessAllowed(allow, () => checkedGap(span, side, asNamed, arrival), asNamed);
}

/** The number that the first of the lines at a gap gets. */
export function lineAtGap({ text, passage }: Layout, at: number): number {
  return passage.lineAt(at) + (isLineStart(text, at) ? 0 : 1);
}
