// Finds the end of a span. It must be the only match after the start: the nearest of several is
// never assumed.

import { type AmbiguousMatch, type Refusal, say } from "@spanedit/core";
import { type Match, RefusalError, termFor, toLocate, type Work } from "@spanedit/core/internal";
import { ambiguousField, lineOf } from "./anchor-refusals.js";
import type { AnchorFinder, FoundAnchor } from "./anchors.js";
import { byPosition, type Condition } from "./conditions.js";
import { nearerEnds } from "./nearer-ends.js";
import type { Scope } from "./scope.js";
import { inPassage, inWholeText, type SpanSource } from "./source.js";
import { uniqueThrough, uniqueUntil } from "./suggested-ends.js";

export type EndField = "through" | "until";

function afterStart(field: EndField, start: FoundAnchor): Condition {
  return byPosition(`not after oldText, which is at line ${start.line}`, (end) =>
    field === "until" ? end.start >= start.end : end.start > start.start && end.end >= start.end,
  );
}

function* ambiguousEnd(
  source: SpanSource,
  field: string,
  start: FoundAnchor,
  scope: Scope,
  { count, matches }: { count: number; matches: readonly Match[] },
): Work<Refusal> {
  const { passage } = yield* source.text.around(start);
  const { text } = passage;
  const searched = inPassage(passage, { start: start.start, end: scope.end });
  const offers = matches.map((match): AmbiguousMatch => {
    const line = lineOf(match);
    const local = inPassage(passage, inWholeText(match.passage, match));
    if (local.end > text.length) return { line };
    const uniqueEnd =
      field === "until"
        ? uniqueUntil(text, searched.start, searched.end, local.start)
        : uniqueThrough(text, searched.start, searched.end, local.end);
    return uniqueEnd === undefined ? { line } : { line, uniqueEnd };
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

export function* locateEnd(
  anchors: AnchorFinder,
  field: EndField,
  text: string,
  start: FoundAnchor,
  scope: Scope,
): Work<FoundAnchor> {
  const { source } = anchors;
  const conditions = [afterStart(field, start), ...scope.conditions];
  const query = { field, goal: toLocate({ oldText: text }), conditions };
  const verdict = yield* anchors.judge(query);
  if (verdict.outcome === "ambiguous") {
    throw new RefusalError(yield* ambiguousEnd(source, field, start, scope, verdict));
  }
  if (verdict.outcome === "accepted") {
    const matches = [...(yield* nearerEnds(source, query, start, verdict.first)), verdict.first];
    const count = matches.length;
    if (count > 1) {
      throw new RefusalError(yield* ambiguousEnd(source, field, start, scope, { count, matches }));
    }
  }
  return yield* anchors.anchorFrom(query, verdict);
}
