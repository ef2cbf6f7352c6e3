// Adds the lines that a model typed: beside an anchor, beside a block, or at the end of a block or a text.

import { indentationOf, isBlank, lineEndingFinder, say, withLineEnding } from "@spanedit/core";
import {
  firstVisibleIn,
  isLineStart,
  lastVisibleIn,
  lineEndAt,
  lineStartAt,
  nextLineStart,
  restOfLine,
  visibleLines,
  type Work,
} from "@spanedit/core/internal";
import type { AnchorFinder } from "../anchors/anchors.js";
import type { Remark } from "../contract/remark.js";
import type { CompleteEdit } from "../contract/span-edit.js";
import { readingOf } from "../doubts/depth-reading.js";
import { depthRemark, textAround } from "../doubts/indentation.js";
import { ALREADY_PRESENT, doubtsAboutText, type Replaced } from "../doubts/inspection.js";
import { isInList } from "../fitting/commas.js";
import { type Piece, textOf } from "../fitting/piece.js";
import { RANKS, shapeOf } from "../fitting/siblings.js";
import { endsBody } from "../structure/body.js";
import { hasMultilineString, movedToDepth } from "../structure/reindent.js";
import {
  blankLinesAround,
  depthAt,
  depthOf,
  inPassage,
  insertionOf,
  inWholeText,
  lineBelow,
  type Side,
} from "../structure/whole-lines.js";
import { closesBody, hasShallowSecondLine, isTooShallow, shiftsShownBy } from "./depth.js";
import {
  depthBeside,
  requireNoSplitSection,
  type Spot,
  spotAtEnd,
  spotInside,
} from "./destination.js";
import { gapBeside, lineAtGap } from "./gaps.js";
import { putAt } from "./putting.js";
import { refuseDepth, refuseSpelling, replaceAsIfRetyped, withoutSpace } from "./retype.js";
import { locateSpan, type NamedSpan } from "./span.js";
import { type Typed, typedAtDepth, typedPiece } from "./typed.js";

type Inserted = Replaced & { readonly line: number; readonly isComposed?: boolean };

/** Whether newText is written as if the anchor stood at the depth at which it was sent. */
function isShifted(span: NamedSpan, at: number, newText: string, depth: string): boolean {
  const { first, block } = span;
  const { passage } = span.layout;
  const sentDepth = depthOf(first.sent);
  const shown = shiftsShownBy(first, depth);
  if (shown.length > 0) return shown.every((shift) => shift === depth.length - sentDepth.length);
  if (!block || depthOf(newText) !== sentDepth || closesBody(newText)) return false;
  // With its indentation as sent, newText would be outside a body that continues below it.
  const below = lineBelow(passage.text, at);
  if (!closesBody(below) && indentationOf(below).length <= sentDepth.length) return false;
  const isAllShifted =
    visibleLines(newText).length === 1 ||
    isTooShallow(newText, depth) ||
    hasShallowSecondLine(newText, depth);
  if (!isAllShifted || hasMultilineString(newText)) refuseDepth();
  return true;
}

/** Reindents newText as the strategies would if it were appended to the anchor's first line. */
function shiftedByStack(
  anchors: AnchorFinder,
  span: NamedSpan,
  newText: string,
): string | undefined {
  const { first } = span;
  const { passage } = span.layout;
  const { text } = passage;
  const visible = firstVisibleIn(text, inPassage(passage, first));
  const line = { start: lineStartAt(text, visible), end: lineEndAt(text, visible) };
  const oldText = depthOf(first.sent) + restOfLine(text, visible);
  const edit = { oldText, newText: `${oldText}\n${newText}` };
  const written = replaceAsIfRetyped(anchors, passage, line, edit)?.splices[0]?.text;
  return written?.slice(nextLineStart(written, 0));
}

