// In Markdown, a heading opens a block that runs to the next heading of its level or above.

import { isBlank } from "@spanedit/core";
import { BYTE_ORDER_MARK, nextLineStart, restOfLine } from "@spanedit/core/internal";
import type { BlockEnd } from "./block-end.js";

const HEADING = /^ {0,3}(#{1,6})(?:\s|$)/;
const FENCE = /^\s*(`{3,}(?!.*`)|~{3,})/;
const COMMENT = "<!--";
const UNDERLINE = /^ {0,3}(?:=+|-+)\s*$/;

export function isMarkdown(path: string): boolean {
  return /\.(?:mdx?|markdown)$/i.test(path);
}

/** The level of the heading that `text` starts with, or Infinity if it starts with none. */
export function headingLevelOf(text: string): number {
  return HEADING.exec(text.trimStart())?.[1]?.length ?? Infinity;
}

/**
 * Returns the code fence that is open after `line`. An HTML comment hides headings too, so it
 * counts as a fence.
 */
function fenceAfter(line: string, open: string | undefined): string | undefined {
  const isInComment =
    open === COMMENT || (open === undefined && line.trimStart().startsWith(COMMENT));
  if (isInComment) return line.includes("-->") ? undefined : COMMENT;
  const fence = FENCE.exec(line)?.[1];
  if (open === undefined) return fence;
  return fence?.startsWith(open) && line.trim() === fence ? undefined : open;
}

/**
 * Finds the end of a section, including its final blank lines. Returns undefined if the line at
 * `opening` is not a heading.
 */
export function endOfSection(text: string, opening: number): BlockEnd | undefined {
  let level: number | undefined;
  let fence: string | undefined;
  let lineAbove = "";
  const firstLine = text.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
  for (let start = firstLine; start < text.length; start = nextLineStart(text, start)) {
    const line = restOfLine(text, start);
    const ownLevel = fence === undefined ? HEADING.exec(line)?.[1]?.length : undefined;
    if (level === undefined) {
      if (start >= opening && ownLevel === undefined) return undefined;
      if (start >= opening) level = ownLevel;
    } else if (ownLevel !== undefined && ownLevel <= level) {
      return { end: start, doubt: undefined };
    } else if (fence === undefined && UNDERLINE.test(line) && !isBlank(lineAbove)) {
      return { end: undefined, doubt: "an underlined line in it may be a heading" };
    }
    fence = fenceAfter(line, fence);
    lineAbove = line;
  }
  const doubt = fence === undefined ? undefined : "a code fence in it is never closed";
  return { end: text.length, doubt };
}
