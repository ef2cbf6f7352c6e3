// Keeps a list's commas in its own style. Every item but the last ends in a comma, and whatever ends
// the last one, be it a comma, a semicolon or nothing, stays at the end of the list.

import type { Range, Splice } from "@spanedit/core";
import type { Block } from "../contract/structure.js";
import type { Layout } from "../structure/layout.js";
import type { Piece } from "./piece.js";

const ENDS_LIST = /[)\]};]/;
const OPENS_LIST = /[([{]/;
const OPENS_TUPLE = /(?:^|[=,:([{]|\b(?:return|yield|in))\s*\($/;

/** What ends an item. It is empty where nothing does. */
type Terminator = Splice;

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

/** How an item that goes in at `at` ends, and what else must change. Undefined outside a list. */
export function commasForInsertion(
  layout: Layout,
  at: number,
  code: string,
): { sign: string | undefined; splices: Splice[] } | undefined {
  const above = terminatorAbove(layout, at);
  const isLast = endsList(layout, at);
  if (isLast && above.text === "" && OPENS_LIST.test(layout.text.charAt(above.end - 1))) {
    const { finalComma } = layout.dialect;
    return { sign: finalComma === "" ? finalComma : undefined, splices: [] };
  }
  if (!(isLast ? itemAbove(layout, at) : itemBelow(layout, at))) return undefined;
  // After the constants of an enum, only a further constant belongs to their list.
  if (above.text === ";" && !/^[A-Z][A-Z\d_]*\b/.test(code)) return undefined;
  return isLast ? { sign: above.text, splices: changed(above, ",") } : { sign: ",", splices: [] };
}