function atFileDepth(
  anchors: AnchorFinder,
  span: NamedSpan,
  at: number,
  newText: string,
): { lines: string; remarks: Remark[] } {
  const { first } = span;
  const { passage } = span.layout;
  const depth = depthAt(passage.text, inPassage(passage, first));
  const newDepth = depthOf(newText);
  if (depth === undefined || depth === depthOf(first.sent) || depth === newDepth) {
    return { lines: newText, remarks: [] };
  }
  const shifted = isShifted(span, at, newText, depth) && shiftedByStack(anchors, span, newText);
  if (shifted) return { lines: shifted, remarks: [] };
  if (anchors.source.allow.includes("PARTIAL_INDENT")) return { lines: newText, remarks: [] };
  const sentDepth = depthOf(first.sent);
  const closesAnchor = at <= span.start && /^(?:[)\]}]|<\/|end\b)/.test(first.found.trimStart());
  const reading = readingOf({
    depth,
    sentDepth,
    head: "",
    added: newText,
    // What goes above a closing line may belong inside the block that it closes.
    mayShift: !closesAnchor && depth.endsWith(sentDepth) && visibleLines(first.sent).length === 1,
    ...textAround(passage.text, { start: lineStartAt(passage.text, span.start), end: at }),
  });
  if (reading === "as sent") return { lines: newText, remarks: [] };
  const lines = reading === "shifted" ? movedToDepth(newText, sentDepth, depth) : newText;
  return { lines, remarks: [depthRemark(reading, first.field)] };
}

/** Whether the lines stand next to `at` already, on the side where they would go. */
function repeatDoubts(text: string, at: number, side: Side, lines: string): Remark[] {
  const written = withLineEnding(lines.trimEnd(), lineEndingFinder(text)(at) ?? "\n").replace(
    /,$/,
    "",
  );
  const gap = blankLinesAround(text, at);
  const codeEnd = lastVisibleIn(text, { start: 0, end: gap.start }) + 1;
  const end = text[codeEnd - 1] === "," ? codeEnd - 1 : codeEnd;
  const start = side === "after" ? gap.end : end - written.length;
  const standsThere =
    start >= 0 &&
    isLineStart(text, start) &&
    text.startsWith(written, start) &&
    /^,?\s*$/.test(restOfLine(text, start + written.length));
  return standsThere && /[\p{L}\p{N}]/u.test(lines) ? [ALREADY_PRESENT] : [];
}

/** A model that adds the last item of a list may start with the comma that the item above lacks. */
function withoutLeadingComma({ layout, at }: Pick<Spot, "layout" | "at">, newText: string): string {
  const isListed = isInList(layout, at);
  return isListed ? newText.replace(/^\s*,(?:[ \t]*\r?\n| ?)/, "") : newText;
}

