// Finds the stretch of text that an edit's anchors name.

import { isBlank, type Range, say } from "@spanedit/core";
import {
  firstVisibleIn,
  type Goal,
  isRefusal,
  lastVisibleIn,
  lineStartAt,
  nextLineStart,
  orRefusal,
  restOfLine,
  termFor,
  throwRefusal,
  toLocate,
  type Work,
} from "@spanedit/core/internal";
import type { AnchorFinder, AnchorQuery, FoundAnchor } from "../anchors/anchors.js";
import { type FoundBlock, locateBlock, requireClear } from "../anchors/blocks.js";
import { afterStart, locateEnd } from "../anchors/ends.js";
import type { Condition } from "../anchors/refusals.js";
import {
  conditionsOf,
  requireNoStricterRival,
  requireSureOf,
  type Scope,
  scopeWithin,
} from "../anchors/scope.js";
import {
  type CompleteEdit,
  destinationOf,
  firstAnchorOf,
  isInsertion,
} from "../contract/span-edit.js";
import { type Block, topOf } from "../contract/structure.js";
import { type Body, bodyOf, depthInside, endsBody } from "../structure/body.js";
import type { Layout } from "../structure/layout.js";
import { depthOf, inPassage, inWholeText, withoutBlankEdges } from "../structure/whole-lines.js";
import { type Edges, settleEdges } from "./edges.js";

/** A span in the offsets of its layout. Its anchors have the offsets of the whole text. */
export interface NamedSpan extends Range {
  readonly layout: Layout;
  readonly first: FoundAnchor;
  readonly through?: FoundAnchor;
  readonly block?: Block;
  /** It ends above a line that must stay a line of its own. */
  readonly endsAboveLine?: boolean;
  /** Set if it is the whole lines inside a block, or between two ends. There may be none. */
  readonly inner?: { readonly depth: string; readonly owner?: Block };
}

function standsAlone({ words }: AnchorFinder): Condition {
  return {
    admits: (match) => words.standsAlone(match.passage.text, match),
    otherwise: say`a part of a longer name or of an escape, which {wholeWord} rules out`,
  };
}

/** The query for oldText, or for the insertBefore or insertAfter that replaces it. */
export function firstAnchorQuery<Found>(
  anchors: AnchorFinder,
  edit: CompleteEdit,
  goal: Goal<Found>,
  scope: Scope | undefined,
): AnchorQuery<Found> {
  const conditions = [...conditionsOf(scope), ...(edit.wholeWord ? [standsAlone(anchors)] : [])];
  return { field: firstAnchorOf(edit)[0], goal, conditions, line: edit.line };
}

export function spanOfBlock(found: FoundBlock): NamedSpan {
  requireClear(found);
  const { anchor, layout, block } = found;
  return { layout, first: anchor, block, ...layout.linesOf(block) };
}

/** For work on a block's body alone. A clause such as "} else {" has one, though it shares its lines. */
export function spanAroundBody(found: FoundBlock): NamedSpan {
  const { anchor, layout, block } = found;
  const isClause = !block.doubt && endsBody(restOfLine(layout.text, block.start));
  return isClause ? { layout, first: anchor, block, ...layout.linesOf(block) } : spanOfBlock(found);
}

export function refuseBody({ first }: NamedSpan, field: string): never {
  const said = say`The block at line ${first.line} has no body on lines of its own, which ${termFor(field)} needs. Send
    the old text as {oldText} and the new as {newText}.`;
  throwRefusal("UNCLEAR_BLOCK", said, { field });
}

export function requireBody(span: NamedSpan, block: Block, field: string): Body {
  const body = bodyOf(span.layout, block);
  return body && !body.startsInHeader ? body : refuseBody(span, field);
}

/** One block that reaches from the block of `first` through a later sibling. */
function* throughBlock(
  anchors: AnchorFinder,
  first: FoundBlock,
  through: string,
  scope: Scope | undefined,
): Work<FoundBlock> {
  const conditions = [afterStart("through", first.anchor), ...conditionsOf(scope)];
  const last = yield* locateBlock(anchors, {
    field: "through",
    goal: toLocate({ oldText: through }),
    conditions,
  });
  requireClear(first);
  requireClear(last);
  const layout = yield* anchors.layoutAround({
    start: first.layout.passage.offset + topOf(first.block),
    end: last.layout.passage.offset + last.block.end,
  });
  const [opening, closing] = [first, last].map((found) => {
    const start = found.layout.passage.offset + found.block.start - layout.passage.offset;
    return [...layout.blocksAt(start)].filter((block) => block.start <= start);
  });
  const [block, parent] = opening ?? [];
  const [named] = closing ?? [];
  // The named block may be the last part of a sibling, but never a part from its middle.
  const sibling = closing?.findLast((one) => block && one.start >= block.start);
  const endOf = (one: Block): number => layout.filledLinesOf(one).end;
  const isInParent = sibling && (!parent || sibling.end <= parent.end);
  if (!block || !named || !sibling || !isInParent || endOf(named) !== endOf(sibling)) {
    const said = say`The blocks at lines ${first.anchor.line} and ${last.anchor.line} do not end in the same block. As
      {through}, name a later block at the level of the first.`;
    throwRefusal("UNSAFE_REPLACEMENT", said, { field: "through" });
  }
  return { anchor: first.anchor, layout, block: { ...block, end: sibling.end } };
}

