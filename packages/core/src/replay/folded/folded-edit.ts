import type { Edit } from "../../contract/edit.js";
import type { Range } from "../../text/range.js";
import { type Folding, type Piece, View } from "../../text/view.js";
import { keptRuns } from "./kept-runs.js";

/** An edit as it reads in a view. */
export interface FoldedEdit {
  /** oldText is folded. newText is folded only where it repeats oldText. */
  readonly edit: Edit;
  readonly oldView: View;
  /** The pieces of oldText that the edit changes, which therefore must not be restored. */
  readonly changed: ReadonlySet<Piece>;
}

export function foldEdit(edit: Edit, folding: Folding): FoldedEdit {
  const oldView = new View(edit.oldText, folding);
  if (oldView.text === edit.oldText) return { edit, oldView, changed: new Set() };

  const changed = new Set(oldView.pieces);
  let newText = "";
  let copiedUntil = 0;
  for (const run of keptRuns(edit.oldText, edit.newText)) {
    const shift = run.after - run.before;
    for (const piece of oldView.piecesInSource(run.before, run.before + run.length)) {
      newText += edit.newText.slice(copiedUntil, piece.sourceStart + shift);
      newText += oldView.text.slice(piece.viewStart, piece.viewEnd);
      copiedUntil = piece.sourceEnd + shift;
      changed.delete(piece);
    }
  }
  newText += edit.newText.slice(copiedUntil);
  return { edit: { ...edit, oldText: oldView.text, newText }, oldView, changed };
}

/** A match in a view of the file. */
export interface FoldedMatch {
  readonly view: View;
  readonly inView: Range;
  readonly inSource: Range;
  readonly folded: FoldedEdit;
  readonly folding: Folding;
}
