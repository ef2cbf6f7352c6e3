import type { Edit, Span, SpanFields } from "spanedit";
import { namesItsSpan } from "../draft.js";
import { withEnding } from "../line-breaks.js";
import type { Cost } from "./answer.js";
import type { Lines, Range } from "./lines.js";

const MAX_ADDED_LINES = 20;

/** `range`, with as few neighbouring lines as make it stand only once. */
function madeUnique(lines: Lines, range: Range): Range | undefined {
  if (lines.locate(lines.slice(range))) return range;
  const { from, to } = lines.markOf(range);
  for (let added = 0; added <= MAX_ADDED_LINES; added++) {
    for (let above = added; above >= 0; above--) {
      const grown = lines.range(from.line - above, to.line + added - above);
      if (lines.locate(lines.slice(grown))) return grown;
    }
  }
  return undefined;
}

/** A model sends LF whatever the file has, so a CR counts on neither side. */
function lengthAsJson(edit: Edit): number {
  const withLf = (_name: string, value: unknown): unknown =>
    typeof value === "string" ? withEnding(value, "\n") : value;
  return JSON.stringify(edit, withLf).length;
}

/** What naming the span saves against one plain edit that retypes it. */
export function costOf(
  edit: Edit & SpanFields,
  lines: Lines,
  result: { readonly text: string; readonly spans: readonly Span[] },
): Cost | undefined {
  const first = result.spans[0];
  const last = result.spans.at(-1);
  if (!first || !last || !namesItsSpan(edit)) return undefined;
  const range = madeUnique(lines, { start: first.start, end: last.end });
  if (!range) return undefined;

  const growth = result.text.length - lines.text.length;
  const newText = result.text.slice(range.start, range.end + growth);
  return {
    sent: lengthAsJson(edit),
    retyped: lengthAsJson({ oldText: lines.slice(range), newText }),
  };
}
