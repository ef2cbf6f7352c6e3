import { splitLines } from "@spanedit/core";
import {
  firstVisibleIn,
  MAX_LISTED_MATCHES,
  type Match,
  type Passage,
  type Work,
} from "@spanedit/core/internal";
import { type AnchorQuery, type FoundAnchor, matchesIn, withConditions } from "./anchors.js";
import type { Condition } from "./conditions.js";
import { depthAt, depthOf } from "./depth.js";
import { inPassage, type SpanSource } from "./source.js";

const MAX_PATTERN_LENGTH = 4_000;

function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** Finds the lines of `sent` between two offsets, allowing any trailing spaces on them. */
function withTrailingSpaces(passage: Passage, sent: string, from: number, to: number): Match[] {
  const lines = splitLines(sent).map((line) => line.trimEnd());
  if (lines.length < 2 || sent.length > MAX_PATTERN_LENGTH) return [];
  const pattern = new RegExp(lines.map(escapeRegExp).join("[ \\t]*(?:\\r\\n?|\\n)"), "g");
  const found = passage.text.slice(from, to + sent.length).matchAll(pattern);
  return [...found].slice(0, MAX_LISTED_MATCHES).map(({ index, 0: text }) => {
    return { passage, start: from + index, end: from + index + text.length };
  });
}

/**
 * Finds looser matches above the exact end, at the indentation that the start implies. One of them
 * may be the end that was meant, and the exact end would then remove far too much.
 */
export function* nearerEnds(
  source: SpanSource,
  { goal, conditions }: AnchorQuery<object>,
  start: FoundAnchor,
  end: Match,
): Work<readonly Match[]> {
  const { passage } = yield* source.text.around(start);
  const sentDepth = depthOf(start.sent);
  const depth = depthAt(passage.text, inPassage(passage, start)) ?? sentDepth;
  const endsAt = end.passage.offset + firstVisibleIn(end.passage.text, end);
  const shiftedDepth = depthOf(goal.edit.oldText).length + depth.length - sentDepth.length;
  const isNearer: Condition = {
    admits: (match) =>
      match.passage.offset + firstVisibleIn(match.passage.text, match) < endsAt &&
      depthAt(match.passage.text, match)?.length === shiftedDepth,
    otherwise: "",
  };
  const nearer = withConditions(goal, [...conditions, isNearer]);
  const found = matchesIn(yield* source.text.judge(nearer, source.stack));
  if (found.length > 0) return found;
  // A model cannot see trailing spaces, so they are ignored here even if the stack does not
  // tolerate them.
  const from = inPassage(passage, start).start;
  const unseen = withTrailingSpaces(passage, goal.edit.oldText, from, endsAt - passage.offset);
  return unseen.filter((match) => nearer.admits?.(match));
}
