/** The sums of a measure over the first items of a list. They are worked out when first needed. */
export class RunningTotals<Item> {
  readonly #items: readonly Item[];
  readonly #measure: (item: Item) => number;
  readonly #totals: number[] = [0];
  #knownCount = 0;

  /**
   * `items` may change later, as long as `forgetFrom` is called with the first index that changed.
   */
  constructor(items: readonly Item[], measure: (item: Item) => number) {
    this.#items = items;
    this.#measure = measure;
  }

  forgetFrom(index: number): void {
    this.#knownCount = Math.min(this.#knownCount, index);
  }

  /** The sum over the items before `index`. */
  before(index: number): number {
    while (this.#knownCount < index) this.#extend();
    return this.#totals[index] ?? 0;
  }

  /** The last item that has at most `total` before it. */
  indexAt(total: number): number {
    const last = this.#items.length - 1;
    while (this.#knownCount < last && this.before(this.#knownCount) <= total) this.#extend();
    let low = 0;
    let high = Math.min(this.#knownCount, last);
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.before(middle) <= total) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  #extend(): void {
    const index = this.#knownCount++;
    const item = this.#items[index];
    this.#totals[index + 1] = (this.#totals[index] ?? 0) + (item ? this.#measure(item) : 0);
  }
}
