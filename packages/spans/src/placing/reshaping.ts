// Gives the lines that an edit has taken another shape: unwrap, then wrap, or indent.

import { indentationOf, isBlank, lineEndingOf, type Range, say } from "@spanedit/core";
import {
  clip,
  joinMessages,
  lineEndAt,
  lineStartAt,
  restOfLine,
  throwRefusal,
  visibleLines,
  type Work,
} from "@spanedit/core/internal";
import type { AnchorFinder } from "../anchors/anchors.js";
import type { Remark } from "../contract/remark.js";
import type { CompleteEdit, Wrapper } from "../contract/span-edit.js";
import type { Block } from "../contract/structure.js";
import { doubtsAboutText } from "../doubts/inspection.js";
import { withTerminator } from "../fitting/commas.js";
import {
  atDepth,
  lineOutside,
  type Piece,
  type PieceLine,
  pieceOf,
  textOf,
} from "../fitting/piece.js";
import { endsBody } from "../structure/body.js";
import type { Layout } from "../structure/layout.js";
import { DIRECTIVE } from "../structure/reindent.js";
import { lineBelow, withoutBlankEdges } from "../structure/whole-lines.js";
import { type NamedSpan, requireBody } from "./span.js";
import { type Taking, withEndingAt } from "./taking.js";
import { typedPiece } from "./typed.js";

