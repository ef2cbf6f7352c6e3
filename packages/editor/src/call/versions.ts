import type { Location } from "../storage/storage.js";
import { ReadCoverage } from "./read-coverage.js";

/**
 * The placeholder version of a file that a host's undo has changed. It never equals a real version.
 */
const UNDONE = "undone";
const MAX_COMMITTED_PLANS = 10_000;

/** The versions that the caller has seen, in a Map that the caller may also fill or save. */
export class Versions {
  readonly coverage: ReadCoverage = new ReadCoverage();
  readonly #byPath: Map<string, string>;
  readonly #committedPlans = new Set<string>();

  constructor(byPath: Map<string, string>) {
    this.#byPath = byPath;
  }

  get(location: Location): string | undefined {
    const key = this.#keysOf(location).find((candidate) => this.#byPath.has(candidate));
    return key === undefined ? undefined : this.#byPath.get(key);
  }

  set(location: Location, version: string): void {
    for (const key of this.#keysOf(location)) {
      if (this.#byPath.has(key)) this.#byPath.set(key, version);
    }
    if (this.get(location) === undefined) {
      this.#byPath.set(location.relative ?? location.real, version);
    }
  }

  delete(location: Location): void {
    for (const key of this.#keysOf(location)) this.#byPath.delete(key);
  }

  /** The file counts as stale, whether or not it exists, until it is read. */
  markUndone(location: Location): void {
    this.set(location, UNDONE);
  }

  isUndone(location: Location): boolean {
    return this.get(location) === UNDONE;
  }

  markCommitted(planId: string): void {
    this.#committedPlans.add(planId);
    const [oldest = ""] = this.#committedPlans;
    if (this.#committedPlans.size > MAX_COMMITTED_PLANS) this.#committedPlans.delete(oldest);
  }

  wasCommitted(planId: string): boolean {
    return this.#committedPlans.has(planId);
  }

  #keysOf({ relative, real, absolute, asGiven }: Location): string[] {
    return [relative ?? real, real, absolute, asGiven];
  }
}
