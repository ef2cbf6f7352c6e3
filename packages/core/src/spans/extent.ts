// How much of a span gives way to newText, and what becomes of the line breaks at newText's ends.

import { throwRefusal } from "../contract/refusal.js";
import type { Block } from "../structure/block.js";
import { type HeadPart, partsFrom } from "../structure/block-head.js";
import { countLineBreaks } from "../text/line-counting.js";
import {
  firstVisibleIn,
  isBlank,
  lastVisibleIn,
  lineEndAt,
  lineEndingOf,
  lineStartAt,
  nextLineStart,
  withoutEnding,
} from "../text/lines.js";
import type { Range } from "../text/range.js";
import { inPassage } from "./source.js";
import type { NamedSpan } from "./span.js";

export interface Extent extends Range {
  readonly newText: string;
}

function breaksAbove(text: string): number {
  return countLineBreaks(text.slice(0, firstVisibleIn(text, { start: 0, end: text.length })));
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

function isDecorator({ kind }: HeadPart): boolean {
  return kind === "decorator";
}

/** Comments and decorators that the edit never named stay, unless newText brings its own. */
function startOfReplaced(block: Block, anchorLine: number, newText: string): number {
  const unnamed = block.head.filter(({ start }) => start < anchorLine);
  const sentHead = block.dialect
    ? partsFrom(withoutBreaks(newText, Infinity, 0), 0, block.dialect)
    : [];
  const firstDecorator = unnamed.find(isDecorator);
  if (sentHead.every(isDecorator)) {
    return sentHead.length > 0 && firstDecorator ? firstDecorator.start : anchorLine;
  }
  if (firstDecorator && !sentHead.some(isDecorator)) {
    throwRefusal(
      "UNSAFE_REPLACEMENT",
      "The block has decorators, and newText starts with a comment but has none. To keep them, " +
        "put them in newText. To remove them, send the first as oldText.",
    );
  }
  return unnamed[0]?.start ?? anchorLine;
}

function extentOfBlock({ passage, first }: NamedSpan, block: Block, sent: string): Extent {
  const { text } = passage;
  const anchorLine = lineStartAt(text, firstVisibleIn(text, inPassage(passage, first)));
  const end = lineEndAt(text, lastVisibleIn(text, block));
  const keptBreaks = Math.max(1, countLineBreaks(text.slice(end, block.end)));
  const newText = withoutBreaks(sent, breaksAbove(first.sent), keptBreaks);
  return { start: startOfReplaced(block, anchorLine, newText), end, newText };
}

export function extentOf(span: NamedSpan, sent: string): Extent {
  const { first, through, block, start, end } = span;
  if (block) return extentOfBlock(span, block, sent);
  // Line breaks that an anchor has and the file has not are surplus in newText too.
  const surplusAbove = breaksAbove(first.sent) - breaksAbove(first.found);
  const surplusBelow = through ? breaksBelow(through.sent) - breaksBelow(through.found) : 0;
  const newText = withoutBreaks(sent, surplusAbove, surplusBelow);
  if (!span.endsAboveLine) return { start, end, newText };

  const lastLine = lineStartAt(newText, newText.length);
  const endsInIndentation = lastLine > 0 && isBlank(newText.slice(lastLine));
  if (endsInIndentation) return { start, end, newText: newText.slice(0, lastLine) };
  return { start, end: end - lineEndingOf(span.passage.text.slice(0, end)).length, newText };
}
