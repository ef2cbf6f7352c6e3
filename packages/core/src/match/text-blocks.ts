import type { LineRange } from "../contract/edit.js";
import { Passage } from "../search/passage.js";
import { PieceFinder } from "../search/piece-finder.js";
import { reachBack, reachForward } from "../search/reach.js";
import { countLineBreaks } from "../text/line-counting.js";
import { RunningTotals } from "../text/running-totals.js";
import { applySplices, type Splice } from "../text/splices.js";
import type { Work } from "../text/work.js";

const BLOCK_LENGTH = 4_096;
const ALL_LINES: LineRange = [1, Infinity];

/** A run of whole lines. It ends in LF, unless it ends the text. */
class TextBlock {
  /** Its position among the blocks, or -1 once it has been replaced. */
  index = -1;
  #text: string;
  #lineBreaks: number | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  get text(): string {
    return this.#text;
  }

  set text(text: string) {
    this.#text = text;
    this.#lineBreaks = undefined;
  }

  get lineBreaks(): number {
    this.#lineBreaks ??= countLineBreaks(this.#text);
    return this.#lineBreaks;
  }
}

/**
 * A text cut into blocks, for a batch of edits. JavaScript copies a whole edited string before it
 * can search it again, at the price of several scans; here an edit copies only its own block.
 */
export class TextBlocks {
  readonly #blockLength: number;
  readonly #blocks: TextBlock[];
  readonly #offsets: RunningTotals<TextBlock>;
  readonly #lineBreaks: RunningTotals<TextBlock>;
  #finder: PieceFinder | undefined;
  /** For each indexed piece, the blocks that hold it, and perhaps some that once did. */
  #holders = new Map<string, Set<TextBlock>>();

  constructor(text: string, blockLength = BLOCK_LENGTH) {
    this.#blockLength = blockLength;
    this.#blocks = this.#cut(text);
    this.#offsets = new RunningTotals(this.#blocks, (block) => block.text.length);
    this.#lineBreaks = new RunningTotals(this.#blocks, (block) => block.lineBreaks);
    this.#renumberFrom(0);
  }

  /** Finds all of `pieces` in one pass, so that none needs a scan of its own later. */
  *index(pieces: ReadonlySet<string>): Work<void> {
    this.#finder = new PieceFinder(pieces);
    this.#holders = new Map([...pieces].map((piece) => [piece, new Set()]));
    for (const block of this.#blocks) {
      this.#record(block, block.text);
      yield;
    }
  }

  isIndexed(piece: string): boolean {
    return this.#holders.has(piece);
  }

  /** The text from a little above `line` to its end, a block at a time. */
  *passagesFrom(line: number): Generator<Passage> {
    for (let index = this.#indexOfLine(line - 1); index < this.#blocks.length; index++) {
      yield this.#passage(index, index + 1);
    }
  }

