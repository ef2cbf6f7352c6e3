import type { FoldedMatch } from "./folded/folded-edit.js";
import { keptRuns, type Run } from "./folded/kept-runs.js";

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
export function offsetsKeptAsSent(match: FoldedMatch, runs: readonly Run[]): Set<number> {
  return new Set([...respelledOffsets(match), ...deletableOffsets(match, runs)]);
}
