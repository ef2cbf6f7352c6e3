import type { FoldedMatch } from "../folded/folded-edit.js";
import type { Run } from "../folded/kept-runs.js";
import type { KeptPiece } from "./kept-pieces.js";
import { isApostropheAt, lineBefore, lineFrom } from "./surroundings.js";

const OPENING = /^\p{Pi}$/u;
const CLOSING = /^\p{Pf}$/u;
const MAX_QUOTATION_LENGTH = 500;

/** The offsets in the match of each opening quotation mark of the file, and of its closing one. */
function pairsIn({ view, inView }: FoldedMatch): [opening: number, closing: number][] {
  const pairs: [number, number][] = [];
  const openAt = new Map<string, number>();
  for (const piece of view.piecesIn(inView.start, inView.end)) {
    const plain = view.text.slice(piece.viewStart, piece.viewEnd);
    if (plain.length !== 1 || isApostropheAt(view.text, piece.viewStart)) continue;
    const offset = piece.viewStart - inView.start;
    const opening = openAt.get(plain);
    if (OPENING.test(view.sourceOf(piece))) openAt.set(plain, offset);
    if (CLOSING.test(view.sourceOf(piece)) && opening !== undefined) {
      pairs.push([opening, offset]);
      openAt.delete(plain);
    }
  }
  return pairs;
}

/** Where the mark at `offset` next stands on its line, in the given direction. */
function partnerOf(text: string, offset: number, direction: 1 | -1): number | undefined {
  const reach =
    direction === 1
      ? lineFrom(text, offset + 1, MAX_QUOTATION_LENGTH)
      : lineBefore(text, offset, MAX_QUOTATION_LENGTH);
  for (let distance = 1; distance <= reach.length; distance++) {
    const at = offset + direction * distance;
    if (text[at] === text[offset] && !isApostropheAt(text, at)) return at;
  }
  return undefined;
}

/** Where an edit keeps one mark of a pair, it keeps the other too: “a” must not become “a b". */
export function withQuotesPaired(
  match: FoldedMatch,
  runs: Run[],
  kept: readonly KeptPiece[],
  replacement: string,
): Run[] {
  // An edit that respells a mark of oldText knows which marks it wants.
  if (match.folded.changed.size > 0) return runs;
  const writtenAt = new Map(
    kept.map((one) => [one.piece.viewStart - match.inView.start, one.writtenAt]),
  );
  const paired = [...runs];
  const keep = (before: number, after: number | undefined): void => {
    if (after === undefined) return;
    const isAdded = !paired.some((run) => run.after <= after && after < run.after + run.length);
    if (isAdded) paired.push({ before, after, length: 1 });
  };
  for (const [opening, closing] of pairsIn(match)) {
    const [openingAt, closingAt] = [writtenAt.get(opening), writtenAt.get(closing)];
    if (closingAt === undefined && openingAt !== undefined) {
      keep(closing, partnerOf(replacement, openingAt, 1));
    } else if (openingAt === undefined && closingAt !== undefined) {
      keep(opening, partnerOf(replacement, closingAt, -1));
    }
  }
  return paired.sort((one, other) => one.after - other.after);
}
