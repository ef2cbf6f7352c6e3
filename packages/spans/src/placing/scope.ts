import { lastVisibleIn, lineEndAt, toLocate, type Work } from "@spanedit/core/internal";
import type { SpanFields } from "../contract/span-edit.js";
import { blockOf } from "./anchor-block.js";
import type { AnchorFinder } from "./anchors.js";
import { byPosition, type Condition, CUTS_NO_WORD } from "./conditions.js";
import { inWholeText } from "./source.js";

/** What `within` leaves of a text. */
export interface Scope {
  readonly end: number;
  readonly conditions: readonly Condition[];
}

const WHOLE_TEXT: Scope = { end: Infinity, conditions: [] };

/** Each name is sought in the block of the one before, below its first line. */
export function* scopeOf(
  anchors: AnchorFinder,
  field: string,
  within: SpanFields["within"],
): Work<Scope> {
  let scope = WHOLE_TEXT;
  let forInnerName: readonly Condition[] = [];
  for (const name of [within ?? []].flat()) {
    const goal = toLocate({ oldText: name });
    const conditions = [...forInnerName, CUTS_NO_WORD];
    const anchor = yield* anchors.locate({ field, goal, conditions });
    const { passage, block } = yield* blockOf(anchors.source, anchor);
    const { start, end } = inWholeText(passage, block);
    const lastLine = passage.lineAt(lastVisibleIn(passage.text, block));
    const firstLine = passage.lineAt(block.start);
    const outside = `outside the block that ${field} names (lines ${firstLine}-${lastLine})`;
    const inside = byPosition(outside, (match) => match.start >= start && match.end <= end);
    const openingEnd = passage.offset + lineEndAt(passage.text, block.opening);
    forInnerName = [inside, byPosition("the outer block", (match) => match.start >= openingEnd)];
    scope = { end, conditions: [inside] };
  }
  return scope;
}
