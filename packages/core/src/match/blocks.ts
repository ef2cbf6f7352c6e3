import { Passage } from "../search/passage.js";
import { reachBack, reachForward } from "../search/reach.js";
import { countLineBreaks } from "../text/line-counting.js";
import { applySplices, type Splice } from "../text/splices.js";
import { GramFilter } from "./gram-filter.js";

const BLOCK_LENGTH = 16_384;
/** Building a block's filter costs about as much as scanning the block this often. */
const SCANS_BEFORE_FILTER = 16;

/** Whole lines, with what has been learned about them. */
class Block {
  readonly text: string;
  #scans = 0;
  #filter: GramFilter | undefined;
  #lineBreaks: number | undefined;

  constructor(text: string) {
    this.text = text;
  }

  get lineBreaks(): number {
    this.#lineBreaks ??= countLineBreaks(this.text);
    return this.#lineBreaks;
  }

  holds(piece: string): boolean {
    if (++this.#scans > SCANS_BEFORE_FILTER) this.#filter ??= new GramFilter(this.text);
    return this.#filter?.mayHold(piece) !== false && this.text.includes(piece);
  }
}

/**
 * A text cut into blocks, for a batch of edits. JavaScript copies a whole edited string before it
 * can search it again, at the price of several scans; here an edit copies only its own block.
 */
export class Blocks {
  readonly #blockLength: number;
  #blocks: Block[];

  constructor(text: string, blockLength = BLOCK_LENGTH) {
    this.#blockLength = blockLength;
    this.#blocks = this.#cut(text);
  }

  /** Disjoint passages that hold `reach` non-blank lines around every hit of a one-line `piece`. */
  *passagesAround(piece: string, reach: number): Generator<Passage> {
    let first = 0;
    let end = 0;
    for (const [index, block] of this.#blocks.entries()) {
      if (!block.holds(piece)) continue;
      let from = Math.max(0, index - 1);
      while (from > end && !this.#isAmpleAbove(from, reach)) from--;
      if (from > end) {
        if (end > first) yield this.#passage(first, end);
        first = from;
      }
      end = Math.max(end, index + 2);
      while (end < this.#blocks.length && !this.#isAmpleBelow(end - 1, reach)) end++;
    }
    if (end > first) yield this.#passage(first, end);
  }

  splice(splices: readonly Splice[]): void {
    const from = splices[0]?.start ?? 0;
    const to = splices.at(-1)?.end ?? 0;
    const above: Block[] = [];
    const below: Block[] = [];
    let touched = "";
    let touchedOffset = 0;
    let offset = 0;
    for (const block of this.#blocks) {
      const blockEnd = offset + block.text.length;
      if (blockEnd < from) {
        above.push(block);
        touchedOffset = blockEnd;
      } else if (offset > to) {
        below.push(block);
      } else {
        touched += block.text;
      }
      offset = blockEnd;
    }
    const local = splices.map(({ start, end, text }) => {
      return { start: start - touchedOffset, end: end - touchedOffset, text };
    });
    this.#blocks = above.concat(this.#cut(applySplices(touched, local)), below);
  }

  #isAmpleAbove(index: number, reach: number): boolean {
    const text = this.#blocks[index]?.text ?? "";
    return reachBack(text, text.length, reach) > 0;
  }

  #isAmpleBelow(index: number, reach: number): boolean {
    const text = this.#blocks[index]?.text ?? "";
    return reachForward(text, 0, reach) < text.length;
  }

  #passage(first: number, end: number): Passage {
    const above = this.#blocks.slice(0, first);
    const text = this.#blocks.slice(first, end).map((block) => block.text);
    const offset = above.reduce((sum, block) => sum + block.text.length, 0);
    const firstLine = (): number => above.reduce((sum, block) => sum + block.lineBreaks, 1);
    return new Passage(text.join(""), offset, firstLine);
  }

  #cut(text: string): Block[] {
    const blocks: Block[] = [];
    for (let start = 0; start < text.length; ) {
      const end = text.indexOf("\n", start + this.#blockLength) + 1 || text.length;
      blocks.push(new Block(text.slice(start, end)));
      start = end;
    }
    return blocks;
  }
}
