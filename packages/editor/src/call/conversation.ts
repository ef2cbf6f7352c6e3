import type { Location } from "../storage/storage.js";
import type { Listener } from "../types/listener.js";
import type { EditorOptions } from "../types/options.js";
import { ReadCoverage } from "./read-coverage.js";
import { RefusedCalls } from "./refused-calls.js";

/**
 * The placeholder version of a file that a host's undo has changed. It never equals a real version.
 */
const UNDONE = "undone";
const MAX_COMMITTED_PLANS = 10_000;

/** The versions that the caller has seen, in a Map that the caller may also fill or save. */
class Versions {
  readonly #byPath: Map<string, string>;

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

  #keysOf({ relative, real, absolute, asGiven }: Location): string[] {
    return [relative ?? real, real, absolute, asGiven];
  }
}

/**
 * What an editor's caller has read, planned and been refused. Its members serve spanedit's own
 * tools, and are no promise.
 */
export class Conversation {
  readonly versions: Versions;
  readonly coverage: ReadCoverage = new ReadCoverage();
  readonly refusedCalls: RefusedCalls = new RefusedCalls();
  readonly #committedPlans = new Set<string>();
  readonly #listeners: readonly Listener[];

  constructor({
    versions = new Map(),
    listeners = [],
  }: Pick<EditorOptions, "versions" | "listeners">) {
    this.versions = new Versions(versions);
    this.#listeners = listeners;
  }

  markCommitted(planId: string): void {
    this.#committedPlans.add(planId);
    const [oldest = ""] = this.#committedPlans;
    if (this.#committedPlans.size > MAX_COMMITTED_PLANS) this.#committedPlans.delete(oldest);
  }

  /** A listener may remember a plan from before the conversation was resumed. */
  hasCommitted(planId: string): boolean {
    const remembersIt = (listener: Listener): boolean => Boolean(listener.hasCommitted?.(planId));
    return this.#committedPlans.has(planId) || this.#listeners.some(remembersIt);
  }
}
