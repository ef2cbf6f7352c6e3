import { countLineBreaks } from "../line-numbers.js";
import type { Strategy } from "../strategy.js";

const MAX_ANCHOR_LENGTH = 120;
/** Scanning for a piece this long is about as fast as for any longer one. */
const AMPLE_LENGTH = 32;

/** A literal piece of oldText that every match holds. */
export interface Anchor {
  readonly text: string;
  /** How many strategies, from the top of the stack, it holds for. */
  readonly depth: number;
}

export function everyMatchOf(pattern: RegExp): RegExp {
  return new RegExp(pattern.source, `${pattern.flags.replace(/[gy]/g, "")}g`);
}

/** How many non-blank lines a match may reach to either side of its anchor, with some to spare. */
export function reachOf(oldText: string): number {
  return countLineBreaks(oldText) + 2;
}

/** Turns what `loose` matches in `oldText` into line breaks in `masked`, which is as long. */
function maskLoose(masked: string, oldText: string, loose: RegExp): string {
  let result = "";
  let offset = 0;
  for (const match of oldText.matchAll(everyMatchOf(loose))) {
    result += masked.slice(offset, match.index) + "\n".repeat(match[0].length);
    offset = match.index + match[0].length;
  }
  return result + masked.slice(offset);
}

/** Pieces are trimmed: what one strategy folds away can bare whitespace that another ignores. */
function longestPiece(masked: string): string {
  let longest = "";
  for (const line of masked.split(/[\r\n]+/)) {
    const piece = line.trim();
    if (piece.length > longest.length) longest = piece;
  }
  return longest.slice(0, MAX_ANCHOR_LENGTH);
}

/**
 * Chooses an anchor that holds for at least the first `depth` strategies. It takes one that holds
 * for later strategies too while that costs little length, so that one scan serves them all.
 */
export function chooseAnchor(
  oldText: string,
  strategies: readonly Strategy[],
  depth: number,
): Anchor | undefined {
  let masked = oldText;
  let chosen: Anchor | undefined;
  let shortestAcceptable = 1;
  for (const [index, { loose }] of strategies.entries()) {
    if (!loose) break;
    masked = maskLoose(masked, oldText, loose);
    if (index + 1 < depth) continue;
    const piece = longestPiece(masked);
    if (piece.length < shortestAcceptable) break;
    if (!chosen) shortestAcceptable = Math.min(AMPLE_LENGTH, Math.ceil(piece.length / 2));
    chosen = { text: piece, depth: index + 1 };
  }
  return chosen;
}