function* spanOfBlocks(
  anchors: AnchorFinder,
  edit: CompleteEdit,
  first: FoundBlock,
  scope: Scope | undefined,
): Work<NamedSpan> {
  const found =
    edit.through === undefined ? first : yield* throughBlock(anchors, first, edit.through, scope);
  const { layout, block } = found;
  if (edit.inside) {
    const span = spanAroundBody(found);
    if (isInsertion(edit)) return span;
    const body = requireBody(span, block, "inside");
    const inner = { depth: depthInside(layout, block, body), owner: block };
    return { layout, first: span.first, ...withoutBlankEdges(layout.text, body), inner };
  }
  if (!edit.keepComments && !edit.unwrap) return spanOfBlock(found);
  const firstTaken = block.head?.findIndex(({ kind }) => kind !== "comment") ?? -1;
  const head = firstTaken === -1 ? [] : block.head?.slice(firstTaken);
  return spanOfBlock({ ...found, block: { ...block, head } });
}

/** The lines between those of two anchors. */
function spanBetween(layout: Layout, first: FoundAnchor, last: FoundAnchor): NamedSpan {
  const { text, passage } = layout;
  const [above, below] = [first, last].map((anchor) => {
    const range = inPassage(passage, anchor);
    return {
      start: lineStartAt(text, firstVisibleIn(text, range)),
      end: nextLineStart(text, lastVisibleIn(text, range)),
    };
  });
  if (!above || !below || below.start < above.end) {
    const said = say`{inside} takes the lines between the two ends, but those share line ${last.line}. Send the old text as {oldText}.`;
    throwRefusal("UNSAFE_REPLACEMENT", said, { field: "inside" });
  }
  const lines = { start: above.end, end: below.start };
  const written = text.slice(lines.start, lines.end);
  const depth = depthOf(isBlank(written) ? text.slice(above.start, above.end) : written);
  return { layout, first, ...lines, inner: { depth } };
}

export function* spanOfAnchor(anchors: AnchorFinder, first: FoundAnchor): Work<NamedSpan> {
  const layout = yield* anchors.layoutAround(first);
  return { layout, first, ...inPassage(layout.passage, first) };
}

function* spanIn(
  anchors: AnchorFinder,
  edit: CompleteEdit,
  scope: Scope | undefined,
): Work<NamedSpan> {
  const { wholeLines, lines } = edit;
  const query = firstAnchorQuery(
    anchors,
    edit,
    toLocate({ oldText: firstAnchorOf(edit)[1], wholeLines, lines }),
    scope,
  );
  if (edit.block || edit.unwrap)
    return yield* spanOfBlocks(anchors, edit, yield* locateBlock(anchors, query), scope);

  const verdict = yield* anchors.judge(query);
  yield* requireNoStricterRival(anchors, scope, query, yield* anchors.accept(query, verdict));
  const first = yield* anchors.anchorFrom(query, verdict);
  const endText = edit.through ?? edit.until;
  if (endText === undefined) return yield* spanOfAnchor(anchors, first);

  const field = edit.through === undefined ? "until" : "through";
  const edgesAt = (layout: Layout, last: Range): Edges =>
    settleEdges(
      { layout, first: inPassage(layout.passage, first), last },
      field,
      { ...edit, newText: destinationOf(edit) ? "" : edit.newText },
      anchors.source.allow,
    );
  const canEndAt = (layout: Layout, last: Range): boolean =>
    edit.inside === true || !isRefusal(orRefusal(() => edgesAt(layout, last)));
  const last = yield* locateEnd(anchors, { field, text: endText, start: first, scope, canEndAt });
  const layout = yield* anchors.layoutAround({ start: first.start, end: last.end });
  if (edit.inside) return spanBetween(layout, first, last);
  const edges = edgesAt(layout, inPassage(layout.passage, last));
  return { layout, first, ...edges, ...(field === "through" && { through: last }) };
}

export function* locateSpan(anchors: AnchorFinder, edit: CompleteEdit): Work<NamedSpan> {
  const scope = yield* scopeWithin(anchors, "within", edit.within);
  const span = yield* spanIn(anchors, edit, scope);
  requireSureOf(scope, inWholeText(span.layout.passage, span));
  return span;
}
