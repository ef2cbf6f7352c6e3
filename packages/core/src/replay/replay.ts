import { isRefusal, type Refusal } from "../contract/refusal.js";
import { withLineEnding } from "../text/line-endings.js";
import { isLineStart } from "../text/lines.js";
import type { Range } from "../text/range.js";
import type { Piece, View } from "../text/view.js";
import type { FoldedMatch } from "./folded/folded-edit.js";
import { keptRuns, type Run } from "./folded/kept-runs.js";
import { typographyOf } from "./typography/typography.js";

/**
 * Deleting " list'" from "users’ list'" and deleting "’ list" look the same in the view. Returns
 * the view offsets of the pieces that such a deletion could equally have removed, leaving the plain
 * character.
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
      if (folded.changed.has(piece)) {
        offsets.add(inView.start + run.after + piece.viewStart - run.before);
      }
    }
  }
  return offsets;
}

/** The view offsets of the pieces in `runs` that must not get the file's spelling back. */
function offsetsKeptAsSent(match: FoldedMatch, runs: readonly Run[]): Set<number> {
  return new Set([...respelledOffsets(match), ...deletableOffsets(match, runs)]);
}

/**
 * Returns a range of the view in the file's own spelling. A piece that fails `isRestored` stays
 * folded.
 */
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
 * Whether ignored trailing spaces just before a run stay. They are dropped if a blank line gains
 * text, if a line loses its text, or if they would part a new backslash from the line break.
 */
function keepsHiddenSpaces({ before, after }: Run, matched: string, replacement: string): boolean {
  if (replacement[after - 1] === "\\" && matched[before - 1] !== "\\") return false;
  return isLineStart(matched, before) === isLineStart(replacement, after);
}

/**
 * Replays on the file's own text the difference between a match in the view and its
 * `replacement` there: what the two have in common keeps the file's spelling.
 */
export function replay(match: FoldedMatch, replacement: string): string | Refusal {
  const { view, inView, inSource } = match;
  const matched = view.text.slice(inView.start, inView.end);
  const original = view.source.slice(inSource.start, inSource.end);

  // With nothing to restore but one style of line ending, no diff is needed at any size.
  const ending = view.sourceEndingAt(inSource.start) ?? "\n";
  if (match.folded.oldView.pieces.length === 0 && withLineEnding(matched, ending) === original) {
    return withLineEnding(replacement, ending);
  }

  const shared = keptRuns(matched, replacement);
  const typography = typographyOf(match, shared, replacement);
  if (isRefusal(typography)) return typography;
  const keptAsSent = offsetsKeptAsSent(match, shared);
  let result = "";
  let readUntil = 0;
  let writtenUntil = 0;
  const addUpTo = (before: number, after: number): void => {
    const replaced = { start: inView.start + readUntil, end: inView.start + before };
    result += withNeighboursEnding(typography.addedText(writtenUntil, after), view, replaced);
  };
  for (const run of typography.runs) {
    addUpTo(run.before, run.after);
    const start = inView.start + run.before;
    const keepsSpaces = keepsHiddenSpaces(run, matched, replacement);
    const isRestored = (piece: Piece): boolean =>
      piece.sourceStart >= inSource.start &&
      !keptAsSent.has(piece.viewStart) &&
      (piece.viewEnd > start || keepsSpaces);
    result += restore(view, { start, end: start + run.length }, isRestored);
    readUntil = run.before + run.length;
    writtenUntil = run.after + run.length;
  }
  addUpTo(matched.length, replacement.length);
  const hiddenTail = view.source.slice(view.toSource(inView.end, "before"), inSource.end);
  return replacement === "" ? result : result + hiddenTail;
}