/** Whether a definition that was typed at the margin may be meant for it, below the block that holds the spot. */
function mayBeTopLevel({ layout, at, depth }: Spot, lines: string): boolean {
  const below = lineBelow(layout.text, at);
  const isFree = depth !== "" && indentationOf(below) === "" && !endsBody(below);
  const isMethod = /^@(?:static|class)method\b|^(?:async )?def \w+\(\s*(?:self|cls)\b/m.test(lines);
  return isFree && !isMethod && shapeOf(lines, layout.dialect).rank === RANKS.definition;
}

/** `repeatSide` says where a copy of the lines would stand if the edit had been made before. */
function putTyped(
  spot: Spot,
  typed: Typed,
  piece: Piece,
  isSpaced: boolean,
  repeatSide: Side,
): Inserted {
  const { splices, line, lines } = putAt(spot, piece, {
    isSpaced,
    sent: typed.margins,
    role: "unknown",
  });
  return {
    splices,
    line,
    remarks: [
      ...doubtsAboutText("", lines),
      ...repeatDoubts(spot.layout.text, spot.at, repeatSide, lines),
    ],
    isComposed: splices.length > 1 || lines !== textOf(typed.piece),
  };
}

function* putInside(anchors: AnchorFinder, spot: Spot, newText: string): Work<Inserted> {
  const { layout, at, depth, side } = spot;
  const typed = yield* typedPiece(anchors, withoutLeadingComma(spot, newText));
  const piece = typedAtDepth(typed.piece, depth, layout.unitAt(at, depth));
  const inserted = putTyped(
    spot,
    typed,
    piece,
    !isBlank(newText),
    side === "after" ? "before" : "after",
  );
  return { ...inserted, isComposed: true };
}

export function* appendText(
  anchors: AnchorFinder,
  { within, newText }: CompleteEdit,
): Work<Inserted> {
  const spot = yield* spotAtEnd(anchors, "within", within, newText);
  if ([within ?? []].flat().length > 0) return yield* putInside(anchors, spot, newText);
  // At the end of a file, lines keep the depth at which they were typed, and plain ones get no room.
  const typed = yield* typedPiece(anchors, newText);
  const { rank } = shapeOf(textOf(typed.piece), spot.layout.dialect);
  const isSpaced = rank > RANKS.line || spot.layout.dialect.isMarkdown === true;
  // JSON has no room after its value, so a break there is the place's fault and not the text's.
  const isComposed = spot.layout.dialect.finalComma === "";
  return { ...putTyped(spot, typed, typed.piece, isSpaced, "before"), isComposed };
}

function* insertBesideBlock(
  anchors: AnchorFinder,
  span: NamedSpan,
  { at, side }: Pick<Spot, "at" | "side">,
  sent: string,
): Work<Inserted> {
  const { layout, first } = span;
  const newText = withoutLeadingComma({ layout, at }, sent);
  const typed = yield* typedPiece(anchors, newText);
  const depth = depthBeside(span, side, { piece: typed.piece, isBlock: true });
  const spot = { layout, at, side, depth };
  // A typed heading of Markdown may well be meant to split a section.
  if (!layout.dialect.isMarkdown) requireNoSplitSection(spot, typed.piece, first.field);
  if (depthOf(newText) !== "" || depth === "") {
    const { lines, remarks } = atFileDepth(anchors, span, at, newText);
    const inserted = putTyped(spot, typed, (yield* typedPiece(anchors, lines)).piece, true, side);
    return { ...inserted, remarks: [...remarks, ...inserted.remarks] };
  }
  if (!mayBeTopLevel(spot, textOf(typed.piece)))
    return putTyped(
      spot,
      typed,
      typedAtDepth(typed.piece, depth, layout.unitAt(at, depth)),
      true,
      side,
    );
  const inserted = putTyped(spot, typed, typed.piece, true, side);
  const said = say`{newText} has no indentation, so it may belong beside the named block, or at the top level.
    Indent it as it is to stand, or name a block at the top level.`;
  return { ...inserted, remarks: [{ code: "PARTIAL_INDENT", ...said }, ...inserted.remarks] };
}

export function* insertBeside(anchors: AnchorFinder, edit: CompleteEdit): Work<Inserted> {
  const span = yield* locateSpan(anchors, edit);
  const side = edit.insertBefore === undefined ? "after" : "before";
  const newText = withLineEnding(edit.newText, "\n");
  const { layout, first, block } = span;
  const { text, passage } = layout;
  // If the anchor has extra characters, such as line numbers or escapes, newText probably has them
  // too.
  if (withoutSpace(first.sent).length > withoutSpace(first.found).length) refuseSpelling(first);
  if (block && edit.inside)
    return yield* putInside(anchors, spotInside(span, block, side, "inside"), newText);

  const at = gapBeside(span, side, { lines: newText, isBlock: false }, anchors.source.allow);
  if (block && !isBlank(newText) && !layout.isCellHeading(restOfLine(text, block.start)))
    return yield* insertBesideBlock(anchors, span, { at, side }, newText);
  const { lines, remarks } = atFileDepth(anchors, span, at, newText);
  const splice = insertionOf(text, at, lines);
  const isRepeated =
    side === "after" ? text.startsWith(splice.text, at) : text.endsWith(splice.text, at);
  return {
    splices: [inWholeText(passage, splice)],
    line: lineAtGap(layout, at),
    remarks: [
      ...remarks,
      ...doubtsAboutText("", newText),
      ...(isRepeated && /[\p{L}\p{N}]/u.test(lines) ? [ALREADY_PRESENT] : []),
    ],
  };
}
