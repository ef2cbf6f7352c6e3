import { findCommonSubsequence, type Work } from "@spanedit/core/internal";

/** Consecutive lines that are in both texts. The start and the end of a text count as lines. */
interface Run {
  readonly from: number;
  readonly shift: number;
  length: number;
  isUnique?: boolean;
}

export function withEnds(fingerprints: readonly string[]): string[] {
  return ["^", ...fingerprints, "$"];
}

/** Where the lines of the base stand now, as far as that is beyond doubt. */
export class Alignment {
  readonly #base: readonly string[];
  readonly #texts: readonly string[];
  readonly #runs = new Map<number, Run>();
  readonly #fromBelow: ReadonlyMap<number, number>;

  /** Among repeated lines, a comparison from above and one from below pair different ones. */
  static *of(base: readonly string[], current: readonly string[]): Work<Alignment> {
    const fromAbove = (yield* findCommonSubsequence(base, current)) ?? [];
    const reversed = (yield* findCommonSubsequence(base.toReversed(), current.toReversed())) ?? [];
    const fromBelow = reversed.map(
      ([from, to]) => [base.length - 1 - from, current.length - 1 - to] as const,
    );
    return new Alignment(base, current, new Map(fromAbove), new Map(fromBelow));
  }

  private constructor(
    base: readonly string[],
    current: readonly string[],
    fromAbove: ReadonlyMap<number, number>,
    fromBelow: ReadonlyMap<number, number>,
  ) {
    this.#base = base;
    this.#texts = [base, current].map((lines) => ` ${lines.join(" ")} `);
    this.#fromBelow = fromBelow;
    for (const [from, to] of fromAbove) {
      const above = this.#runs.get(from - 1);
      const run = above?.shift === to - from ? above : { from, shift: to - from, length: 0 };
      run.length++;
      this.#runs.set(from, run);
    }
  }

  /** Whether the line stands at this distance in either comparison. */
  mayStandAt(index: number, shift: number): boolean {
    return this.#runs.get(index)?.shift === shift || this.#fromBelow.get(index) === index + shift;
  }

  isGone(index: number): boolean {
    return !this.#runs.has(index) && !this.#fromBelow.has(index);
  }

  /** How far these lines have moved, if they are part of a run that stands once in each text. */
  shiftOf(first: number, count: number): number | undefined {
    const run = this.#runs.get(first);
    if (!run || first + count > run.from + run.length) return undefined;
    for (let index = first; index < first + count; index++) {
      if (this.#fromBelow.get(index) !== index + run.shift) return undefined;
    }
    run.isUnique ??= this.#standsOnce(run);
    return run.isUnique ? run.shift : undefined;
  }

  #standsOnce({ from, length }: Run): boolean {
    const sought = ` ${this.#base.slice(from, from + length).join(" ")} `;
    return this.#texts.every((text) => !text.includes(sought, text.indexOf(sought) + 1));
  }
}
