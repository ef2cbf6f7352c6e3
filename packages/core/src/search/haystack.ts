import { BYTE_ORDER_MARK } from "../lines.js";

export interface Range {
  readonly start: number;
  readonly end: number;
}

const VISIBLE = /\S/g;
/** Running the stack on a window has a fixed cost, so windows this close are joined. */
const JOIN_DISTANCE = 256;

// Windows are cut after LF only. Not cutting at a lone CR makes them wider, which is always safe.

/** The offset after `count` more non-blank lines from `from`, or the text's end. */
export function reachForward(text: string, from: number, count: number): number {
  let offset = from;
  for (let passed = 0; passed < count; passed++) {
    VISIBLE.lastIndex = offset;
    const lineBreak = VISIBLE.test(text) ? text.indexOf("\n", VISIBLE.lastIndex) : -1;
    if (lineBreak === -1) return text.length;
    offset = lineBreak + 1;
  }
  return offset;
}

/** The start of the `count`th non-blank line back from `from`, but not before `floor`. */
export function reachBack(text: string, from: number, count: number, floor = 0): number {
  let offset = from;
  let passed = 0;
  // A window that began with U+FEFF would pass it off as the file's byte order mark.
  while (offset > floor && (passed < count || text[offset] === BYTE_ORDER_MARK)) {
    const lineStart = offset < 2 ? 0 : text.lastIndexOf("\n", offset - 2) + 1;
    if (text.slice(lineStart, offset).trim() !== "") passed++;
    offset = lineStart;
  }
  return Math.max(offset, floor);
}

/** A text that remembers where pieces were found, so that none is scanned for twice. */
export class Haystack {
  readonly text: string;
  readonly #hits = new Map<string, number[]>();

  constructor(text: string) {
    this.text = text;
  }

  /** The pieces whose hits are known already. */
  get scanned(): string[] {
    return [...this.#hits.keys()];
  }

  /** The first hit on each line of a short, one-line `piece`. */
  hitsOf(piece: string): readonly number[] {
    const known = this.#hits.get(piece);
    if (known) return known;
    const hits: number[] = [];
    let at = this.text.indexOf(piece);
    while (at !== -1) {
      hits.push(at);
      const lineBreak = this.text.indexOf("\n", at + piece.length);
      at = lineBreak === -1 ? -1 : this.text.indexOf(piece, lineBreak);
    }
    this.#hits.set(piece, hits);
    return hits;
  }

  /** Disjoint runs of whole lines that hold `reach` non-blank lines around each hit of `piece`. */
  *windowsAround(piece: string, reach: number): Generator<Range> {
    let window: Range | undefined;
    let coveredUntil = 0;
    for (const hit of this.hitsOf(piece)) {
      // Reaching twice as far covers the next hits too, which keeps dense hits linear.
      if (hit < coveredUntil) continue;
      coveredUntil = reachForward(this.text, hit, reach);
      const end = reachForward(this.text, coveredUntil, reach);
      const start = reachBack(this.text, hit, reach + 1, window?.end ?? 0);
      if (window && start - window.end < JOIN_DISTANCE) {
        window = { start: window.start, end };
        continue;
      }
      if (window) yield window;
      window = { start, end };
    }
    if (window) yield window;
  }
}
