import { refuse } from "@spanedit/core/internal";
import { optionProblem } from "./check-options.js";
import { fileNotFound } from "./neighbours.js";
import type { EditorOptions } from "./options.js";
import { type Location, OPEN_STORAGE, type Storage } from "./storage/storage.js";
import { TextStorage } from "./storage/text-storage.js";
import { Versions } from "./versions.js";

/** What all calls of one editor share: its options, its storage, and the rule on paths. */
export class EditorContext {
  readonly options: EditorOptions;
  readonly storage: Storage;
  readonly versions: Versions;

  constructor(options: EditorOptions) {
    const problem = optionProblem(options);
    if (problem) throw new TypeError(`createEditor: ${problem}`);
    const { fs, root } = options;
    const openStorage: ((root: string) => Storage) | undefined = Reflect.get(fs, OPEN_STORAGE);
    this.options = options;
    this.storage = openStorage?.(root) ?? new TextStorage(fs, root);
    this.versions = new Versions(options.versions ?? new Map());
  }

  async locate(path: string): Promise<Location> {
    const location = await this.storage.locate(path);
    if (location.relative === undefined && !this.options.allowOutsideRoot) {
      refuse("OUTSIDE_ROOT", `"${path}" leads outside the root. Send a path inside it.`);
    }
    return location;
  }

  async refuseAsMissing({ spelled }: Location, remark = ""): Promise<never> {
    throw await fileNotFound(this.storage, (path) => this.locate(path), spelled, remark);
  }
}
