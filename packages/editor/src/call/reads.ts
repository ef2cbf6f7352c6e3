// What a caller has seen of each file. It is kept in a Map that the caller may also fill or save.

import type { LineRange } from "@spanedit/core";
import type { Location } from "../storage/storage.js";

/** The placeholder version of a file that a host's undo has changed. It never equals a real version. */
const UNDONE = "undone";

/** Before a file's key, it makes the key of the lines that were not read. No path has two slashes. */
const UNSEEN = "unseen//";

export interface Seen {
  readonly version: string;
  /** The lines that the reads have left out. Later edits may have moved them. */
  readonly unseen: readonly LineRange[];
}

function without([from, to]: LineRange, [seenFrom, seenTo]: LineRange): LineRange[] {
  const above: LineRange = [from, Math.min(to, seenFrom - 1)];
  const below: LineRange = [Math.max(from, seenTo + 1), to];
  return [above, below].filter(([first, last]) => first <= last);
}

function keysOf({ relative, real, absolute, asGiven }: Location): string[] {
  return [relative ?? real, real, absolute, asGiven];
}

function unseenKeyOf({ relative, real }: Location): string {
  return UNSEEN + (relative ?? real);
}

/** An entry that this release cannot read counts as the whole file. */
function unseenLinesIn(entry: string): readonly LineRange[] {
  const { formatVersion, lines } = JSON.parse(entry);
  return formatVersion === 1 ? lines : [[1, Number.MAX_SAFE_INTEGER]];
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
    const entry = this.#byPath.get(unseenKeyOf(location));
    return { version, unseen: entry === undefined ? [] : unseenLinesIn(entry) };
  }

  set(location: Location, { version, unseen }: Seen): void {
    const known = keysOf(location).filter((key) => this.#byPath.has(key));
    for (const key of known.length > 0 ? known : [location.relative ?? location.real])
      this.#byPath.set(key, version);
    if (unseen.length === 0) this.#byPath.delete(unseenKeyOf(location));
    else
      this.#byPath.set(unseenKeyOf(location), JSON.stringify({ formatVersion: 1, lines: unseen }));
  }

  /** Reads of one version add up. */
  add(location: Location, version: string, lines: LineRange, totalLines: number): void {
    const known = this.get(location);
    const unseen: readonly LineRange[] =
      known?.version === version ? known.unseen : [[1, totalLines]];
    this.set(location, { version, unseen: unseen.flatMap((range) => without(range, lines)) });
  }

  delete(location: Location): void {
    for (const key of [...keysOf(location), unseenKeyOf(location)]) this.#byPath.delete(key);
  }

  /** The file counts as stale, whether or not it exists, until it is read. */
  markUndone(location: Location): void {
    this.set(location, { version: UNDONE, unseen: [] });
  }

  isUndone(location: Location): boolean {
    return this.get(location)?.version === UNDONE;
  }
}
