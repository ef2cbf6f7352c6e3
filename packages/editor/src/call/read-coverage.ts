import type { LineRange } from "@spanedit/core";
import type { Location } from "../storage/storage.js";

interface Unseen {
  readonly version: string;
  readonly ranges: readonly LineRange[];
}

function without([from, to]: LineRange, [seenFrom, seenTo]: LineRange): LineRange[] {
  const above: LineRange = [from, Math.min(to, seenFrom - 1)];
  const below: LineRange = [Math.max(from, seenTo + 1), to];
  return [above, below].filter(([first, last]) => first <= last);
}

/** Which lines of each file the caller's reads have left out. */
export class ReadCoverage {
  readonly #byPath = new Map<string, Unseen>();

  recordRead({ real }: Location, version: string, seen: LineRange, totalLines: number): void {
    const known = this.#byPath.get(real);
    const unseen: readonly LineRange[] =
      known?.version === version ? known.ranges : [[1, totalLines]];
    this.#byPath.set(real, { version, ranges: unseen.flatMap((range) => without(range, seen)) });
  }

  /**
   * Records the caller's own write. A file that it had read in full, or has now written whole,
   * counts as fully seen.
   */
  recordWrite({ real }: Location, version: string, isWrittenWhole: boolean): void {
    const known = this.#byPath.get(real);
    if (known && (isWrittenWhole || known.ranges.length === 0)) {
      this.#byPath.set(real, { version, ranges: [] });
    }
  }

  /** Returns no lines for a file that was never read. */
  unseenLines({ real }: Location): readonly LineRange[] {
    return this.#byPath.get(real)?.ranges ?? [];
  }
}
