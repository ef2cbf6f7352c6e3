// Finds the lines between a block's header and its closer or its first clause.

import { indentationOf, isBlank, type Range } from "@spanedit/core";
import {
  firstVisibleFrom,
  lastVisibleIn,
  lineEndAt,
  lineStartAt,
  nextLineStart,
  restOfLine,
} from "@spanedit/core/internal";
import type { Block } from "../contract/structure.js";
import { CLAUSE, CLOSER, CLOSING_WORD } from "./extent.js";
import type { Layout } from "./layout.js";

const FENCE = /^(?:```|~~~)/;
const ACCESS_LABEL = /^(?:public|private|protected):/;

/** Whole lines, of which there may be none. */
export interface Body extends Range {
  /** The indentation of its code. Undefined if it has none. */
  readonly depth: string | undefined;
  /** A part of the body stands on the header's line, and so is not among these lines. */
  readonly startsInHeader: boolean;
}

/** Whether a line closes a body, or starts the next clause. */
export function endsBody(line: string): boolean {
  return [CLOSER, CLOSING_WORD, CLAUSE].some((shape) => shape.test(line.trimStart()));
}

/** Yields where each line's code starts. A line that starts in a string or a comment has none. */
function* codeLinesIn(layout: Layout, { start, end }: Range): Generator<number> {
  const { text } = layout;
  for (let at = firstVisibleFrom(text, start); at < end; ) {
    const literal = layout.literalAcross(lineStartAt(text, at)) ?? layout.commentAt(at);
    if (!literal) yield at;
    at = firstVisibleFrom(text, nextLineStart(text, Math.max(at, (literal?.end ?? 0) - 1)));
  }
}

function closerOf(layout: Layout, block: Block, lines: Range): number | undefined {
  const { text } = layout;
  const depth = layout.depthOf(block);
  const lineAt = (offset: number): string => restOfLine(text, lineStartAt(text, offset));
  const isLevel = (offset: number): boolean => indentationOf(lineAt(offset)).length <= depth.length;
  const last = lastVisibleIn(text, lines);
  if (FENCE.test(restOfLine(text, block.start))) return last;
  if (layout.isSection(block)) return undefined;

  const [first = last] = codeLinesIn(layout, lines);
  // In a body that is not indented, the closers of inner blocks look like the block's own.
  if (isLevel(first) && !endsBody(lineAt(first))) return endsBody(lineAt(last)) ? last : undefined;
  for (let at = lines.start; at < lines.end; at = nextLineStart(text, at)) {
    if (isLevel(at) && endsBody(lineAt(at)) && !layout.literalAcross(at)) return at;
  }
  return undefined;
}

function depthOfCode(layout: Layout, lines: Range): string | undefined {
  const { text } = layout;
  for (const at of codeLinesIn(layout, lines)) {
    const code = restOfLine(text, at);
    if (!ACCESS_LABEL.test(code) && !code.startsWith("#"))
      return text.slice(lineStartAt(text, at), at);
  }
  return undefined;
}

/** Undefined if the block has no body, or if that shares a line with its closer. */
export function bodyOf(layout: Layout, block: Block): Body | undefined {
  const { text } = layout;
  const headerEnd = block.bodyStart ?? layout.codeEndBefore(lineEndAt(text, block.start));
  const opener = text.charAt(headerEnd - 1);
  const { end: blockEnd } = layout.filledLinesOf(block);
  const start = Math.min(nextLineStart(text, headerEnd), blockEnd);
  const isOpen = block.bodyStart !== undefined || /[:{([)]/.test(opener);
  if (!isOpen && !layout.isSection(block)) return undefined;

  const restOfHeader = text.slice(headerEnd, layout.codeEndBefore(lineEndAt(text, headerEnd)));
  const closer = start < blockEnd ? closerOf(layout, block, { start, end: blockEnd }) : undefined;
  const needsCloser = /[{([]/.test(opener) && !layout.isSection(block);
  const isOneLine = start === blockEnd && !(opener === ":" && isBlank(restOfHeader));
  if (closer === undefined && (needsCloser || (isOneLine && !layout.isSection(block))))
    return undefined;
  const lines = { start, end: closer === undefined ? blockEnd : lineStartAt(text, closer) };
  const isFence = FENCE.test(restOfLine(text, block.start));
  return {
    ...lines,
    depth:
      isFence || (layout.dialect.isMarkdown && layout.isSection(block))
        ? layout.depthOf(block)
        : depthOfCode(layout, lines),
    startsInHeader: !isBlank(restOfHeader),
  };
}
