import { MAX_LISTED_MATCHES } from "../match/arbiter.js";
import type { Match, Passage } from "../search/passage.js";
import { splitLines } from "../text/lines.js";
import { firstVisibleIn } from "../text/whitespace.js";
import { type AnchorQuery, type FoundAnchor, matchesIn, withConditions } from "./anchors.js";
import type { Condition } from "./conditions.js";
import { depthAt, depthOf } from "./depth.js";
import { inPassage, type SpanSource } from "./source.js";
import { answerOf, type Steps } from "./steps.js";

const MAX_PATTERN_LENGTH = 4_000;

function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** Where the lines of `sent` start between two offsets, with any spaces at their ends. */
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
 * A looser match above the end, at the depth where the start leads one to expect it, may well be
 * the one that was meant. The exact end would then take much more with it.
 */
export function* nearerEnds(
  source: SpanSource,
  { goal, conditions }: AnchorQuery<object>,
  start: FoundAnchor,
  end: Match,
): Steps<readonly Match[]> {
  const { passage } = yield* answerOf(source.around(start));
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
  const found = matchesIn(yield* answerOf(source.judge(nearer)));
  if (found.length > 0) return found;
  // No model sees the spaces at a line's end, whether or not the stack tolerates them.
  const from = inPassage(passage, start).start;
  const unseen = withTrailingSpaces(passage, goal.edit.oldText, from, endsAt - passage.offset);
  return unseen.filter((match) => nearer.admits?.(match));
}
