// Puts a piece between two lines, with the commas and the blank lines that it needs there.

import {
  countLineBreaks,
  lineEndingFinder,
  type Range,
  type Splice,
  withLineEnding,
} from "@spanedit/core";
import {
  lastVisibleIn,
  throwRefusal,
  withoutByteOrderMark,
  withoutEnding,
} from "@spanedit/core/internal";
import { punctuatedAt } from "../fitting/commas.js";
import { type Piece, textOf } from "../fitting/piece.js";
import { shapeOf } from "../fitting/siblings.js";
import { type Margins, type Newcomer, spacedAt } from "../fitting/spacing.js";
import type { Layout } from "../structure/layout.js";
import { insertionOf, inWholeText } from "../structure/whole-lines.js";
import type { Spot } from "./destination.js";
import { lineAtGap } from "./gaps.js";

export interface Fit extends Pick<Newcomer, "sent" | "ownGap"> {
  /** Whether the piece gets its siblings' blank lines. Otherwise it has those that were `sent`. */
  readonly isSpaced: boolean;
  /** An "item" has left a list. An "unknown" piece becomes an item in one, and a "literal" one never does. */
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

/** YAML has a form with no brackets, in which an item's text keeps its meaning. */
function openingOf(
  { text, dialect }: Layout,
  { start, end, depth }: Required<Spot>["emptyBrackets"],
  lines: string,
): Splice {
  const ending = lineEndingFinder(text)(start) ?? "\n";
  const [opener, closer] = [text.charAt(start), text.charAt(end - 1)];
  if (!dialect.isAligned)
    return { start, end, text: withLineEnding(`${opener}\n${lines}${depth}${closer}`, ending) };
  if ((opener === "[") !== lines.trimStart().startsWith("- ")) {
    throwRefusal(
      "UNSAFE_REPLACEMENT",
      'Each item of a list must start with "- ", and no key of a mapping may.',
    );
  }
  const keyEnd = lastVisibleIn(text, { start: 0, end: start }) + 1;
  return { start: keyEnd, end, text: withLineEnding(`\n${withoutEnding(lines)}`, ending) };
}

function placeOf({ layout, at, side }: Spot, lines: string, fit: Fit): Margins & { at: number } {
  const { passage, text } = layout;
  // A comment or a decorator alone belongs to the line below it.
  const isBlock = !layout.isCellHeading(lines) && shapeOf(lines, layout.dialect).opening !== "";
  const isEmpty = withoutByteOrderMark(text) === "";
  const place =
    fit.isSpaced && isBlock && !isEmpty && !layout.literalAcross(at)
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
  const inner = spot.at + (emptyBrackets ? 1 : 0);
  const { piece, splices: commas } =
    fit.role === "literal"
      ? { piece: given, splices: [] }
      : punctuatedAt(layout, inner, given, fit.role === "item");
  const written = textOf(piece);
  const ownEnding = /\r?\n/.exec(written)?.[0];
  // A CR alone ends a line only in lines that have no other ending. Elsewhere it is data.
  const lines = `${withoutEnding(ownEnding ? written : written.replaceAll("\r", "\n"))}${ownEnding ?? "\n"}`;

  if (emptyBrackets) {
    const splice = inWholeText(passage, openingOf(layout, emptyBrackets, lines));
    return { splices: [splice], line: passage.lineAt(spot.at) + 1, lines };
  }
  const { at, above, below } = placeOf(spot, lines, fit);
  const insertion = insertionOf(text, at, above + lines + below);
  return {
    splices: [...commas, insertion].map((splice) => inWholeText(passage, splice)),
    line: lineAtGap(layout, at) + countLineBreaks(above),
    lines,
  };
}
