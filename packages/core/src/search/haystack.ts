import type { Range } from "../text/range.js";
import { scannerFor } from "./rare-start.js";
import { reachBack, reachForward } from "./reach.js";

/** Running the stack on a window has a fixed cost, so windows this close are joined. */
const JOIN_DISTANCE = 256;

/** In a long line, hits closer than this to the one before are not listed. */
export const HIT_SPACING: number = 256;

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

  /** The first hit on each line of a short, one-line `piece`, and further ones in a long line. */
  hitsOf(piece: string): readonly number[] {
    const known = this.#hits.get(piece);
    if (known) return known;
    const hits: number[] = [];
    const scanFrom = scannerFor(this.text, piece);
    let at = scanFrom(0);
    let lineEnd = -1;
    while (at !== -1) {
      hits.push(at);
      if (lineEnd <= at) lineEnd = this.text.indexOf("\n", at) + 1 || Infinity;
      const from = Math.min(lineEnd, at + HIT_SPACING);
      at = from < this.text.length ? scanFrom(from) : -1;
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