  /**
   * Yields disjoint passages that together hold every possible match: one that starts in `lines`,
   * spans at most `reach` non-blank lines, and contains all the one-line `pieces`. They are valid
   * until the next splice.
   */
  *passagesAround(pieces: readonly string[], reach: number, lines?: LineRange): Generator<Passage> {
    let first = 0;
    let end = 0;
    for (const { index } of this.#blocksHolding(pieces, lines, reach)) {
      const from = this.#indexAbove(index, reach, end);
      if (from > end) {
        if (end > first) yield this.#passage(first, end);
        first = from;
      }
      end = Math.max(end, this.#indexBelow(Math.max(index, end - 2), reach) + 1);
    }
    if (end > first) yield this.#passage(first, end);
  }

  splice(splices: readonly Splice[]): void {
    const first = this.#offsets.indexAt(splices[0]?.start ?? 0);
    // A splice that ends with its block may have taken the LF, so the next block counts as touched.
    const last = this.#offsets.indexAt(splices.at(-1)?.end ?? 0);
    const offset = this.#offsets.before(first);
    const local = splices.map(({ start, end, text }) => {
      return { start: start - offset, end: end - offset, text };
    });
    const touched = this.#blocks.slice(first, last + 1);
    const before = touched.map((block) => block.text).join("");
    const after = applySplices(before, local);
    this.#offsets.forgetFrom(first);
    this.#lineBreaks.forgetFrom(first);

    const [only] = touched;
    if (!only || touched.length > 1 || after === "" || after.length > 2 * this.#blockLength) {
      this.#replace(first, touched.length, this.#cut(after));
      return;
    }
    only.text = after;
    const changedEnd = (local.at(-1)?.end ?? 0) + after.length - before.length;
    const linesStart = after.lastIndexOf("\n", (local[0]?.start ?? 0) - 1) + 1;
    const linesEnd = after.indexOf("\n", changedEnd) + 1 || after.length;
    this.#record(only, after.slice(linesStart, linesEnd));
  }

  #replace(first: number, count: number, added: readonly TextBlock[]): void {
    const removed = this.#blocks.splice(first);
    for (const block of removed.slice(0, count)) block.index = -1;
    for (const block of [...added, ...removed.slice(count)]) this.#blocks.push(block);
    if (this.#blocks.length === 0) this.#blocks.push(new TextBlock(""));
    this.#renumberFrom(first);
    for (const block of added) this.#record(block, block.text);
  }

  #renumberFrom(first: number): void {
    for (let index = first; index < this.#blocks.length; index++) {
      const block = this.#blocks[index];
      if (block) block.index = index;
    }
  }

  #record(block: TextBlock, text: string): void {
    for (const piece of this.#finder?.piecesIn(text) ?? []) this.#holders.get(piece)?.add(block);
  }

  /** In order, the blocks from `lines` to `reach` lines below that hold the rarest of `pieces`. */
  #blocksHolding(pieces: readonly string[], lines = ALL_LINES, reach = 0): TextBlock[] {
    const countOf = (piece: string): number => this.#holders.get(piece)?.size ?? Infinity;
    const rarest = pieces.reduce(
      (one, other) => (countOf(other) < countOf(one) ? other : one),
      pieces[0] ?? "",
    );
    const first = lines[0] === 1 ? 0 : this.#indexOfLine(lines[0]);
    const last =
      lines[1] === Infinity
        ? this.#blocks.length - 1
        : this.#indexBelow(this.#indexOfLine(lines[1]), reach);
    const candidates =
      countOf(rarest) <= last - first
        ? [...(this.#holders.get(rarest) ?? [])].sort((one, other) => one.index - other.index)
        : this.#blocks.slice(first, last + 1);
    return candidates.filter(
      ({ index, text }) => index >= first && index <= last && text.includes(rarest),
    );
  }

  /** The nearest block above that holds `reach` non-blank lines, but none above `floor`. */
  #indexAbove(index: number, reach: number, floor: number): number {
    for (let above = index - 1; above > floor; above--) {
      const text = this.#blocks[above]?.text ?? "";
      if (reachBack(text, text.length, reach) > 0) return above;
    }
    return floor;
  }

  /** The nearest block below that holds `reach` non-blank lines, or else the last. */
  #indexBelow(index: number, reach: number): number {
    const last = this.#blocks.length - 1;
    for (let below = index + 1; below < last; below++) {
      const text = this.#blocks[below]?.text ?? "";
      if (reachForward(text, 0, reach) < text.length) return below;
    }
    return last;
  }

  #indexOfLine(line: number): number {
    return this.#lineBreaks.indexAt(line - 1);
  }

  #firstLineOf(index: number): number {
    return this.#lineBreaks.before(index) + 1;
  }

  #passage(first: number, end: number): Passage {
    const texts = this.#blocks.slice(first, end).map((block) => block.text);
    return new Passage(texts.join(""), this.#offsets.before(first), () => this.#firstLineOf(first));
  }

  #cut(text: string): TextBlock[] {
    const blocks: TextBlock[] = [];
    for (let start = 0; start < text.length; ) {
      const end = text.indexOf("\n", start + this.#blockLength) + 1 || text.length;
      blocks.push(new TextBlock(text.slice(start, end)));
      start = end;
    }
    return blocks;
  }
}
