// Puts a piece between two lines, with the commas and the blank lines that it needs there.

import {
  countLineBreaks,
  lineEndingFinder,
  type Range,
  type Splice,
  withLineEnding,
} from "@spanedit/core";
import { withoutByteOrderMark, withoutEnding } from "@spanedit/core/internal";
import { commasForInsertion, withTerminator } from "../fitting/commas.js";
import { type Piece, textOf } from "../fitting/piece.js";
import { shapeOf } from "../fitting/siblings.js";
import { type Margins, type Newcomer, spacedAt } from "../fitting/spacing.js";
import { insertionOf, inWholeText } from "../structure/whole-lines.js";
import type { Spot } from "./destination.js";
import { lineAtGap } from "./gaps.js";

export interface Fit extends Pick<Newcomer, "sent" | "ownGap"> {
  /** Whether the piece gets its siblings' blank lines. Otherwise it has those that were `sent`. */
  readonly isSpaced: boolean;
  /** An "item" has left a list, so it keeps no comma outside one. "unknown" is an item in a list. */
  readonly role: "item" | "unknown" | "literal";
  /** What the same edit removes, in the offsets of the whole text. */
  readonly removed?: Range | undefined;
}

export interface Put {
  /** In the offsets of the whole text. */
  readonly splices: Splice[];
  readonly line: number;
  /** The piece as it is written, with LF and without the blank lines around it. */
  readonly lines: string;
}

function withCommas(
  { layout, at }: Spot,
  piece: Piece,
  { role }: Fit,
): { piece: Piece; splices: Splice[] } {
  const { opening } = shapeOf(textOf(piece), layout.dialect);
  if (role === "literal" || opening === "") return { piece, splices: [] };
  const commas = commasForInsertion(layout, at, opening);
  const sign =
    commas?.sign ?? (role === "item" ? ((commas && layout.dialect.finalComma) ?? "") : undefined);
  return {
    piece: sign === undefined ? piece : withTerminator(piece, sign),
    splices: commas?.splices ?? [],
  };
}

function placeOf({ layout, at, side }: Spot, lines: string, fit: Fit): Margins & { at: number } {
  const { passage, text } = layout;
  const isCell = layout.isCellHeading(lines);
  const isEmpty = withoutByteOrderMark(text) === "";
  const place =
    fit.isSpaced && !isCell && !isEmpty
      ? spacedAt(layout, at, side, { ...fit, lines })
      : { at, above: "", below: "", ...fit.sent };
  const { removed } = fit;
  const offset = passage.offset + place.at;
  const isRemoved = removed && removed.start < offset && offset < removed.end;
  return isRemoved ? { ...place, at: removed.end - passage.offset } : place;
}

/** The piece must have the spot's depth already. */
export function putAt(spot: Spot, given: Piece, fit: Fit): Put {
  const { layout, emptyBrackets } = spot;
  const { text, passage } = layout;
  const { piece, splices: commas } = withCommas(spot, given, fit);
  const written = textOf(piece);
  const ownEnding = /\r?\n/.exec(written)?.[0];
  // A CR alone ends a line only in lines that have no other ending. Elsewhere it is data.
  const lines = `${withoutEnding(ownEnding ? written : written.replaceAll("\r", "\n"))}${ownEnding ?? "\n"}`;

  if (emptyBrackets) {
    const { start, end, depth } = emptyBrackets;
    const opened = withLineEnding(`\n${lines}${depth}`, lineEndingFinder(text)(start) ?? "\n");
    const splice = inWholeText(passage, { start, end, text: opened });
    return { splices: [splice], line: passage.lineAt(start) + 1, lines };
  }
  const { at, above, below } = placeOf(spot, lines, fit);
  const insertion = insertionOf(text, at, above + lines + below);
  return {
    splices: [...commas, insertion].map((splice) => inWholeText(passage, splice)),
    line: lineAtGap(layout, at) + countLineBreaks(above),
    lines,
  };
}
