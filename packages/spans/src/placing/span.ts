// Finds the stretch of text that an edit's anchors name.

import { type Range, say } from "@spanedit/core";
import { type Goal, isRefusal, orRefusal, toLocate, type Work } from "@spanedit/core/internal";
import type { AnchorFinder, AnchorQuery, FoundAnchor } from "../anchors/anchors.js";
import { type FoundBlock, locateBlock, requireClear } from "../anchors/blocks.js";
import { locateEnd } from "../anchors/ends.js";
import type { Condition } from "../anchors/refusals.js";
import {
  conditionsOf,
  requireNoStricterRival,
  requireSureOf,
  type Scope,
  scopeWithin,
} from "../anchors/scope.js";
import { type CompleteEdit, firstAnchorOf } from "../contract/span-edit.js";
import type { Block } from "../contract/structure.js";
import type { Layout } from "../structure/layout.js";
import {
  breaksAbove,
  inPassage,
  inWholeText,
  withBlankLinesAbove,
} from "../structure/whole-lines.js";
import { type Edges, settleEdges } from "./edges.js";

/** A span in the offsets of its layout. Its anchors have the offsets of the whole text. */
export interface NamedSpan extends Range {
  readonly layout: Layout;
  readonly first: FoundAnchor;
  readonly through?: FoundAnchor;
  readonly block?: Block;
  /** It ends above a line that must stay a line of its own. */
  readonly endsAboveLine?: boolean;
}

export function standsAlone({ words }: AnchorFinder): Condition {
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
  const { start, end } = layout.linesOf(block);
  return {
    layout,
    first: anchor,
    block,
    start: withBlankLinesAbove(layout.text, start, breaksAbove(anchor.sent)),
    end,
  };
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
  if (edit.block) return spanOfBlock(yield* locateBlock(anchors, query));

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
      edit.newText,
      anchors.source.allow,
    );
  const canEndAt = (layout: Layout, last: Range): boolean =>
    !isRefusal(orRefusal(() => edgesAt(layout, last)));
  const last = yield* locateEnd(anchors, { field, text: endText, start: first, scope, canEndAt });
  const layout = yield* anchors.layoutAround({ start: first.start, end: last.end });
  const edges = edgesAt(layout, inPassage(layout.passage, last));
  return { layout, first, ...edges, ...(field === "through" && { through: last }) };
}

export function* locateSpan(anchors: AnchorFinder, edit: CompleteEdit): Work<NamedSpan> {
  const scope = yield* scopeWithin(anchors, "within", edit.within);
  const span = yield* spanIn(anchors, edit, scope);
  requireSureOf(scope, inWholeText(span.layout.passage, span));
  return span;
}
