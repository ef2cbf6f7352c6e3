import type { AmbiguousMatch, Refusal } from "spanedit";
import type { Draft } from "../draft.js";
import type { Excerpt, Mark, Place } from "./answer.js";
import { Lines, type Range } from "./lines.js";
import { offerForMatch, offerForNearest } from "./offers.js";

const MAX_EXCERPT_LINES = 8;
const MAX_EXCERPT_MARGIN = 2_000;

export type Candidate = Range & { readonly line: number };

function excerptAround(lines: Lines, range: Range, { from, to }: Mark): Excerpt {
  const lastLine = Math.min(to.line + 1, from.line + MAX_EXCERPT_LINES);
  const around = lines.range(from.line - 1, lastLine);
  const start = Math.max(around.start, range.start - MAX_EXCERPT_MARGIN);
  const end = Math.min(around.end, range.end + MAX_EXCERPT_MARGIN);
  const shown = new Lines(lines.slice({ start, end }));
  const marked = { start: range.start - start, end: Math.min(range.end, end) - start };
  return {
    firstLine: lines.positionAt(start).line,
    text: shown.text,
    marks: [shown.markOf(marked)],
  };
}

function placeAt(lines: Lines, range: Range, offer: Place["offer"]): Place {
  const mark = lines.markOf(range);
  return { mark, excerpt: excerptAround(lines, range, mark), offer };
}

/** A refusal gives only lines. Where no candidate has the offsets, the whole line stands in. */
function withRanges(
  matches: readonly AmbiguousMatch[],
  candidates: readonly Candidate[],
  lines: Lines,
): (AmbiguousMatch & Range)[] {
  const unused = [...candidates];
  return matches.map((match) => {
    const index = unused.findIndex(({ line }) => line === match.line);
    const [candidate] = index < 0 ? [] : unused.splice(index, 1);
    return { ...match, ...(candidate ?? lines.range(match.line)) };
  });
}

/** The places that a refusal points to. Only an edit's have offers: a reply has no fields to fill. */
export function placesOf(
  draft: Draft,
  lines: Lines,
  refusal: Refusal,
  candidates: readonly Candidate[],
): Place[] {
  const hasFields = draft.mode === "edit";
  if (refusal.matches) {
    return withRanges(refusal.matches, candidates, lines).map((match) => {
      const offer = hasFields ? offerForMatch(draft, refusal, match) : undefined;
      return placeAt(lines, match, offer);
    });
  }
  if (refusal.nearest) {
    const { text, line } = refusal.nearest;
    const offer = hasFields ? offerForNearest(draft, refusal, text) : undefined;
    return [placeAt(lines, lines.locate(text) ?? lines.range(line), offer)];
  }
  return [];
}
