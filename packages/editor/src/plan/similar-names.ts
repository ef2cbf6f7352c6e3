// Models add or drop spaces in names, most of all between scripts. A new file would then start a
// second folder beside the one that was meant.

import type { Doubt } from "@spanedit/spans/internal";
import type { Call } from "../call/call.js";
import type { Location } from "../types/location.js";

function withoutSpaces(name: string): string {
  return name.normalize().replace(/[\s\p{Cf}]/gu, "");
}

/** Compares a batch's new paths with the names that exist. It lists each folder once. */
export class SimilarNames {
  readonly #call: Call;
  /** For each folder, its names by their spelling without spaces. */
  readonly #folders = new Map<string, Map<string, string[]>>();

  constructor(call: Call) {
    this.#call = call;
  }

  /** `source` is a file that moves to the new path, and so may be meant to lose its old name. */
  async doubtsAbout({ relative }: Location, source?: Location): Promise<Doubt[]> {
    let folder = "";
    for (const name of relative?.split(/(?<=\/)/) ?? []) {
      const alike = (await this.#namesIn(folder)).get(withoutSpaces(name)) ?? [];
      if (!alike.some((other) => other.normalize() === name.normalize())) {
        const twin = alike.find((other) => !source?.relative?.startsWith(folder + other));
        if (twin === undefined) return [];
        const message = `"${folder}${twin}" exists, and differs from "${folder}${name}" only by spaces. Use that name.`;
        return [{ code: "SIMILAR_NAME", message }];
      }
      folder += name;
    }
    return [];
  }

  async #namesIn(folder: string): Promise<Map<string, string[]>> {
    const known = this.#folders.get(folder);
    if (known) return known;
    const names = new Map<string, string[]>();
    // A file system need not list folders.
    for (const name of await this.#call.list(`./${folder}`).catch(() => [])) {
      const key = withoutSpaces(name);
      names.set(key, [...(names.get(key) ?? []), name]);
    }
    this.#folders.set(folder, names);
    return names;
  }
}
