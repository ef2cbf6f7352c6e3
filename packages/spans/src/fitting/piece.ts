// A piece is whole lines that have been lifted from a text, or typed, and can be given another depth.

import { indentationBefore, indentationOf, isBlank, type Range, splitLines } from "@spanedit/core";
import { lineEndAt, restOfLine, visibleLines } from "@spanedit/core/internal";
import { depthOfCode } from "../structure/body.js";
import type { Layout } from "../structure/layout.js";
import { DIRECTIVE, movedToDepth } from "../structure/reindent.js";
import { unitNear } from "../structure/unit.js";
import { depthOf } from "../structure/whole-lines.js";

const PREFORMATTED = /<(pre|textarea)\b[^<>]*>[\s\S]*?<\/\1>/gi;

export interface PieceLine {
  /** With its line break, if it has one. */
  readonly text: string;
  /** Whether it must keep its indentation. Only a shift asks, since the answer takes a parser's time. */
  isFixed(): boolean;
  /** On the last line of code: how many characters follow that code. A comma goes there. */
  readonly afterCode?: number | undefined;
}

export interface Piece {
  readonly lines: readonly PieceLine[];
  /** The indentation of its first line of code. */
  readonly depth: string;
  /** The step by which its lines go deeper. Undefined if they are to keep their steps anywhere. */
  readonly unit: string | undefined;
}

export function textOf({ lines }: Piece): string {
  return lines.map(({ text }) => text).join("");
}

/** Tools take a docstring's indentation off, so it moves with its code, as it does for a formatter. */
function isDocstring(layout: Layout, literal: Range): boolean {
  const { text } = layout;
  const depth = indentationBefore(text, literal.start);
  if (!layout.dialect.hasDocstrings || depth === undefined) return false;
  const above = layout.codeEndBefore(literal.start);
  const isOperand =
    /(?:[([{,=\\+%"']|["']:)$/.test(text.slice(Math.max(0, above - 2), above)) ||
    layout.codeEndBefore(lineEndAt(text, literal.end)) > literal.end ||
    /[)\]},.%]/.test(text.charAt(layout.codeStartFrom(literal.end)));
  const [, ...later] = visibleLines(text.slice(literal.start, literal.end));
  return !isOperand && later.every((line) => line.startsWith(depth));
}

/** Returns a test of whether the line at an offset of `range` must keep its indentation. */
function fixedLinesIn(layout: Layout, range: Range, depth: string): (offset: number) => boolean {
  const { text, dialect } = layout;
  const preformatted = [...text.slice(range.start, range.end).matchAll(PREFORMATTED)].map(
    ({ index, 0: whole }) => ({
      start: range.start + index,
      end: range.start + index + whole.length,
    }),
  );
  return (offset) => {
    if (dialect.isAligned) return false;
    if (preformatted.some(({ start, end }) => start < offset && offset < end)) return true;
    const line = restOfLine(text, offset);
    const isAtMargin = indentationOf(line) === "";
    if (isAtMargin && (DIRECTIVE.test(line) || (depth !== "" && layout.commentAt(offset))))
      return true;
    const literal = layout.literalAcross(offset);
    // Lines that are named inside a string are shifted as they were asked to be.
    if (!literal || literal.start < range.start || layout.commentAt(offset)) return false;
    return !isDocstring(layout, literal);
  };
}

/** `range` is whole lines. */
export function pieceOf(layout: Layout, range: Range): Piece {
  const { text, dialect } = layout;
  const depth = depthOfCode(layout, range) ?? depthOf(text.slice(range.start, range.end));
  const isFixed = fixedLinesIn(layout, range, depth);
  const codeEnd = layout.codeEndBefore(range.end);

  let end = range.start;
  const lines = splitLines(text.slice(range.start, range.end)).map((line): PieceLine => {
    const start = end;
    end += line.length;
    const afterCode = start < codeEnd && codeEnd <= end ? end - codeEnd : undefined;
    return { text: line, isFixed: () => isFixed(start), afterCode };
  });
  return { lines, depth, unit: dialect.isAligned ? undefined : unitNear(text, range.start, depth) };
}

/** What is left over after whole steps lines something up, and stays. */
function inUnit(indentation: string, from: string | undefined, to: string | undefined): string {
  if (!from || !to || !indentation.startsWith(from)) return indentation;
  return to + inUnit(indentation.slice(from.length), from, to);
}

/** Moves the piece to `depth`, and turns its steps into `unit`. */
export function atDepth(piece: Piece, depth: string, unit: string | undefined = piece.unit): Piece {
  const keepsSteps = piece.unit === undefined || unit === piece.unit;
  if (depth === piece.depth && keepsSteps) return piece;
  const moved = (text: string): string => {
    const own = indentationOf(text);
    if (!own.startsWith(piece.depth)) return movedToDepth(text, piece.depth, depth);
    return depth + inUnit(own.slice(piece.depth.length), piece.unit, unit) + text.slice(own.length);
  };
  const lines = piece.lines.map((line) =>
    isBlank(line.text) || line.isFixed() ? line : { ...line, text: moved(line.text) },
  );
  return { lines, depth, unit: piece.unit && unit };
}

/** The first line that stands further out than `depth`, and would be shifted. */
export function lineOutside({ lines }: Piece, depth: string): string | undefined {
  return lines.find(
    (line) => !isBlank(line.text) && !line.text.startsWith(depth) && !line.isFixed(),
  )?.text;
}
