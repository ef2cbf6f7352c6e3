import type { Strategy } from "../contract/strategy.js";
import { everyMatchOf } from "../text/patterns.js";

const LINE_BREAKS = /[\r\n]+/;
const MAX_ANCHOR_LENGTH = 120;
/** Scanning for a piece this long is about as fast as for any longer one. */
const AMPLE_LENGTH = 32;
/**
 * Nearly all edits match within this many strategies, so later strategies may not shorten the
 * anchor for these.
 */
const COMMON_DEPTH = 5;
const MAX_ALTERNATIVES = 8;
/** A shorter piece stands nearly everywhere. */
const MIN_ALTERNATIVE_LENGTH = 4;

/** A literal piece of oldText that every match holds. */
export interface Anchor {
  readonly text: string;
  /** How many strategies, from the top of the stack, it holds for. */
  readonly depth: number;
}

/** Marks in `isLoose` each offset of `oldText` that `loose` matches. */
function markLoose(isLoose: Uint8Array, oldText: string, loose: RegExp): void {
  const pattern = everyMatchOf(loose);
  pattern.lastIndex = 0;
  for (let match = pattern.exec(oldText); match; match = pattern.exec(oldText)) {
    isLoose.fill(1, match.index, pattern.lastIndex);
    if (match[0] === "") {
      pattern.lastIndex += (oldText.codePointAt(match.index) ?? 0) > 0xffff ? 2 : 1;
    }
  }
}

/**
 * Pieces are trimmed, because what one strategy folds away can expose whitespace that another
 * ignores.
 */
function* piecesOf(oldText: string, isLoose: Uint8Array): Generator<string> {
  for (let start = isLoose.indexOf(0); start !== -1; ) {
    const next = isLoose.indexOf(1, start);
    const end = next === -1 ? oldText.length : next;
    yield oldText.slice(start, end).trim().slice(0, MAX_ANCHOR_LENGTH);
    start = isLoose.indexOf(0, end);
  }
}

function longestPiece(oldText: string, isLoose: Uint8Array): string {
  let longest = "";
  for (const piece of piecesOf(oldText, isLoose)) {
    if (piece.length > longest.length) longest = piece;
    if (longest.length === MAX_ANCHOR_LENGTH) break;
  }
  return longest;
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
  const isLoose = new Uint8Array(oldText.length);
  markLoose(isLoose, oldText, LINE_BREAKS);
  let chosen: Anchor | undefined;
  let shortestAcceptable = 1;
  for (const [index, { loose }] of strategies.entries()) {
    if (!loose || (depth <= COMMON_DEPTH && index >= COMMON_DEPTH)) break;
    markLoose(isLoose, oldText, loose);
    if (index + 1 < depth) continue;
    const piece = longestPiece(oldText, isLoose);
    if (piece.length < shortestAcceptable) break;
    if (!chosen) shortestAcceptable = Math.min(AMPLE_LENGTH, Math.ceil(piece.length / 2));
    chosen = { text: piece, depth: index + 1 };
  }
  return chosen;
}

/** The anchor's text, and other pieces that every match holds too. One of them may be rarer. */
export function alternativesTo(
  anchor: Anchor,
  oldText: string,
  strategies: readonly Strategy[],
): string[] {
  const isLoose = new Uint8Array(oldText.length);
  markLoose(isLoose, oldText, LINE_BREAKS);
  for (const { loose } of strategies.slice(0, anchor.depth)) {
    if (loose) markLoose(isLoose, oldText, loose);
  }
  const others = [...piecesOf(oldText, isLoose)]
    .filter((piece) => piece.length >= MIN_ALTERNATIVE_LENGTH)
    .sort((one, other) => other.length - one.length);
  return [...new Set([anchor.text, ...others])].slice(0, MAX_ALTERNATIVES);
}

/** The anchors of an oldText, each for more strategies than the one before. */
export function* anchorsOf(oldText: string, strategies: readonly Strategy[]): Generator<Anchor> {
  let anchor = chooseAnchor(oldText, strategies, 1);
  while (anchor) {
    yield anchor;
    anchor = chooseAnchor(oldText, strategies, anchor.depth + 1);
  }
}
