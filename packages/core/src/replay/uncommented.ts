import { type Refusal, refusal } from "../refusal.js";
import { codePointOf } from "../wording.js";
import type { FoldedMatch } from "./folded-edit.js";
import type { KeptPiece } from "./kept-pieces.js";
import { isApostropheAt, lineBefore } from "./surroundings.js";

/** A mark or a space that prose may have and code may not. */
const TYPOGRAPHIC = /^[^\p{L}\p{M}\p{N}\0-\x7f]+$/u;
const COMMENT = /(?:^|\s)(?:#+\s|\/\/|\/\*)|^\s*-- /;
/** Doubt runs the other way here, so this one takes more signs, and looks further. */
const POSSIBLE_COMMENT = /#|\/\/|\/\*|--|"""|'''|^\s*[*;%]/;
const COMMENT_REACH = 200;
const POSSIBLE_COMMENT_REACH = 2_000;

function unclearSpelling(spelling: string): Refusal {
  return refusal(
    "UNSAFE_REPLACEMENT",
    `The file has ${spelling} (U+${codePointOf(spelling)}) where oldText has not, in a comment whose text ` +
      "newText takes out of the comment, so its spelling there is in doubt. Read the file, and " +
      "copy oldText exactly.",
  );
}

/**
 * A comment's typography, which the author has not seen, would break code that is made of its
 * words. Yet "#" may as well start a heading, whose typography must stay. So neither is chosen.
 */
export function checkUncommenting(
  { view, inView, folded }: FoldedMatch,
  kept: readonly KeptPiece[],
  replacement: string,
): Refusal | undefined {
  const seen = new Set(folded.oldView.pieces.map((piece) => folded.oldView.sourceOf(piece)));
  const lead = lineBefore(view.text, inView.start, POSSIBLE_COMMENT_REACH);
  const written = lead + replacement;
  for (const { piece, writtenAt } of kept) {
    const spelling = view.sourceOf(piece);
    if (!TYPOGRAPHIC.test(spelling) || seen.has(spelling)) continue;
    if (isApostropheAt(view.text, piece.viewStart)) continue;
    if (!COMMENT.test(lineBefore(view.text, piece.viewStart, COMMENT_REACH))) continue;
    const newLine = lineBefore(written, lead.length + writtenAt, POSSIBLE_COMMENT_REACH);
    if (!POSSIBLE_COMMENT.test(newLine)) return unclearSpelling(spelling);
  }
  return undefined;
}
