// Takes a span's whole lines out of their text, or puts a piece in their place.

import {
  indentationOf,
  isBlank,
  lineEndingFinder,
  lineEndingOf,
  type Range,
  type Splice,
  say,
  withLineEnding,
} from "@spanedit/core";
import {
  clip,
  lineStartAt,
  restOfLine,
  termFor,
  throwRefusal,
  visibleLines,
  withoutEnding,
} from "@spanedit/core/internal";
import { areItems, commasForRemoval, terminatorAbove, withTerminator } from "../fitting/commas.js";
import { type Piece, textOf } from "../fitting/piece.js";
import { withOneGap } from "../fitting/spacing.js";
import { endsBody } from "../structure/body.js";
import type { Layout } from "../structure/layout.js";
import {
  depthOf,
  fillsItsLines,
  inWholeText,
  lineBelow,
  linesTouchedBy,
  removalOf,
  takenLines,
  withoutBlankEdges,
} from "../structure/whole-lines.js";
import { BARE_CONTROL } from "./gaps.js";
import type { NamedSpan } from "./span.js";

/** Whole lines, in the offsets of their layout. */
export interface Taking extends Range {
  readonly layout: Layout;
  /** They are a block, so the blank lines around them are the engine's to mend. */
  readonly isSpaced: boolean;
  readonly areItems: boolean;
}

/** Lines that are to be reshaped leave the blank lines at their ends where they are. */
export function takingOf(span: NamedSpan, field: string, isReshaped = false): Taking {
  const { layout, block } = span;
  const { text, passage } = layout;
  if (!fillsItsLines(text, span)) {
    const { firstLine, lastLine } = takenLines(passage, span);
    const said = say`${termFor(field)} takes whole lines, but the span covers only a part of line
      ${firstLine} or ${lastLine}. Send its first and last line in full, or {setBlock}.`;
    throwRefusal("UNSAFE_REPLACEMENT", said, { field });
  }
  const isSpaced = block !== undefined && !layout.isCellHeading(restOfLine(text, block.start));
  const touched =
    span.start < span.end ? linesTouchedBy(text, span) : { start: span.start, end: span.end };
  const lines = isSpaced || isReshaped ? withoutBlankEdges(text, touched) : touched;
  const written = text.slice(lines.start, lines.end);
  if (isBlank(written) && field !== "newText") {
    throwRefusal("NO_CHANGE", "The span is empty, so there are no lines to take.", { field });
  }
  if (isReshaped && visibleLines(written).some((line) => layout.isCellHeading(line))) {
    throwRefusal(
      "UNSAFE_REPLACEMENT",
      say`${termFor(field)} cannot take a cell's heading. For its source, set {inside}.`,
      { field },
    );
  }
  return { ...lines, layout, isSpaced, areItems: areItems(layout, lines) };
}

/** A header with no braces would take the next statement for its body. */
function requireNoBareBody({ layout, start, end }: Taking): void {
  const { text } = layout;
  const header = restOfLine(text, lineStartAt(text, layout.codeEndBefore(start)));
  const below = lineBelow(text, end);
  const isLast = indentationOf(below).length < depthOf(text.slice(start, end)).length;
  if (!BARE_CONTROL.test(header) || !isLast || below === "" || endsBody(below)) return;
  const said = say`Without these lines, «${clip(header.trim(), 100)}» would take the next statement for its body. Take
    that line too, or leave a {newText} in their place.`;
  throwRefusal("UNSAFE_REPLACEMENT", said);
}

/** The splices have the offsets of the whole text. */
export function removalsOf(taking: Taking): { lines: Splice; commas: Splice[] } {
  const { layout } = taking;
  requireNoBareBody(taking);
  const lines = removalOf(layout.text, taking.isSpaced ? withOneGap(layout, taking) : taking);
  const commas = taking.areItems ? commasForRemoval(layout, taking) : [];
  return {
    lines: inWholeText(layout.passage, lines),
    commas: commas.map((comma) => inWholeText(layout.passage, comma)),
  };
}

/** Lines that were lifted keep their own endings. Typed ones, which end in LF, get the file's. */
export function withEndingAt({ text }: Layout, at: number, piece: Piece): Piece {
  const ending = lineEndingFinder(text)(at) ?? "\n";
  const lines = piece.lines.map((line) => {
    const written = withLineEnding(line.text, ending);
    const growth = written.length - line.text.length;
    return { ...line, text: written, afterCode: line.afterCode && line.afterCode + growth };
  });
  return { ...piece, lines };
}

/** The splice has the offsets of the whole text. The piece ends as the lines that it replaces do. */
export function replacementOf(taking: Taking, piece: Piece): Splice {
  const { layout, start, end } = taking;
  const sign = taking.areItems ? terminatorAbove(layout, end).text : undefined;
  const written = textOf(sign === undefined ? piece : withTerminator(piece, sign));
  const ending = lineEndingOf(start === end ? written : layout.text.slice(start, end));
  const text = withoutEnding(written) + ending;
  if (text === layout.text.slice(start, end))
    throwRefusal("NO_CHANGE", "The lines stand there in that form already.");
  return inWholeText(layout.passage, { start, end, text });
}
