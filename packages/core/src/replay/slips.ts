import type { FoldedMatch } from "./folded-edit.js";
import type { Piece, View } from "./view.js";

const QUOTATION_MARK = /^[\p{Pi}\p{Pf}]$/u;

function countSpellings(view: View, pieces: readonly Piece[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const piece of pieces) {
    const spelling = view.sourceOf(piece);
    counts.set(spelling, (counts.get(spelling) ?? 0) + 1);
  }
  return counts;
}

/**
 * Where oldText has a spelling that the file has not, such as a curly quote in code, the author
 * slipped, and the same slip in added text is folded too. A slip in one quotation mark stands for
 * all of them, since they come in pairs, but not for an apostrophe.
 */
export function slipMender({
  view,
  inView,
  folded,
  folding,
}: FoldedMatch): (added: string) => string {
  const inFile = countSpellings(view, view.piecesIn(inView.start, inView.end));
  const slips = new Set<string>();
  for (const [spelling, count] of countSpellings(folded.oldView, folded.oldView.pieces)) {
    if (count > (inFile.get(spelling) ?? 0)) slips.add(spelling);
  }
  if (slips.size === 0) return (added) => added;
  const slipsInQuotes = [...slips].some((spelling) => QUOTATION_MARK.test(spelling));
  return (added) => {
    let mended = "";
    let offset = 0;
    for (const { 0: spelling, index } of added.matchAll(folding.pattern)) {
      const isApostrophe = /^\p{L}.\p{L}$/u.test(added.substring(index - 1, index + 2));
      const isQuote = QUOTATION_MARK.test(spelling) && !isApostrophe;
      if (!slips.has(spelling) && !(slipsInQuotes && isQuote)) continue;
      mended += added.slice(offset, index) + folding.to(spelling);
      offset = index + spelling.length;
    }
    return mended + added.slice(offset);
  };
}
