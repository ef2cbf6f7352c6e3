// Turns a text that a model typed into a piece.

import { indentationOf, splitLines, withLineEnding } from "@spanedit/core";
import { visibleLines, type Work, withoutEnding } from "@spanedit/core/internal";
import type { AnchorFinder } from "../anchors/anchors.js";
import {
  atDepth,
  lineOutside,
  type Piece,
  type PieceLine,
  pieceOf,
  textOf,
} from "../fitting/piece.js";
import type { Margins } from "../fitting/spacing.js";
import { endsBody } from "../structure/body.js";
import { withoutBlankEdges } from "../structure/whole-lines.js";
import { isTooShallow } from "./depth.js";
import { type Taking, withEndingAt } from "./taking.js";

const HEADER = /:(?:\s+#.*)?$/;
const RUNS_ON = /[-+*/=&|?.\\>]$|^(?:[-*+] |\/\*)|^(?:var|let|const) .*,$/;
const CARRIES_ON = /^[-+*.?:&|,]/;

export interface Typed {
  /** Its lines end in LF, and it has no blank line at either end. */
  readonly piece: Piece;
  readonly margins: Margins;
}

export function* typedPiece(anchors: AnchorFinder, sent: string): Work<Typed> {
  const text = `${withoutEnding(withLineEnding(sent, "\n"))}\n`;
  const lines = withoutBlankEdges(text, { start: 0, end: text.length });
  return {
    piece: pieceOf(yield* anchors.layoutOfTyped(text), lines),
    margins: { above: text.slice(0, lines.start), below: text.slice(lines.end) },
  };
}

function hasLoneBracket(line: string): boolean {
  return line.split(/[([{]/).length !== line.split(/[)\]}]/).length;
}

/** Whether the lines are written for `depth`, and only the first has left its indentation out. */
function lacksOnlyFirstDepth(piece: Piece, depth: string): boolean {
  const text = textOf(piece);
  const [first = "", second] = visibleLines(text).map((line) => line.trimEnd());
  const later = { ...piece, lines: piece.lines.slice(1) };
  if (indentationOf(first) !== "" || second === undefined || !second.startsWith(depth))
    return false;
  if (lineOutside(later, depth) !== undefined || isTooShallow(text, depth)) return false;
  // Without its first line's indentation, a block has its closer or its next statement at `depth`.
  const hasCloserThere = visibleLines(text).some(
    (line) => indentationOf(line) === depth && endsBody(line),
  );
  const lastLine = visibleLines(text).at(-1) ?? "";
  if (indentationOf(second) === depth && HEADER.test(first) && !/^\s*- /.test(second)) return false;
  if (indentationOf(second) !== depth)
    return hasCloserThere ? indentationOf(lastLine) === depth : HEADER.test(first);
  return !RUNS_ON.test(first) && !CARRIES_ON.test(second.trimStart()) && !hasLoneBracket(first);
}

/** A few typed lines do not show their steps for sure, so those change only between tabs and spaces. */
export function typedAtDepth(piece: Piece, depth: string, unit: string | undefined): Piece {
  const [first, ...later] = piece.lines;
  if (first && depth !== "" && lacksOnlyFirstDepth(piece, depth)) {
    return { ...piece, depth, lines: [{ ...first, text: depth + first.text }, ...later] };
  }
  const isOfOtherKind = (unit === "\t") !== (piece.unit === "\t");
  return atDepth(piece, depth, isOfOtherKind ? unit : piece.unit);
}

/** The lines that stand in for those of `taking`, at `depth` and with the file's line endings. */
export function* typedInPlace(
  anchors: AnchorFinder,
  { layout, start }: Taking,
  sent: string,
  depth: string,
): Work<Piece> {
  const { piece, margins } = yield* typedPiece(anchors, sent);
  const placed = typedAtDepth(piece, depth, layout.unitAt(start, depth));
  const blanks = (margin: string): PieceLine[] =>
    splitLines(margin).map((text) => ({ text, isFixed: () => true }));
  const lines = [...blanks(margins.above), ...placed.lines, ...blanks(margins.below)];
  return withEndingAt(layout, start, { ...placed, lines });
}
