import type { Piece } from "../../text/view.js";
import type { FoldedMatch } from "../folded/folded-edit.js";
import type { Run } from "../folded/kept-runs.js";

/** A piece of the match that the edit keeps, and its offset in the replacement. */
export interface KeptPiece {
  readonly piece: Piece;
  readonly writtenAt: number;
}

export function keptPieces({ view, inView }: FoldedMatch, runs: readonly Run[]): KeptPiece[] {
  return runs.flatMap(({ before, after, length }) => {
    const start = inView.start + before;
    const pieces = view.piecesIn(start, start + length);
    return pieces.map((piece) => ({ piece, writtenAt: after + piece.viewStart - start }));
  });
}