const OPENS_BODY = /(?:[:{([>]|\b(?:do|then)(?: \|.*\|)?)$/;
/** A comma before the closer of such a bracket changes nothing. In bare parentheses it makes a tuple. */
const OPENS_LIST = /(?:[{[]|[\w>\]]\()$/;
const ONLY_CLOSES = /^(?:[\s)\]};,`~]|#endif|<\/[\w.:-]*>|\b(?:end|fi|done|esac)\b)*$/;
const LIST_MARK = /^ *(?:[-*+]|\d+[.)]) +/;
const MAX_NAMED_LINES = 5;

export interface Reshaped {
  readonly piece: Piece;
  readonly remarks: Remark[];
}

/** Names what an unwrapped block had besides its header, its body and its closer. */
function droppedBy(layout: Layout, block: Block, body: Range): Remark[] {
  const { text } = layout;
  const depth = layout.depthOf(block);
  const headerComment = layout.commentAt(lineEndAt(text, lineStartAt(text, body.start - 1)) - 1);
  const head = (block.head ?? []).filter(({ start }) => start >= layout.linesOf(block).start);
  const dropped = [
    ...[...head, ...(headerComment ? [headerComment] : [])].flatMap(({ start, end }) =>
      visibleLines(text.slice(start, end)).slice(0, 1),
    ),
    ...visibleLines(text.slice(body.end, layout.linesOf(block).end)).filter(
      (line) => indentationOf(line) === depth && !ONLY_CLOSES.test(line),
    ),
  ];
  if (dropped.length === 0) return [];
  const named = dropped.slice(0, MAX_NAMED_LINES).map((line) => say`«${clip(line.trim(), 80)}»`);
  const more = dropped.length > named.length ? ` and ${dropped.length - named.length} more` : "";
  const said = say`{unwrap} kept only the first body, and dropped ${joinMessages(named, ", ")}${more}.`;
  return [{ code: "DROPPED", ...said }];
}

function unwrapped(span: NamedSpan, block: Block): Reshaped {
  const { layout } = span;
  const body = requireBody(span, block, "unwrap");
  const first = lineBelow(layout.text, body.start).trimStart();
  if (
    isBlank(layout.text.slice(body.start, body.end)) ||
    /^(?:case|when|default)\b(?! ?[=.(])/.test(first)
  ) {
    const said = say`The block has no body that could stand alone. Send what is to stand there as {newText}.`;
    throwRefusal("UNSAFE_REPLACEMENT", said, { field: "unwrap" });
  }
  const inner = pieceOf(layout, withoutBlankEdges(layout.text, body));
  return {
    piece: atDepth({ ...inner, depth: body.depth ?? inner.depth }, layout.depthOf(block)),
    remarks: droppedBy(layout, block, body),
  };
}

function withoutCommaPlace(lines: readonly PieceLine[]): PieceLine[] {
  return lines.map((line) => ({ ...line, afterCode: undefined }));
}

/** The lines of a wrapper, for a span at `depth`. `after` is written in the same way as `before`. */
function* wrapperAt(
  anchors: AnchorFinder,
  { layout, start }: Taking,
  { before, after = "" }: Wrapper,
  depth: string,
  unit: string,
): Work<[opening: Piece, closing: Piece]> {
  const { piece: opening } = yield* typedPiece(anchors, before);
  const { piece: closing } = yield* typedPiece(anchors, after);
  const steps = [...opening.lines, ...closing.lines]
    .filter((line) => !line.isFixed() && line.text.startsWith(opening.depth))
    .map(({ text }) => indentationOf(text).slice(opening.depth.length))
    .filter((step) => step !== "" && step !== " ");
  const [typedUnit] = steps.sort((one, other) => one.length - other.length);
  const placed = (piece: Piece): Piece => {
    const base = lineOutside(piece, opening.depth) === undefined ? opening.depth : "";
    const ownUnit = layout.dialect.isAligned ? undefined : typedUnit;
    return withEndingAt(
      layout,
      start,
      atDepth({ ...piece, depth: base, unit: ownUnit }, depth, unit),
    );
  };
  return [placed(opening), placed(closing)];
}

/** The depth of the lines below a wrapper's last opening line, which may be a line of the body already. */
function depthBelow({ dialect }: Layout, line: string, depth: string, unit: string): string {
  const own = indentationOf(line);
  if (dialect.isMarkdown) return " ".repeat(LIST_MARK.exec(line)?.[0].length ?? own.length);
  if (dialect.isFlat || DIRECTIVE.test(line)) return depth;
  if (own !== depth && !OPENS_BODY.test(line)) return own;
  const endsLongHeader = /^[^(]*\)/.test(line);
  return (endsLongHeader ? depth : own) + unit;
}

/** Lines that come before the closer, or that return, end the body, even if they were typed at the margin. */
function withEndOfBody(closing: Piece, depth: string, bodyDepth: string): readonly PieceLine[] {
  const { lines } = closing;
  const closer = lines.findIndex(({ text }) => indentationOf(text) === depth && endsBody(text));
  const first = lines[0]?.text ?? "";
  const returns = /^\s*(?:return|yield|raise)\b/.test(first);
  if (indentationOf(first) !== depth || (closer === -1 && !returns)) return lines;
  const count = closer === -1 ? lines.length : closer;
  const end = atDepth({ ...closing, depth, lines: lines.slice(0, count) }, bodyDepth);
  return [...end.lines, ...lines.slice(count)];
}

function* wrapped(
  anchors: AnchorFinder,
  taking: Taking,
  piece: Piece,
  wrapper: Wrapper,
): Work<Piece> {
  const { layout } = taking;
  const { depth } = piece;
  const unit = layout.unitAt(taking.start, depth);
  const [opening, closing] = yield* wrapperAt(anchors, taking, wrapper, depth, unit);
  const lastLine = opening.lines.at(-1)?.text.trimEnd() ?? "";
  const bodyDepth = depthBelow(layout, lastLine, depth, unit);

  const keepsComma = OPENS_LIST.test(lastLine) && layout.dialect.finalComma !== "";
  const inner = taking.areItems && !keepsComma ? withTerminator(piece, "") : piece;
  const ending = lineEndingOf(textOf(opening));
  const body = atDepth(inner, bodyDepth).lines.map((line) =>
    lineEndingOf(line.text) === ""
      ? { ...line, text: line.text + ending, afterCode: undefined }
      : line,
  );
  const lines = [
    ...withoutCommaPlace(opening.lines),
    ...(closing.lines.length > 0 ? withoutCommaPlace(body) : body),
    ...withEndOfBody(closing, depth, bodyDepth),
  ];
  return { lines, depth, unit: piece.unit && unit };
}

/** In Markdown, lines go under an item by the width of its mark. */
function markAbove(layout: Layout, start: number, depth: string): string | undefined {
  const { text, dialect } = layout;
  const isItem = (block: Block): boolean =>
    layout.depthOf(block) === depth && LIST_MARK.test(restOfLine(text, block.start));
  const item = dialect.isMarkdown
    ? layout.innermostAt(layout.codeEndBefore(start) - 1, isItem)
    : undefined;
  return item && LIST_MARK.exec(restOfLine(text, item.start))?.[0].replace(/./g, " ");
}

function indented({ layout, start }: Taking, piece: Piece, levels: number): Piece {
  const unit = markAbove(layout, start, piece.depth) ?? layout.unitAt(start, piece.depth);
  const step = (levels > 0 ? unit : layout.unitAt(start, piece.depth)).repeat(Math.abs(levels));
  if (levels > 0) return atDepth({ ...piece, depth: "" }, step);
  const stuck = lineOutside(piece, step);
  if (stuck === undefined) return atDepth({ ...piece, depth: step }, "");
  const said = say`This line is not deep enough to go out by that many levels: «${clip(stuck.trim(), 100)}»`;
  throwRefusal("UNSAFE_REPLACEMENT", said, { field: "indent" });
}

/** Lines that leave the depth at which they start are no part of one body, so they cannot be given one depth. */
export function requireOneDepth(piece: Piece, field: string): void {
  const outside = lineOutside(piece, piece.depth);
  if (outside === undefined || /^\s*(?:\w+:\s*$|#|\/[/*])/.test(outside)) return;
  const said = say`The span starts inside a block and goes on outside it, at «${clip(outside.trim(), 100)}». Start
    and end it in the same block.`;
  throwRefusal("UNSAFE_REPLACEMENT", said, { field });
}

/** The lines of `taking`, in the shape that the edit gives them. */
export function* reshaped(
  anchors: AnchorFinder,
  span: NamedSpan,
  taking: Taking,
  { unwrap, wrap, indent }: CompleteEdit,
): Work<Reshaped> {
  const { layout, block } = span;
  const { piece, remarks } =
    unwrap && block ? unwrapped(span, block) : { piece: pieceOf(layout, taking), remarks: [] };
  if (indent) return { piece: indented(taking, piece, indent), remarks };
  if (!wrap) return { piece, remarks };
  if (!block) requireOneDepth(piece, "wrap");
  return {
    piece: yield* wrapped(anchors, taking, piece, wrap),
    remarks: [...remarks, ...doubtsAboutText("", `${wrap.before}\n${wrap.after ?? ""}`)],
  };
}
