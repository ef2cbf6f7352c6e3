import type { Location } from "../storage/storage.js";
import { Coverage } from "./coverage.js";

/** The versions that the caller has seen, in a Map that the caller may also fill or save. */
export class Versions {
  readonly coverage: Coverage = new Coverage();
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

  #keysOf({ relative, real, absolute, asGiven }: Location): string[] {
    return [relative ?? real, real, absolute, asGiven];
  }
}
