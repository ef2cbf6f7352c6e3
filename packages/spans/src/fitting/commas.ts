// Keeps a list's commas in its own style. Every item but the last ends in a comma, and whatever ends
// the last one, be it a comma, a semicolon or nothing, stays at the end of the list.

import type { Range, Splice } from "@spanedit/core";
import { lineStartAt } from "@spanedit/core/internal";
import type { Block } from "../contract/structure.js";
import type { Layout } from "../structure/layout.js";
import { type Piece, textOf } from "./piece.js";
import { shapeOf } from "./siblings.js";

const ENDS_LIST = /[)\]};]/;
const OPENS_LIST = /[([{]/;
const OPENS_TUPLE = /(?:^|[=,:([{]|\b(?:return|yield|in))\s*\($/;

/** What ends an item. It is empty where nothing does. */
type Terminator = Splice;

export interface Punctuated {
  readonly piece: Piece;
  readonly splices: Splice[];
}

function terminatorAt(text: string, codeEnd: number): Terminator {
  const sign = /[,;]/.test(text.charAt(codeEnd - 1)) ? text.charAt(codeEnd - 1) : "";
  return { start: codeEnd - sign.length, end: codeEnd, text: sign };
}

/** The terminator of the last code above `offset`. */
export function terminatorAbove(layout: Layout, offset: number): Terminator {
  return terminatorAt(layout.text, layout.codeEndBefore(offset));
}

function changed(terminator: Terminator, text: string): Splice[] {
  return terminator.text === text ? [] : [{ ...terminator, text }];
}

export function withTerminator(piece: Piece, sign: string): Piece {
  const lines = piece.lines.map((line) => {
    if (line.afterCode === undefined) return line;
    const { start, end } = terminatorAt(line.text, line.text.length - line.afterCode);
    return { ...line, text: line.text.slice(0, start) + sign + line.text.slice(end) };
  });
  return { ...piece, lines };
}

/** The item that ends just above `offset`. */
function itemAbove(layout: Layout, offset: number): Block | undefined {
  const { start, end } = terminatorAbove(layout, offset);
  if (start === 0) return undefined;
  for (const block of layout.blocksAt(start - 1)) {
    if (layout.codeEndBefore(block.end) > end) break;
    if (block.isItem) return block;
  }
  return undefined;
}

/** The item that starts just below `offset`. */
function itemBelow(layout: Layout, offset: number): Block | undefined {
  const start = layout.codeStartFrom(offset);
  const block = start < layout.text.length ? layout.innermostAt(start) : undefined;
  return block?.isItem && block.start >= start ? block : undefined;
}

/** Whether whole lines start and end with items of a list. */
export function areItems(layout: Layout, { start, end }: Range): boolean {
  const first = itemBelow(layout, start);
  const last = first && first.start < end ? itemAbove(layout, end) : undefined;
  return (
    last !== undefined && first !== undefined && layout.depthOf(first) === layout.depthOf(last)
  );
}

function endsList(layout: Layout, offset: number): boolean {
  const isClosed = ENDS_LIST.test(layout.text.charAt(layout.codeStartFrom(offset)));
  return isClosed || terminatorAbove(layout, offset).text === ";";
}

/** The one item that a tuple is left with. Without a comma it would be a value in parentheses. */
function loneItemOfTuple(layout: Layout, { start, end }: Range): Block | undefined {
  const item = endsList(layout, end) ? itemAbove(layout, start) : itemBelow(layout, end);
  if (!item) return undefined;
  const opener = layout.codeEndBefore(Math.min(start, item.start));
  const isTuple = OPENS_TUPLE.test(layout.text.slice(Math.max(0, opener - 40), opener));
  return isTuple && endsList(layout, Math.max(end, layout.linesOf(item).end)) ? item : undefined;
}

/** What else must change when `lines`, which are items, are taken out of their list. */
export function commasForRemoval(layout: Layout, lines: Range): Splice[] {
  const lone = loneItemOfTuple(layout, lines);
  if (lone) return changed(terminatorAbove(layout, layout.linesOf(lone).end), ",");
  const above = terminatorAbove(layout, lines.start);
  const leavesEnd = above.text === "," && endsList(layout, lines.end);
  return leavesEnd ? changed(above, terminatorAbove(layout, lines.end).text) : [];
}

/** Whether lines at `at` would stand beside an item. In a macro, only a comma nearby shows that. */
export function isInList(layout: Layout, at: number): boolean {
  const { text } = layout;
  if (endsList(layout, at) ? itemAbove(layout, at) : itemBelow(layout, at)) return true;
  const above = terminatorAbove(layout, at);
  const isBeforeCloser = /[)\]]/.test(text.charAt(layout.codeStartFrom(at)));
  const earlier = terminatorAbove(layout, lineStartAt(text, above.start));
  return isBeforeCloser && !layout.literalAcross(at) && [above.text, earlier.text].includes(",");
}

function withSemicolons(layout: Layout, at: number, piece: Piece): Punctuated {
  const lacksOne = (text: string, end: number): boolean =>
    end > 0 && !/[{};,]/.test(text.charAt(end - 1));
  const last = piece.lines.find(({ afterCode }) => afterCode !== undefined);
  const isOpen = last && lacksOne(last.text, last.text.length - (last.afterCode ?? 0));
  const above = terminatorAbove(layout, at);
  return {
    piece: isOpen ? withTerminator(piece, ";") : piece,
    splices: lacksOne(layout.text, above.end) ? changed(above, ";") : [],
  };
}

/** The piece as it must end at `at`, and what else must change. `wasItem` says that it has left a list. */
export function punctuatedAt(
  layout: Layout,
  at: number,
  piece: Piece,
  wasItem: boolean,
): Punctuated {
  const { text, dialect } = layout;
  const { opening } = shapeOf(textOf(piece), dialect);
  const ended = (sign: string | undefined, splices: Splice[] = []): Punctuated => ({
    piece: sign === undefined ? piece : withTerminator(piece, sign),
    splices,
  });
  if (opening === "") return ended(undefined);
  if (dialect.hasOptionalSemicolon) return withSemicolons(layout, at, piece);

  const above = terminatorAbove(layout, at);
  const isLast = endsList(layout, at);
  const isAlone = isLast && OPENS_LIST.test(text.charAt(above.end - 1));
  if (isAlone && wasItem) return ended(dialect.finalComma ?? "");
  if (isAlone) return ended(dialect.finalComma === "" ? "" : undefined);
  // After the constants of an enum, only a further constant belongs to their list.
  const isAfterList = above.text === ";" && !/^[A-Z][A-Z\d_]*\b/.test(opening);
  if (isAfterList || !isInList(layout, at)) return ended(wasItem ? "" : undefined);
  if (!isLast) return ended(",");
  // No comma may follow a rest parameter, which looks like a spread.
  const mayBeRest = opening.startsWith("...") && !wasItem;
  return ended(mayBeRest ? undefined : above.text, changed(above, ","));
}
