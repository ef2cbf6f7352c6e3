// Finds the lines between a block's header and its closer or its first clause.

import { indentationOf, type Range } from "@spanedit/core";
import {
  firstVisibleFrom,
  lastVisibleIn,
  lineEndAt,
  lineStartAt,
  nextLineStart,
  restOfLine,
} from "@spanedit/core/internal";
import type { Block } from "../contract/structure.js";
import { isOutdented } from "./dialect.js";
import { CLAUSE, CLOSER, CLOSING_WORD } from "./extent.js";
import type { Layout } from "./layout.js";
import { lineBelow } from "./whole-lines.js";

const FENCE = /^(?:```|~~~)/;
const ENDS_DIRECTIVE = /^\s*#\s*(?:endif|else|elif)/;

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

/** Whether the line at `offset` belongs to a block that starts in `body`, above that line. */
function isInInnerBlock(layout: Layout, body: Range, offset: number): boolean {
  for (const { start } of layout.blocksAt(firstVisibleFrom(layout.text, offset))) {
    if (start < offset) return start >= body.start;
  }
  return false;
}

/** Where the line that ends the body starts. `rest` is the block's lines below its header. */
function closerOf(layout: Layout, block: Block, rest: Range): number | undefined {
  const { text } = layout;
  const opening = restOfLine(text, block.start);
  const lastLine = lineStartAt(text, lastVisibleIn(text, rest));
  if (FENCE.test(opening)) return lastLine;
  if (layout.isSection(block) || layout.dialect.isMarkdown) return undefined;

  const depth = layout.depthOf(block).length;
  const isLevel = (line: string): boolean => indentationOf(line).length <= depth;
  for (let at = rest.start; at < rest.end; at = nextLineStart(text, at)) {
    const line = restOfLine(text, at);
    const isCloser = endsBody(line) || (opening.startsWith("#") && ENDS_DIRECTIVE.test(line));
    if (isCloser && isLevel(line) && !layout.literalAcross(at) && !isInInnerBlock(layout, rest, at))
      return at;
  }
  // A closer that is not known here, such as Lua's until, shows by its depth.
  const comesOut = isLevel(restOfLine(text, lastLine)) && !isLevel(lineBelow(text, rest.start));
  return comesOut && !layout.literalAcross(lastLine) ? lastLine : undefined;
}

/** The indentation of the first line of code in `lines` that says how deep they are. */
export function depthOfCode(layout: Layout, { start, end }: Range): string | undefined {
  const { text, dialect } = layout;
  for (
    let at = layout.codeStartFrom(start);
    at < end;
    at = layout.codeStartFrom(nextLineStart(text, at))
  ) {
    if (!isOutdented(restOfLine(text, at), dialect))
      return indentationOf(restOfLine(text, lineStartAt(text, at)));
  }
  return undefined;
}

function headerEndOf(layout: Layout, block: Block): number {
  const { text } = layout;
  const end = block.bodyStart ?? layout.codeEndBefore(lineEndAt(text, block.start));
  const next = firstVisibleFrom(text, end);
  const opener = /^(?:then|do)(?=\s*$)/.exec(restOfLine(text, next))?.[0];
  return opener && next < block.end ? next + opener.length : end;
}

/** Undefined if the block has no body, or if that shares a line with its closer. */
export function bodyOf(layout: Layout, block: Block): Body | undefined {
  const { text } = layout;
  const isSection = layout.isSection(block);
  const headerEnd = headerEndOf(layout, block);
  const opener = text.charAt(headerEnd - 1);
  if (block.bodyStart === undefined && !/[:{([]/.test(opener) && !isSection) return undefined;

  const { end } = layout.filledLinesOf(block);
  const start = Math.min(nextLineStart(text, headerEnd), end);
  const startsInHeader = layout.codeEndBefore(lineEndAt(text, headerEnd)) > headerEnd;
  const closer = start < end ? closerOf(layout, block, { start, end }) : undefined;
  const isEmptyKey = opener === ":" && !startsInHeader;
  const needsCloser = /[{([]/.test(opener) || (start === end && !isEmptyKey);
  if (closer === undefined && needsCloser && !isSection) return undefined;

  const lines = { start, end: closer ?? end };
  const isText = layout.dialect.isMarkdown && (isSection || closer !== undefined);
  const depth = isText ? layout.depthOf(block) : depthOfCode(layout, lines);
  return { ...lines, depth, startsInHeader };
}

/** The indentation that the lines of a block's body have, or would have. */
export function depthInside(layout: Layout, block: Block, body: Body | undefined): string {
  const own = layout.depthOf(block);
  return body?.depth ?? (layout.isSection(block) ? own : own + layout.unitAt(block.start, own));
}
