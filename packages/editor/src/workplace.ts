import { refuse, stackProblem } from "@spanedit/core/internal";
import { fileNotFound } from "./neighbours.js";
import type { EditorOptions } from "./options.js";
import { type Location, OPEN_STORAGE, type Storage } from "./storage/storage.js";
import { TextStorage } from "./storage/text-storage.js";
import { Versions } from "./versions.js";

function optionProblem(options: EditorOptions): string | undefined {
  const { root, fs, stack, strictStack, onStale = "refuse", versions, listeners = [] } = options;
  if (typeof root !== "string") return "root must be the path of a folder";
  if (typeof fs?.readText !== "function" || typeof fs.writeText !== "function") {
    return "fs needs the methods readText and writeText";
  }
  if (onStale !== "refuse" && onStale !== "rematch") return 'onStale must be "refuse" or "rematch"';
  if (versions !== undefined && typeof versions?.get !== "function")
    return "versions must be a Map";
  if (!Array.isArray(listeners) || listeners.some((listener) => typeof listener !== "object")) {
    return "listeners must be an array of objects with onCommit, onRefusal or diagnose";
  }
  return stackProblem(stack) ?? stackProblem(strictStack);
}

/** What all calls of one editor share: its options, its storage, and the rule on paths. */
export class Workplace {
  readonly options: EditorOptions;
  readonly storage: Storage;
  readonly versions: Versions;

  constructor(options: EditorOptions) {
    const problem = optionProblem(options);
    if (problem) throw new TypeError(`createEditor: ${problem}.`);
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

  async refuseAsMissing({ spelled }: Location): Promise<never> {
    throw await fileNotFound(this.storage, (path) => this.locate(path), spelled);
  }
}
