// Finds the end of a span. It must be the only match after the start: the nearest of several is
// never assumed.

import { type AmbiguousMatch, type Range, type Refusal, say, splitLines } from "@spanedit/core";
import {
  firstVisibleIn,
  MAX_LISTED_MATCHES,
  type Match,
  type Passage,
  RefusalError,
  termFor,
  toLocate,
  type Work,
} from "@spanedit/core/internal";
import type { Layout } from "../structure/layout.js";
import { depthAt, depthOf, inPassage, inWholeText } from "../structure/whole-lines.js";
import {
  type AnchorFinder,
  type AnchorQuery,
  byPosition,
  type FoundAnchor,
  matchesIn,
  type Source,
  withConditions,
} from "./anchors.js";
import { ambiguousField, type Condition, lineOf } from "./refusals.js";
import { conditionsOf, type Scope } from "./scope.js";
import { uniqueThrough, uniqueUntil } from "./suggested-ends.js";

export type EndField = "through" | "until";

interface EndQuery {
  readonly field: EndField;
  readonly text: string;
  readonly start: FoundAnchor;
  readonly scope: Scope | undefined;
  /** Whether the span could end at this anchor, so that a refusal may offer it. */
  canEndAt(layout: Layout, anchor: Range): boolean;
}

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
function* nearerEnds(
  source: Source,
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

export function afterStart(field: EndField, start: FoundAnchor): Condition {
  return byPosition(say`not after {oldText}, which is at line ${start.line}`, (end) =>
    field === "until" ? end.start >= start.end : end.start > start.start && end.end >= start.end,
  );
}

function* ambiguousEnd(
  anchors: AnchorFinder,
  { field, start, scope, canEndAt }: EndQuery,
  { count, matches }: { count: number; matches: readonly Match[] },
): Work<Refusal> {
  const layout = yield* anchors.layoutAround(start);
  const { passage, text } = layout;
  const searched = inPassage(passage, { start: start.start, end: scope?.end ?? Infinity });
  const offers = matches.map((match): AmbiguousMatch => {
    const line = lineOf(match);
    const local = inPassage(passage, inWholeText(match.passage, match));
    if (local.end > text.length) return { line };
    const uniqueEnd =
      field === "until"
        ? uniqueUntil(text, searched.start, searched.end, local.start)
        : uniqueThrough(text, searched.start, searched.end, local.end);
    if (uniqueEnd === undefined) return { line };
    const from = field === "until" ? local.start : local.end - uniqueEnd.length;
    return canEndAt(layout, { start: from, end: from + uniqueEnd.length })
      ? { line, uniqueEnd }
      : { line };
  });
  const rows = offers.flatMap(({ line, uniqueEnd }) =>
    uniqueEnd === undefined
      ? []
      : say`A unique ${termFor(field)} for line ${line}: ${JSON.stringify(uniqueEnd)}`,
  );
  const advice = say`An end must be the only one after {oldText}. If the span is a whole block,
    {setBlock} in its place. Otherwise send more lines as ${termFor(field)}.`;
  return ambiguousField(field, count, offers, advice, rows);
}

export function* locateEnd(anchors: AnchorFinder, end: EndQuery): Work<FoundAnchor> {
  const { field, text, start, scope } = end;
  const { source } = anchors;
  const conditions = [afterStart(field, start), ...conditionsOf(scope)];
  const query = { field, goal: toLocate({ oldText: text }), conditions };
  const verdict = yield* anchors.judge(query);
  if (verdict.outcome === "ambiguous") {
    throw new RefusalError(yield* ambiguousEnd(anchors, end, verdict));
  }
  if (verdict.outcome === "accepted") {
    const matches = [...(yield* nearerEnds(source, query, start, verdict.first)), verdict.first];
    const count = matches.length;
    if (count > 1) {
      throw new RefusalError(yield* ambiguousEnd(anchors, end, { count, matches }));
    }
  }
  return yield* anchors.anchorFrom(query, verdict);
}
