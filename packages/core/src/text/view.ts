import { lineEndingFinder } from "./line-endings.js";
import { countWhile } from "./sorted.js";

/** One stretch of the source that reads differently in the view. */
export interface Piece {
  readonly sourceStart: number;
  readonly sourceEnd: number;
  readonly viewStart: number;
  readonly viewEnd: number;
}

export interface Folding {
  /** Has the global flag. */
  readonly pattern: RegExp;
  readonly to: (match: string) => string;
}

/** A text with each match of a pattern folded, and the way back to the source's offsets. */
export class View {
  readonly source: string;
  readonly text: string;
  readonly sourceEndingAt: (sourceOffset: number) => string | undefined;
  readonly #folding: Folding;
  #pieces: Piece[] | undefined;

  constructor(source: string, folding: Folding) {
    this.source = source;
    this.sourceEndingAt = lineEndingFinder(source);
    this.#folding = folding;
    this.text = source.replace(folding.pattern, (match) => folding.to(match));
  }

  /** Worked out on first use, because most views hold no match and are never mapped back. */
  get pieces(): readonly Piece[] {
    if (this.#pieces) return this.#pieces;
    const pieces: Piece[] = [];
    let shift = 0;
    for (const { 0: match, index } of this.source.matchAll(this.#folding.pattern)) {
      const folded = this.#folding.to(match);
      if (folded === match) continue;
      const viewStart = index + shift;
      const viewEnd = viewStart + folded.length;
      pieces.push({ sourceStart: index, sourceEnd: index + match.length, viewStart, viewEnd });
      shift += folded.length - match.length;
    }
    this.#pieces = pieces;
    return pieces;
  }

  /**
   * The source offset for a view offset, or undefined inside a piece. `side` says which side to
   * take of source text that was folded to nothing just there.
   */
  toSource(offset: number, side: "before" | "after"): number | undefined {
    const count = countWhile(
      this.pieces,
      (piece) => piece.viewStart < offset || (side === "after" && piece.viewEnd <= offset),
    );
    const last = this.pieces[count - 1];
    if (!last) return offset;
    return last.viewEnd > offset ? undefined : last.sourceEnd + offset - last.viewEnd;
  }

  /** The pieces that start at or after `start` and before `end`, and do not run past `end`. */
  piecesIn(start: number, end: number): Piece[] {
    const first = countWhile(this.pieces, (piece) => piece.viewStart < start);
    const last = countWhile(this.pieces, (piece) => piece.viewStart < end && piece.viewEnd <= end);
    return this.pieces.slice(first, last);
  }

  /** The pieces that lie wholly inside a range of the source. */
  piecesInSource(start: number, end: number): Piece[] {
    const first = countWhile(this.pieces, (piece) => piece.sourceStart < start);
    const last = countWhile(this.pieces, (piece) => piece.sourceEnd <= end);
    return this.pieces.slice(first, last);
  }

  sourceOf(piece: Piece): string {
    return this.source.slice(piece.sourceStart, piece.sourceEnd);
  }
}
