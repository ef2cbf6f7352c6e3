// Finds the place that lines go to, and the depth that they have there.

import { indentationBefore, indentationOf, isBlank, type Range, say } from "@spanedit/core";
import {
  firstVisibleFrom,
  firstVisibleIn,
  lastVisibleIn,
  lineStartAt,
  nextLineStart,
  restOfLine,
  throwRefusal,
  toLocate,
  type Work,
  withoutByteOrderMark,
} from "@spanedit/core/internal";
import { type AnchorFinder, type AnchorQuery, byPosition } from "../anchors/anchors.js";
import { blockNamedBy, isWholeName, locateBlock } from "../anchors/blocks.js";
import { conditionsOf, locateWithin, requireSureOf, scopeWithin } from "../anchors/scope.js";
import type { Destination, SpanFields } from "../contract/span-edit.js";
import type { Block } from "../contract/structure.js";
import { atDepth, type Piece, textOf } from "../fitting/piece.js";
import { RANKS, type Shape, shapeOf } from "../fitting/siblings.js";
import { bodyOf, depthInside, endsBody } from "../structure/body.js";
import { isOutdented } from "../structure/dialect.js";
import { leadingParts } from "../structure/fallback.js";
import type { Layout } from "../structure/layout.js";
import { lineBelow, linesTouchedBy, type Side } from "../structure/whole-lines.js";
import { firstTokenOf } from "../structure/words.js";
import { gapBeside, lineAtGap } from "./gaps.js";
import { type NamedSpan, refuseBody, spanAroundBody, spanOfAnchor, spanOfBlock } from "./span.js";

const EMPTY_BRACKETS = /[{[][ \t]*[}\]](?=[)\s,;]*$)/;
const LABEL = /^(?:case|when|default)\b/;

/** A place between two lines, in the offsets of its layout. */
export interface Spot {
  readonly layout: Layout;
  readonly at: number;
  /** Whether the lines go after what the edit named, or before it. */
  readonly side: Side;
  readonly depth: string;
  /** Two brackets on one line, which must be opened around the place. */
  readonly emptyBrackets?: Range & { readonly depth: string };
}

/** Lines that are being moved or copied. */
export interface Cargo {
  readonly field: "moveTo" | "copyTo";
  readonly piece: Piece;
  readonly isBlock: boolean;
  /** Where they stand, in the offsets of the whole text, if they leave this same text. */
  readonly vacated?: Range | undefined;
}

/** The start or the end of a block's body. */
export function spotInside(span: NamedSpan, block: Block, side: Side, field: string): Spot {
  const { layout } = span;
  const body = bodyOf(layout, block);
  const depth = depthInside(layout, block, body);
  if (body && !(body.startsInHeader && side === "before"))
    return { layout, at: side === "after" ? body.end : body.start, side, depth };
  const empty = EMPTY_BRACKETS.exec(layout.text.slice(block.start, block.end));
  if (!empty) refuseBody(span, field);
  const start = block.start + empty.index;
  const emptyBrackets = { start, end: start + empty[0].length, depth: layout.depthOf(block) };
  return { layout, at: start, side, depth, emptyBrackets };
}

/** The end of the block that `within` names, or else of the text. */
export function* spotAtEnd(
  anchors: AnchorFinder,
  field: string,
  within: SpanFields["within"],
  lines: string,
): Work<Spot> {
  const found = (yield* locateWithin(anchors, field, within))?.found;
  if (found) return spotInside(spanAroundBody(found), found.block, "after", field);
  const layout = yield* anchors.layoutAtEnd();
  const { text, dialect } = layout;
  const tags = lines.trimStart().startsWith("<") ? undefined : dialect.tags;
  if (tags && isBlank(withoutByteOrderMark(text))) {
    const said = say`The file would lack its ${tags.opening}. Create it with that line first.`;
    throwRefusal("UNSAFE_REPLACEMENT", said, { field });
  }
  const lastLine = lineStartAt(text, lastVisibleIn(text, { start: 0, end: text.length }));
  const at = text.slice(lastLine).trim() === tags?.closing ? lastLine : text.length;
  return { layout, at, side: "after", depth: "" };
}

/** A block goes beside a name or a line, and never beside a word in a comment or an expression. */
function* locateLine(
  anchors: AnchorFinder,
  query: AnchorQuery<object>,
  isBlock: boolean,
): Work<NamedSpan> {
  const namesPlace = yield* anchors.byLayout(
    "inside a line, and not the name of a block",
    (layout, range) => {
      const start = firstVisibleIn(layout.text, range);
      if (!isBlock || blockNamedBy(layout, range)) return true;
      const name = layout.innermostAt(start)?.name;
      const cutsName = name !== undefined && range.end > name.start && range.end < name.end;
      return indentationBefore(layout.text, start) !== undefined && !cutsName;
    },
  );
  const conditions = [...query.conditions, isWholeName(anchors), namesPlace];
  return yield* spanOfAnchor(anchors, yield* anchors.locate({ ...query, conditions }));
}

/** Things of these kinds stand among their like, and not among the statements of one. */
function kindOf({ rank, opening }: Shape): string | undefined {
  if (rank === RANKS.definition) return "definition";
  return LABEL.test(opening) ? "label" : /^- /.exec(opening)?.[0];
}

function shapeOfBlock({ text, dialect }: Layout, { start, end }: Block): Shape {
  return shapeOf(text.slice(lineStartAt(text, start), end), dialect);
}

