import { occurrences } from "../../text/occurrences.js";
import type { Piece, View } from "../../text/view.js";
import type { FoldedMatch } from "../folded/folded-edit.js";
import { isApostropheAt, lineBefore, lineFrom } from "./surroundings.js";

const QUOTATION_MARK = /^[\p{Pi}\p{Pf}]$/u;
const STRING_REACH = 200;

function countSpellings(view: View, pieces: readonly Piece[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const piece of pieces) {
    const spelling = view.sourceOf(piece);
    counts.set(spelling, (counts.get(spelling) ?? 0) + 1);
  }
  return counts;
}

/** The spellings that oldText has more often than the file. */
function slipsIn({ view, inView, folded }: FoldedMatch): Set<string> {
  const inFile = countSpellings(view, view.piecesIn(inView.start, inView.end));
  const slips = new Set<string>();
  for (const [spelling, count] of countSpellings(folded.oldView, folded.oldView.pieces)) {
    if (count > (inFile.get(spelling) ?? 0)) slips.add(spelling);
  }
  return slips;
}

/** Some marks are right where they stand: in 'Can’t', and after a Chinese or Japanese word. */
function isMeantAt(text: string, offset: number): boolean {
  if (isApostropheAt(text, offset)) {
    const isOpened = /['‘]/.test(lineBefore(text, offset, STRING_REACH));
    return isOpened && /['’]/.test(lineFrom(text, offset + 1, STRING_REACH));
  }
  return /^\p{Lo}[！（），：；？]$/u.test(text.substring(offset - 1, offset + 1));
}

/** Whether the added text is inside a string that the `plain` mark opened, as in "say “hi”". */
function isInPlainString(added: string, offset: number, plain: string): boolean {
  const before = lineBefore(added, offset, STRING_REACH);
  const marks = [...occurrences(before, plain)].filter((at) => !isApostropheAt(before, at));
  return marks.length % 2 === 1;
}

/**
 * A spelling that oldText has and the file does not, such as a curly quote in code, is a slip by
 * the model, and the same slip in added text is folded too. A slip in one quotation mark counts for
 * all of them, since they come in pairs, but not for an apostrophe. Returns a function that gives a
 * stretch of `replacement` with those slips corrected.
 */
export function addedTextNormalizer(
  match: FoldedMatch,
  replacement: string,
): (start: number, end: number) => string {
  const { pattern, to } = match.folding;
  const slips = slipsIn(match);
  const slipsInQuotes = [...slips].some((spelling) => QUOTATION_MARK.test(spelling));
  const isSlip = (spelling: string, offset: number): boolean => {
    const isQuote = QUOTATION_MARK.test(spelling) && !isApostropheAt(replacement, offset);
    return (slips.has(spelling) || (slipsInQuotes && isQuote)) && !isMeantAt(replacement, offset);
  };
  return (start, end) => {
    const added = replacement.slice(start, end);
    if (slips.size === 0) return added;
    let mended = "";
    let copiedUntil = 0;
    for (const { 0: spelling, index } of added.matchAll(pattern)) {
      if (!isSlip(spelling, start + index)) continue;
      if (QUOTATION_MARK.test(spelling) && isInPlainString(added, index, to(spelling))) continue;
      mended += added.slice(copiedUntil, index) + to(spelling);
      copiedUntil = index + spelling.length;
    }
    return mended + added.slice(copiedUntil);
  };
}
