import { isLineStart, withLineEnding } from "../lines.js";
import type { Range } from "../search/haystack.js";
import type { FoldedEdit } from "./folded-edit.js";
import { keptRuns, type Run } from "./kept-runs.js";
import type { Folding, Piece, View } from "./view.js";

const QUOTATION_MARK = /^[\p{Pi}\p{Pf}]$/u;

/** A match in a view of the file. */
export interface FoldedMatch {
  readonly view: View;
  readonly inView: Range;
  readonly inSource: Range;
  readonly folded: FoldedEdit;
  readonly folding: Folding;
}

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
function slipMender({ view, inView, folded, folding }: FoldedMatch): (added: string) => string {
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

/**
 * Deleting " list'" from "users’ list'" and deleting "’ list" read the same in the view. The
 * view offsets of the pieces that such a deletion may as well have taken, leaving a plain twin.
 */
function deletableOffsets({ view, inView }: FoldedMatch, runs: readonly Run[]): number[] {
  const isPlain = (offset: number): boolean => view.piecesIn(offset, offset + 1).length === 0;
  return runs.flatMap((run, index) => {
    const next = runs[index + 1];
    if (!next || next.after !== run.after + run.length) return [];
    const kept = inView.start + run.before + run.length - 1;
    const twin = inView.start + next.before - 1;
    const isMark = /\S/.test(view.text.charAt(kept));
    return isMark && twin > kept && view.text[twin] === view.text[kept] && isPlain(twin)
      ? kept
      : [];
  });
}

/** The view offsets of the pieces that the edit itself respells, as in “a” to "a". */
function respelledOffsets({ view, inView, folded }: FoldedMatch): Set<number> {
  const offsets = new Set<number>();
  if (folded.changed.size === 0) return offsets;
  const matched = view.text.slice(inView.start, inView.end);
  for (const run of keptRuns(folded.edit.oldText, matched)) {
    for (const piece of folded.oldView.piecesIn(run.before, run.before + run.length)) {
      if (folded.changed.has(piece))
        offsets.add(inView.start + run.after + piece.viewStart - run.before);
    }
  }
  return offsets;
}

/** The file's own text for a range of the view, but for the pieces that are not `isRestored`. */
function restore(view: View, range: Range, isRestored: (piece: Piece) => boolean): string {
  let text = "";
  let offset = range.start;
  for (const piece of view.piecesIn(range.start, range.end).filter(isRestored)) {
    text += view.text.slice(offset, piece.viewStart) + view.sourceOf(piece);
    offset = piece.viewEnd;
  }
  return text + view.text.slice(offset, range.end);
}

/** Gives added line breaks the ending of the line that they replace, or else of the line above. */
function withNeighboursEnding(added: string, view: View, replaced: Range): string {
  if (!added.includes("\n")) return added;
  const isInsertedLine = replaced.start >= replaced.end && isLineStart(view.text, replaced.start);
  const neighbour = isInsertedLine ? Math.max(0, replaced.start - 1) : replaced.start;
  const offset = view.toSource(neighbour, "after") ?? view.toSource(neighbour - 1, "after") ?? 0;
  const ending = view.sourceEndingAt(offset);
  return ending ? withLineEnding(added, ending) : added;
}

/**
 * Replays on the file's own text the difference between a match in the view and its
 * `replacement` there: what the two have in common keeps the file's spelling.
 */
export function replay(match: FoldedMatch, replacement: string): string {
  const { view, inView, inSource } = match;
  const matched = view.text.slice(inView.start, inView.end);
  const original = view.source.slice(inSource.start, inSource.end);
  const mendSlips = slipMender(match);

  // With nothing to restore but one style of line ending, no diff is needed at any size.
  const ending = view.sourceEndingAt(inSource.start) ?? "\n";
  if (match.folded.oldView.pieces.length === 0 && withLineEnding(matched, ending) === original) {
    return withLineEnding(replacement, ending);
  }

  const runs = keptRuns(matched, replacement);
  const unrestored = new Set([...respelledOffsets(match), ...deletableOffsets(match, runs)]);
  let result = "";
  let readUntil = 0;
  let writtenUntil = 0;
  const addUpTo = (before: number, after: number): void => {
    const replaced = { start: inView.start + readUntil, end: inView.start + before };
    const added = mendSlips(replacement.slice(writtenUntil, after));
    result += withNeighboursEnding(added, view, replaced);
  };
  for (const run of runs) {
    addUpTo(run.before, run.after);
    const start = inView.start + run.before;
    // A blank line's spaces go once it has text, and trailing spaces go with the line's text.
    const sameContext = isLineStart(matched, run.before) === isLineStart(replacement, run.after);
    const isRestored = (piece: Piece): boolean =>
      piece.sourceStart >= inSource.start &&
      !unrestored.has(piece.viewStart) &&
      (piece.viewEnd > start || sameContext);
    result += restore(view, { start, end: start + run.length }, isRestored);
    readUntil = run.before + run.length;
    writtenUntil = run.after + run.length;
  }
  addUpTo(matched.length, replacement.length);
  const hiddenTail = view.source.slice(view.toSource(inView.end, "before"), inSource.end);
  return replacement === "" ? result : result + hiddenTail;
}
