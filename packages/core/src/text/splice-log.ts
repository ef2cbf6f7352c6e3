import type { Range } from "./range.js";
import { countWhile } from "./sorted.js";
import { applySplices, type Span, type Splice, spansOf } from "./splices.js";

function growthOf({ start, end, text }: Splice): number {
  return text.length - (end - start);
}

/**
 * The splices that do to a text what `first` and then `second` do. `second` has the offsets of
 * the text after `first`. Splices that touch are joined.
 */
function composeSplices(first: readonly Splice[], second: readonly Splice[]): Splice[] {
  const composed: Splice[] = [];
  let firstIndex = 0;
  let secondIndex = 0;
  /** How far the splices of `first` that were passed have moved the text. */
  let shift = 0;
  const nextStart = (): number =>
    Math.min(
      (first[firstIndex]?.start ?? Infinity) + shift,
      second[secondIndex]?.start ?? Infinity,
    );

  while (nextStart() < Infinity) {
    // Gather a group of touching splices, in the offsets of the text between the two steps.
    const groupStart = nextStart();
    const start = groupStart - shift;
    const later: Splice[] = [];
    let groupEnd = groupStart;
    let between = "";
    while (nextStart() <= groupEnd) {
      const earlier = first[firstIndex];
      const next = second[secondIndex];
      if (earlier && earlier.start + shift === nextStart()) {
        // A gap before it is original text that a later splice replaces, so padding can stand in
        // for it.
        between = between.padEnd(earlier.start + shift - groupStart) + earlier.text;
        groupEnd = Math.max(groupEnd, groupStart + between.length);
        shift += growthOf(earlier);
        firstIndex++;
      } else if (next) {
        later.push({ ...next, start: next.start - groupStart, end: next.end - groupStart });
        groupEnd = Math.max(groupEnd, next.end);
        secondIndex++;
      }
    }
    composed.push({ start, end: groupEnd - shift, text: applySplices(between, later) });
  }
  return composed;
}

const spansByList = new WeakMap<readonly Splice[], Span[]>();

/**
 * The splices of a series of edits. Composing each edit with all before it would be quadratic, so
 * lists of like length are composed first, as in a merge sort.
 */
export class SpliceLog {
  /** Each list has the offsets of the text after those before it. */
  readonly #lists: (readonly Splice[])[] = [];

  get isEmpty(): boolean {
    return this.#lists.length === 0;
  }

  /** From the first text to the last. */
  get splices(): readonly Splice[] {
    while (this.#lists.length > 1) this.#composeLastTwo();
    return this.#lists[0] ?? [];
  }

  /** Where a range of the last text stood in the first. Undefined if a splice touches it. */
  originOf(range: Range): Range | undefined {
    let { start, end } = range;
    for (const list of this.#lists.toReversed()) {
      const spans = spansByList.get(list) ?? spansOf(list);
      spansByList.set(list, spans);
      const above = spans[countWhile(spans, ({ newStart }) => newStart <= end) - 1];
      if (above && above.newEnd >= start) return undefined;
      const shift = above ? above.end - above.newEnd : 0;
      [start, end] = [start + shift, end + shift];
    }
    return { start, end };
  }

  add(splices: readonly Splice[]): void {
    if (splices.length === 0) return;
    const touch = splices.some(({ end }, index) => end === splices[index + 1]?.start);
    this.#lists.push(touch ? composeSplices([], splices) : splices);
    const lengthAt = (index: number): number => this.#lists.at(index)?.length ?? Infinity;
    while (lengthAt(-2) <= 2 * lengthAt(-1)) this.#composeLastTwo();
  }

  #composeLastTwo(): void {
    const [first = [], second = []] = this.#lists.splice(-2);
    this.#lists.push(composeSplices(first, second));
  }
}
