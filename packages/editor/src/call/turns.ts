// Calls that write the same file land in the order in which they were made. Others run side by side.

import { checkPath } from "../input/paths.js";
import type { Storage } from "../storage/storage.js";
import { forEachAtOnce } from "../support/parallel.js";
import type { Location } from "../types/location.js";
import type { Seen } from "./reads.js";

/** The real paths that a call may change. Undefined stands for any. */
type Paths = ReadonlySet<string> | undefined;

/** One writing call, from when it is made until it has written or failed. */
export class Turn {
  /** What its caller had seen of the files that have been read since it was made, by real path. */
  readonly seenBefore = new Map<string, Seen | undefined>();
  /** The real paths that earlier calls have written since it was made. */
  readonly overtakenAt = new Set<string>();
  readonly ended: Promise<void>;
  end: () => void = () => undefined;
  readonly #findPaths: () => Promise<Paths>;
  #paths: Promise<Paths> | undefined;

  constructor(findPaths: () => Promise<Paths>) {
    this.#findPaths = findPaths;
    this.ended = new Promise((resolve) => {
      this.end = resolve;
    });
  }

  /** A call that is alone never needs them, so they are found on demand. */
  paths(): Promise<Paths> {
    this.#paths ??= this.#findPaths();
    return this.#paths;
  }

  async overlaps(other: Turn): Promise<boolean> {
    const [own, others] = [await this.paths(), await other.paths()];
    return !own || !others || [...own].some((path) => others.has(path));
  }
}

export class Turns {
  readonly #underWay = new Set<Turn>();
  #waitedFor = new Set<Turn>();

  /** Takes a place at once, and resolves when the earlier calls on the same files have ended. */
  async take(turn: Turn): Promise<void> {
    const earlier = [...this.#waitedFor];
    for (const turns of [this.#underWay, this.#waitedFor]) {
      turns.add(turn);
      void turn.ended.then(() => turns.delete(turn));
    }
    for (const other of earlier) if (await turn.overlaps(other)) await other.ended;
  }

  /** Resolves when the calls that are under way have ended, but for those that wait for a person. */
  async settled(): Promise<void> {
    await Promise.all([...this.#waitedFor].map(({ ended }) => ended));
  }

  noteChange({ real }: Location): void {
    for (const { overtakenAt } of this.#underWay) overtakenAt.add(real);
  }

  /** Calls that are made from now on do not wait for those that are under way. */
  letLaterCallsPass(): void {
    this.#waitedFor = new Set();
  }

  /** A call that was made before a read had ended cannot rest on what that read shows. */
  noteRead({ real }: Location, seenSoFar: Seen | undefined): void {
    for (const { seenBefore } of this.#underWay)
      if (!seenBefore.has(real)) seenBefore.set(real, seenSoFar);
  }

  /** The calls that wait may build on their caller's own write, as far as it had seen the file. */
  noteWrite({ real }: Location, version: string): void {
    for (const { seenBefore } of this.#underWay) {
      const seen = seenBefore.get(real);
      if (seen) seenBefore.set(real, { ...seen, version });
    }
  }
}

/** The well-formed paths among changes that have not been checked yet, and so may be anything. */
export function pathsNamedIn(changes: unknown): Set<string> {
  const all: Record<string, unknown>[] = [changes].flat().map(Object);
  const named = all.flatMap(({ path, to, renameTo, copyOf, moveTo, copyTo }) => [
    path,
    to,
    renameTo,
    copyOf,
    Object(moveTo).path,
    Object(copyTo).path,
  ]);
  return new Set(
    [...new Set(named)].filter((path) => typeof path === "string" && !checkPath("path", path)),
  );
}

export async function pathsOf(storage: Storage, changes: unknown): Promise<Paths> {
  if ([changes].flat().some((change) => Object(change).paths !== undefined)) return undefined;
  const reals = new Set<string>();
  await forEachAtOnce(pathsNamedIn(changes), storage.width, async (path) => {
    const location = await storage.locate(path).catch(() => undefined);
    if (location) reals.add(location.real);
  });
  return reals;
}
