// Decides how much of a span newText replaces, and what happens to the line breaks at newText's
// ends.

import { countLineBreaks, isBlank, lineEndingOf, type Range } from "@spanedit/core";
import {
  lastVisibleIn,
  lineEndAt,
  lineStartAt,
  nextLineStart,
  withoutEnding,
} from "@spanedit/core/internal";
import type { Block } from "../structure/block.js";
import { checkFinalComma, startOfReplaced } from "./block-edges.js";
import type { NamedSpan } from "./span.js";
import { breaksAbove } from "./whole-lines.js";

export interface Extent extends Range {
  readonly newText: string;
}

function breaksBelow(text: string): number {
  return countLineBreaks(text.slice(lastVisibleIn(text, { start: 0, end: text.length })));
}

function withoutBreaks(text: string, above: number, below: number): string {
  let rest = text;
  for (let left = Math.min(above, breaksAbove(text)); left > 0; left--) {
    rest = rest.slice(nextLineStart(rest, 0));
  }
  for (let left = below; left > 0; left--) rest = withoutEnding(rest);
  return rest;
}

function extentOfBlock(span: NamedSpan, block: Block, sent: string): Extent {
  const { text } = span.passage;
  const end = lineEndAt(text, lastVisibleIn(text, block));
  const keptBreaks = Math.max(1, countLineBreaks(text.slice(end, block.end)));
  const newText = withoutBreaks(sent, breaksAbove(span.first.sent), keptBreaks);
  if (block.dialect && block.dialect.endsBy !== "indentation") checkFinalComma(text, end, newText);
  return { start: startOfReplaced(span, block, newText), end, newText };
}

export function extentOf(span: NamedSpan, sent: string): Extent {
  const { first, through, block, start, end } = span;
  if (block) return extentOfBlock(span, block, sent);
  // If an anchor has more line breaks than the file does, the same number is removed from newText.
  const surplusAbove = breaksAbove(first.sent) - breaksAbove(first.found);
  const surplusBelow = through ? breaksBelow(through.sent) - breaksBelow(through.found) : 0;
  const newText = withoutBreaks(sent, surplusAbove, surplusBelow);
  if (!span.endsAboveLine) return { start, end, newText };

  const lastLine = lineStartAt(newText, newText.length);
  const endsInIndentation = lastLine > 0 && isBlank(newText.slice(lastLine));
  if (endsInIndentation) return { start, end, newText: newText.slice(0, lastLine) };
  return { start, end: end - lineEndingOf(span.passage.text.slice(0, end)).length, newText };
}
