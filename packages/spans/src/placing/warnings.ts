// Warnings for an edit that was applied as sent, but probably cut or split something by mistake.

import { indentationOf, type Range } from "@spanedit/core";
import {
  isLineStart,
  lineStartAt,
  nextLineStart,
  type Passage,
  restOfLine,
  visibleLines,
} from "@spanedit/core/internal";
import type { Warning } from "../contract/warning.js";
import { type Block, blockAt, type Doubt } from "../structure/block.js";
import { DOCUMENTATION, type HeadPart, partsFrom } from "../structure/block-head.js";
import { shownLineAt } from "./anchor-refusals.js";
import { cutsWord } from "./conditions.js";
import { closesBody, depthAt, depthOf } from "./depth.js";
import type { NamedSpan } from "./span.js";
import { lineBelow, linesTouchedBy, type Side } from "./whole-lines.js";

/** Such as "export async ", or the first signs of a heading. */
const ONLY_LEADING_WORDS = /^\s*(?:(?:[a-z]+ +)+|#+)$/;

/** The decorator or the documentation, above a line, that belongs to that line's block. */
function partAbove(text: string, lineStart: number, { head }: Block | Doubt): HeadPart | undefined {
  return head?.find(
    ({ kind, start }) =>
      start < lineStart && (kind === "decorator" || DOCUMENTATION.test(restOfLine(text, start))),
  );
}

function headAbove(path: string, text: string, lineStart: number): HeadPart | undefined {
  return partAbove(text, lineStart, blockAt(text, lineStart, path));
}

function splitBlock(message: string): Warning[] {
  return [{ code: "SPLIT_BLOCK", message }];
}

function splitsBlock(path: string, span: NamedSpan, side: Side, lines: string): boolean {
  const { text } = span.passage;
  const own = linesTouchedBy(text, span);
  const depth = depthAt(text, own) ?? "";
  if (span.block || depthOf(lines).length > depth.length) return false;
  if (side === "after") {
    const isOneLine = nextLineStart(text, own.start) === own.end;
    const opensBody = indentationOf(lineBelow(text, own.end)).length > depth.length;
    return isOneLine && opensBody && /[:{(]\s*$/.test(restOfLine(text, own.start));
  }
  const block = blockAt(text, own.start, path);
  if ("doubt" in block || !block.dialect || !partAbove(text, own.start, block)) return false;
  return partsFrom(lines, 0, block.dialect).at(-1)?.end !== lines.length;
}

/**
 * Warns of lines that land between a line and its body, or between a block and its decorators or
 * comment.
 */
export function splitWarnings(path: string, span: NamedSpan, side: Side, lines: string): Warning[] {
  if (!splitsBlock(path, span, side, lines)) return [];
  const where = side === "after" ? "above its body" : "below its decorators or its comment";
  return splitBlock(
    `The lines went into the block at line ${span.first.line}, ${where}. To put lines beside a ` +
      "whole block, set block to true.",
  );
}

/** Warns of moved lines that are indented less than the body in which they land. */
export function nestingWarnings({ text }: Passage, at: number, lines: string): Warning[] {
  const below = lineBelow(text, at);
  const isInBody = indentationOf(below).length > depthOf(lines).length && !closesBody(below);
  if (!isInBody) return [];
  return splitBlock(
    "The lines kept their indentation, and now stand above deeper lines. Check them.",
  );
}

export function repeatWarnings(text: string, at: number, side: Side, lines: string): Warning[] {
  const standsThere = side === "after" ? text.startsWith(lines, at) : text.endsWith(lines, at);
  if (!standsThere || !/[\p{L}\p{N}]/u.test(lines)) return [];
  const message =
    "newText already stood at this place, so it is now there twice. If this edit was sent " +
    "before, remove the copy.";
  return [{ code: "ALREADY_PRESENT", message }];
}

/** Warns of a replacement with lines that are indented less than any line that it replaces. */
export function depthWarnings({ text }: Passage, range: Range, written: string): Warning[] {
  const lineStart = lineStartAt(text, range.start);
  const leastDepth = (lines: string): number =>
    visibleLines(lines).reduce(
      (least, line) => Math.min(least, indentationOf(line).length),
      Infinity,
    );
  const before = leastDepth(text.slice(lineStart, range.end));
  if (leastDepth(text.slice(lineStart, range.start) + written) >= before) return [];
  const message =
    "newText has lines that stand further out than any of the span. Check their depth.";
  return [{ code: "PARTIAL_INDENT", message }];
}

function cutLineWarnings({ passage, start, end }: NamedSpan, newText: string): Warning[] {
  const { text } = passage;
  const leadsUpTo = (edge: number): boolean =>
    ONLY_LEADING_WORDS.test(text.slice(lineStartAt(text, edge), edge));
  const edges = [start, end].filter((edge) => cutsWord({ passage, start: edge, end: edge }));
  if (newText === "" && leadsUpTo(start)) edges.push(start);
  if (leadsUpTo(end) && restOfLine(text, end).trim() !== "") edges.push(end);
  const [edge] = edges;
  if (edge === undefined) return [];
  const message = `The span took only a part of this line. Check it: «${shownLineAt(text, edge)}»`;
  return [{ code: "PARTIAL_LINE", message }];
}

function cutHeadWarnings(path: string, span: NamedSpan, newText: string): Warning[] {
  const { passage, start, end } = span;
  const { text } = passage;
  const taken = isLineStart(text, end) ? headAbove(path, text, end) : undefined;
  const takenLine = taken && shownLineAt(text, taken.start);
  if (takenLine && taken.start > start && !newText.includes(takenLine)) {
    return splitBlock(`The span also took this, which belongs to the block below: «${takenLine}»`);
  }
  const left = newText === "" ? headAbove(path, text, lineStartAt(text, start)) : undefined;
  if (!left) return [];
  return splitBlock(
    `This belonged to the span's block, and stayed: «${shownLineAt(text, left.start)}»`,
  );
}

/**
 * Warns if a multi-line span that was named by its ends cuts through a line, or parts a block from
 * its head.
 */
export function edgeWarnings(path: string, span: NamedSpan, newText: string): Warning[] {
  const isOneLine = nextLineStart(span.passage.text, span.start) >= span.end;
  if (span.block || isOneLine) return [];
  return [...cutLineWarnings(span, newText), ...cutHeadWarnings(path, span, newText)];
}
