// Finds the stretch of text that an edit's anchors name.

import { indentationBefore, type Range } from "@spanedit/core";
import { type Goal, type Passage, toLocate, type Work } from "@spanedit/core/internal";
import { type CompleteEdit, firstAnchorOf } from "../contract/span-edit.js";
import type { Block } from "../structure/block.js";
import { blockOf } from "./anchor-block.js";
import type { AnchorFinder, AnchorQuery, FoundAnchor } from "./anchors.js";
import { TOUCHES_NO_WORD } from "./conditions.js";
import { locateEnd } from "./ends.js";
import { type Scope, scopeOf } from "./scope.js";
import { inPassage } from "./source.js";
import { breaksAbove, withBlankLinesAbove } from "./whole-lines.js";

/** A span in the offsets of its passage. Its anchors have the offsets of the whole text. */
export interface NamedSpan extends Range {
  readonly passage: Passage;
  readonly first: FoundAnchor;
  readonly through?: FoundAnchor;
  readonly block?: Block;
  /** It ends above a line that must stay a line of its own. */
  readonly endsAboveLine?: boolean;
}

/** The query for oldText, or for the insertBefore or insertAfter that replaces it. */
export function firstAnchorQuery<Found>(
  edit: CompleteEdit,
  goal: Goal<Found>,
  scope: Scope,
): AnchorQuery<Found> {
  const conditions = [...scope.conditions, ...(edit.wholeWord ? [TOUCHES_NO_WORD] : [])];
  return { field: firstAnchorOf(edit)[0], goal, conditions, line: edit.line };
}

/** What one anchor names by itself: its own text, or its block. */
export function* spanOfAnchor(
  anchors: AnchorFinder,
  first: FoundAnchor,
  isBlock: boolean,
): Work<NamedSpan> {
  if (isBlock) {
    const { passage, block } = yield* blockOf(anchors.source, first);
    const start = withBlankLinesAbove(passage.text, block.start, breaksAbove(first.sent));
    return { passage, first, block, start, end: block.end };
  }
  const { passage } = yield* anchors.source.text.around(first);
  return { passage, first, ...inPassage(passage, first) };
}

export function* locateSpan(anchors: AnchorFinder, edit: CompleteEdit): Work<NamedSpan> {
  const scope = yield* scopeOf(anchors, "within", edit.within);
  const { wholeLines, lines } = edit;
  const goal = toLocate({ oldText: firstAnchorOf(edit)[1], wholeLines, lines });
  const first = yield* anchors.locate(firstAnchorQuery(edit, goal, scope));
  const endText = edit.through ?? edit.until;
  if (endText === undefined) return yield* spanOfAnchor(anchors, first, Boolean(edit.block));

  const field = edit.through === undefined ? "until" : "through";
  const last = yield* locateEnd(anchors, field, endText, first, scope);
  const range = { start: first.start, end: field === "through" ? last.end : last.start };
  const { passage } = yield* anchors.source.text.around(range);
  const { start, end } = inPassage(passage, range);
  if (field === "through") return { passage, first, through: last, start, end };

  const depth = indentationBefore(passage.text, end);
  if (depth === undefined || end - depth.length <= start) return { passage, first, start, end };
  return { passage, first, start, end: end - depth.length, endsAboveLine: true };
}
