import { say } from "../../contract/message.js";
import { makeRefusal, type Refusal } from "../../contract/refusal.js";
import { codePointOf } from "../../text/wording.js";
import type { FoldedMatch } from "../folded/folded-edit.js";
import type { KeptPiece } from "./kept-pieces.js";
import { isApostropheAt, lineBefore } from "./surroundings.js";

/** A mark or a space that prose may have and code may not. */
const TYPOGRAPHIC = /^[^\p{L}\p{M}\p{N}\0-\x7f]+$/u;
const COMMENT = /(?:^|\s)(?:#+\s|\/\/|\/\*)|^\s*-- /;
/** Broader than COMMENT: a false match only skips a refusal. */
const POSSIBLE_COMMENT = /#|\/\/|\/\*|--|"""|'''|^\s*[*;%]/;
const COMMENT_REACH = 200;
const POSSIBLE_COMMENT_REACH = 2_000;

function unclearSpelling(spelling: string): Refusal {
  return makeRefusal(
    "UNSAFE_REPLACEMENT",
    say`The file has ${spelling} (U+${codePointOf(spelling)}) where {oldText} has not, in a
      comment whose text {newText} takes out of the comment, so its spelling there is in doubt.
      Read the file, and copy {oldText} exactly.`,
  );
}

/**
 * Uncommenting is refused if the comment has typography, such as curly quotes, that oldText wrote
 * as ASCII. Keeping it would break code, and dropping it would harm a heading that starts with "#".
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
