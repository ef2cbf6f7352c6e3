// What a caller has seen of each file. It is kept in a Map that the caller may also fill or save.

import type { LineRange } from "@spanedit/core";
import { joined, type LineChanges, without } from "../text/line-ranges.js";
import type { Location } from "../types/location.js";

/** The placeholder version of a file that a host's undo has changed. It never equals a real version. */
const UNDONE = "undone";

/** Before a file's key, it makes the key of the lines that were not read. No path has two slashes. */
const UNSEEN = "unseen//";

export interface Seen {
  readonly version: string;
  /** The lines that the reads have left out. */
  readonly unseen: readonly LineRange[];
  /** Those of them that somebody else has changed since an earlier read. */
  readonly changed: readonly LineRange[];
}

/** The same lines in a text that has changed. Its new lines count as seen. */
export function carried({ unseen, changed }: Seen, version: string, changes: LineChanges): Seen {
  return { version, unseen: changes.carry(unseen), changed: changes.carry(changed) };
}

function keysOf({ relative, real, absolute, asGiven }: Location): string[] {
  return [relative ?? real, real, absolute, asGiven];
}

function unseenKeyOf({ relative, real }: Location): string {
  return UNSEEN + (relative ?? real);
}

/** An entry that this release cannot read counts as the whole file. */
function unseenLinesIn(entry: string | undefined): Omit<Seen, "version"> {
  if (entry === undefined) return { unseen: [], changed: [] };
  const { formatVersion, lines, changed } = JSON.parse(entry);
  return formatVersion === 1
    ? { unseen: lines, changed }
    : { unseen: [[1, Number.MAX_SAFE_INTEGER]], changed: [] };
}

export class Reads {
  readonly #byPath: Map<string, string>;

  constructor(byPath: Map<string, string>) {
    this.#byPath = byPath;
  }

  get(location: Location): Seen | undefined {
    const version = keysOf(location)
      .map((key) => this.#byPath.get(key))
      .find((one) => one !== undefined);
    if (version === undefined) return undefined;
    return { version, ...unseenLinesIn(this.#byPath.get(unseenKeyOf(location))) };
  }

  set(location: Location, { version, unseen, changed }: Seen): void {
    const known = keysOf(location).filter((key) => this.#byPath.has(key));
    for (const key of known.length > 0 ? known : [location.relative ?? location.real])
      this.#byPath.set(key, version);
    if (unseen.length === 0) this.#byPath.delete(unseenKeyOf(location));
    else
      this.#byPath.set(
        unseenKeyOf(location),
        JSON.stringify({ formatVersion: 1, lines: unseen, changed }),
      );
  }

  /** Reads add up. `changes` lead from the version that was read before to this one, if they are known. */
  add(
    location: Location,
    version: string,
    lines: LineRange,
    totalLines: number,
    changes?: LineChanges,
  ): void {
    const known = this.get(location);
    const all: LineRange = [1, totalLines];
    let before: Omit<Seen, "version"> = { unseen: [all], changed: known ? [all] : [] };
    if (known?.version === version) before = known;
    else if (known && changes) {
      const { unseen, changed } = carried(known, version, changes);
      const news = changes.changed.map(
        ([first, last]): LineRange => [Math.min(first, totalLines), Math.min(last, totalLines)],
      );
      before = { unseen: [...unseen, ...news], changed: [...changed, ...news] };
    }
    const left = (ranges: readonly LineRange[]): LineRange[] => joined(without(ranges, lines));
    this.set(location, { version, unseen: left(before.unseen), changed: left(before.changed) });
  }

  delete(location: Location): void {
    for (const key of [...keysOf(location), unseenKeyOf(location)]) this.#byPath.delete(key);
  }

  /** The file counts as stale, whether or not it exists, until it is read. */
  markUndone(location: Location): void {
    this.set(location, { version: UNDONE, unseen: [], changed: [] });
  }

  isUndone(location: Location): boolean {
    return this.get(location)?.version === UNDONE;
  }
}
