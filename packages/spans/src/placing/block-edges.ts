// Replacing a block must never remove a part of it that the edit did not name, and may have
// overlooked.

import {
  clip,
  firstVisibleIn,
  lineStartAt,
  restOfLine,
  throwRefusal,
} from "@spanedit/core/internal";
import type { Block } from "../structure/block.js";
import { DOCUMENTATION, type HeadPart, partsFrom } from "../structure/block-head.js";
import { textBefore } from "./anchor-block.js";
import { shownLineAt } from "./anchor-refusals.js";
import { inPassage } from "./source.js";
import type { NamedSpan } from "./span.js";

const NAME = /[\p{L}\p{N}_.]+/u;

function refuseLoss(lost: string): never {
  throwRefusal(
    "UNSAFE_REPLACEMENT",
    `newText would replace this too, and lacks it: «${lost}»\n` +
      "To keep it, put it in newText. To remove it, start oldText with it.",
  );
}

function isDecorator({ kind }: HeadPart): boolean {
  return kind === "decorator";
}

/** Whether the comments and decorators at the top of newText include a replacement for `part`. */
function hasCounterpart(text: string, part: HeadPart, sentHead: string): boolean {
  const line = restOfLine(text, part.start);
  if (isDecorator(part)) return sentHead.includes(NAME.exec(line)?.[0] ?? line.trim());
  return !DOCUMENTATION.test(line) || sentHead.split("\n").some((one) => DOCUMENTATION.test(one));
}

/** Comments and decorators that the edit never named stay, unless newText brings its own. */
export function startOfReplaced(span: NamedSpan, block: Block, sent: string): number {
  const { passage, first } = span;
  const { text } = passage;
  const newText = sent.trimStart();
  const anchorLine = lineStartAt(text, firstVisibleIn(text, inPassage(passage, first)));
  const sentParts = block.dialect ? partsFrom(newText, 0, block.dialect) : [];
  const sentHead = newText.slice(0, sentParts.at(-1)?.end ?? 0);

  const before = textBefore(passage, first);
  const firstWord = anchorLine === block.opening ? NAME.exec(before)?.[0] : undefined;
  if (firstWord && !restOfLine(newText, sentHead.length).includes(firstWord)) {
    refuseLoss(clip(before.trim(), 100));
  }
  const unnamed = block.head.filter(({ start }) => start < anchorLine);
  const bringsComment = !sentParts.every(isDecorator);
  const topmost = bringsComment ? unnamed[0] : sentParts[0] && unnamed.find(isDecorator);
  if (!topmost) return anchorLine;
  const replaced = unnamed.slice(unnamed.indexOf(topmost));
  const lost = replaced.find((part) => !hasCounterpart(text, part, sentHead));
  return lost ? refuseLoss(shownLineAt(text, lost.start)) : topmost.start;
}

/**
 * Refuses a replacement that drops the comma after a block. `end` is the end of the block's last
 * line.
 */
export function checkFinalComma(text: string, end: number, newText: string): void {
  if (text[end - 1] !== ",") return;
  const lastLine = newText.slice(newText.trimEnd().lastIndexOf("\n") + 1);
  if (lastLine.includes(",")) return;
  throwRefusal("UNSAFE_REPLACEMENT", "The block ends in a comma, and newText does not. Add it.");
}