/** Above a closer, a clause or a label, lines belong to the body that ends there. */
function depthBefore(layout: Layout, offset: number, { opening }: Shape): string {
  const { text } = layout;
  const lineStart = lineStartAt(text, offset);
  const line = restOfLine(text, lineStart);
  const depth = indentationOf(line);
  const divides = (code: string): boolean => endsBody(code) || LABEL.test(code.trimStart());
  if (layout.dialect.isAligned || !divides(line) || divides(opening)) return depth;
  let inner = depth + layout.unitAt(lineStart, depth);
  for (const block of layout.blocksAt(Math.max(0, layout.codeEndBefore(lineStart) - 1))) {
    if (block.end > lineStart || layout.depthOf(block).length <= depth.length) break;
    inner = layout.depthOf(block);
  }
  return inner;
}

/** After a header, lines go into its body, unless they are its sibling. */
function depthAfter(
  { layout, ...span }: NamedSpan,
  { piece, isBlock }: Pick<Cargo, "piece" | "isBlock">,
  shape: Shape,
): string {
  const { text } = layout;
  const lineStart = lineStartAt(text, lastVisibleIn(text, span));
  const [visible, at] = [firstVisibleFrom(text, lineStart), linesTouchedBy(text, span).end];
  const depth = text.slice(lineStart, visible);
  const blocks = layout.commentAt(visible) ? [] : [...layout.blocksAt(visible)];
  const ending = blocks.filter((block) => layout.filledLinesOf(block).end <= at);
  const kind = kindOf(shape);
  const alike = ending.filter((block) => kind && kindOf(shapeOfBlock(layout, block)) === kind);
  const neighbour =
    alike.find((block) => layout.depthOf(block) === piece.depth) ?? alike[0] ?? ending[0];
  const host = blocks[ending.length];
  const below = lineBelow(text, at);
  const goesDeeper = indentationOf(below).length > depth.length;
  if (neighbour && !(host && host.start >= lineStart && goesDeeper))
    return layout.depthOf(neighbour);
  if (!host || layout.isSection(host)) return depth;

  const [hostDepth, hostShape] = [layout.depthOf(host), shapeOfBlock(layout, host)];
  const isInHeader = lineStart < (host.bodyStart ?? host.start + 1);
  const isLevel = piece.depth === hostDepth && (isBlock || shape.token === hostShape.token);
  // A function is hardly meant to become a part of another.
  const isPeer = kind !== undefined && kind === kindOf(hostShape) && !layout.holdsMembers(host);
  if (isInHeader && (isLevel || isPeer)) return hostDepth;
  if (indentationOf(below).length > hostDepth.length) return indentationOf(below);
  return isInHeader && endsBody(below) ? hostDepth + layout.unitAt(at, hostDepth) : depth;
}

/** The depth of lines beside a block, or beside the lines of any other span. */
export function depthBeside(
  span: NamedSpan,
  side: Side,
  cargo: Pick<Cargo, "piece" | "isBlock">,
): string {
  const { layout, block } = span;
  const { text, dialect } = layout;
  const shape = shapeOf(textOf(cargo.piece), dialect);
  if (shape.rank === RANKS.section) return cargo.piece.depth;
  const named = block?.start ?? firstVisibleIn(text, span);
  if (isOutdented(restOfLine(text, named), dialect) && !isOutdented(shape.opening, dialect)) {
    const below = side === "before" ? span.start : linesTouchedBy(text, span).end;
    let next = firstVisibleFrom(text, below);
    while (isOutdented(restOfLine(text, next), dialect))
      next = firstVisibleFrom(text, nextLineStart(text, next));
    return depthBefore(layout, next, shape);
  }
  if (side === "before") return depthBefore(layout, named, shape);
  return block ? layout.depthOf(block) : depthAfter(span, cargo, shape);
}

/** A section runs to the next heading of its rank, so it would take in what stands above that. */
export function requireNoSplitSection({ layout, at }: Spot, piece: Piece, field: string): void {
  const { rank, token } = shapeOf(textOf(piece), layout.dialect);
  if (rank !== RANKS.section || !/^[#[]/.test(token)) return;
  const rest = layout.text.slice(at, at + 10_000);
  const comment =
    token === "[" ? leadingParts(rest).findLast(({ kind }) => kind === "comment") : undefined;
  const code = rest.slice(comment?.end);
  if (isBlank(code) || token.startsWith(firstTokenOf(code))) return;
  const said = say`At line ${lineAtGap(layout, at)} the section would take in the lines below it. Name a place
    before a heading of its own rank, or after a whole section.`;
  throwRefusal("UNSAFE_REPLACEMENT", said, { field });
}

export function* spotFor(
  anchors: AnchorFinder,
  destination: Destination,
  cargo: Cargo,
): Work<Spot> {
  const { field, piece, isBlock, vacated } = cargo;
  const side = destination.before === undefined ? "after" : "before";
  const oldText = destination[side];
  if (oldText === undefined)
    return yield* spotAtEnd(anchors, `${field}.within`, destination.within, textOf(piece));

  const scope = yield* scopeWithin(anchors, `${field}.within`, destination.within);
  const stays = byPosition(
    "among the lines that move",
    ({ start, end }) => !vacated || end <= vacated.start || start >= vacated.end,
  );
  const query = {
    field: `${field}.${side}`,
    goal: toLocate({ oldText }),
    conditions: [...conditionsOf(scope), stays],
    line: destination.line,
  };
  const span = destination.block
    ? spanOfBlock(yield* locateBlock(anchors, query))
    : yield* locateLine(anchors, query, isBlock);
  requireSureOf(scope, span.first);

  const depth = depthBeside(span, side, cargo);
  // With `block: false` the edit names the very line, so a block there is not stepped over.
  const arrival = {
    lines: textOf(atDepth(piece, depth)),
    isBlock: isBlock && destination.block !== false,
  };
  const at = gapBeside(span, side, arrival, anchors.source.allow);
  const spot: Spot = { layout: span.layout, at, side, depth };
  if (isBlock) requireNoSplitSection(spot, piece, field);
  return spot;
}
