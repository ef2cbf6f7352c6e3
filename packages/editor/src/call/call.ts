import type { Warning } from "@spanedit/core";
import { throwRefusal } from "@spanedit/core/internal";
import { checkWindowsNames } from "../input/paths.js";
import { storageFor } from "../storage/choose-storage.js";
import type { Location, Storage } from "../storage/storage.js";
import { fireAndForget } from "../support/callbacks.js";
import { throwIfRefused } from "../support/errors.js";
import { Pacer } from "../support/pacer.js";
import type { ApplyOptions, EditorOptions } from "../types/options.js";
import { fileNotFound } from "./suggest-path.js";
import type { Versions } from "./versions.js";

/** One call of an editor's method: what all its stages share. */
export class Call {
  readonly options: EditorOptions;
  readonly versions: Versions;
  readonly signal: AbortSignal | undefined;
  readonly requiresRead: boolean;
  readonly storage: Storage;
  readonly pacer: Pacer;
  /** What the call has to report besides its own result. */
  readonly warnings: Warning[] = [];

  /** Both sets of options have been checked. */
  constructor(options: EditorOptions, versions: Versions, callOptions: ApplyOptions) {
    const { signal, onProgress, requireRead } = callOptions;
    this.options = options;
    this.versions = versions;
    this.signal = signal;
    this.requiresRead = Boolean(options.requireRead || requireRead);
    this.pacer = new Pacer(signal);
    this.storage = storageFor(options.fs, {
      root: options.root,
      isConfined: !options.allowOutsideRoot,
      signal,
      onProgress: (progress) => fireAndForget(() => onProgress?.(progress)),
      onInterruptedBatch: (message) => this.#warnOnce({ code: "INTERRUPTED_BATCH", message }),
    });
  }

  async locate(path: string, field = "path"): Promise<Location> {
    if (this.storage.hasWindowsNames) throwIfRefused(checkWindowsNames(field, path));
    const location = await this.storage.locate(path);
    if (location.relative === undefined && !this.options.allowOutsideRoot) {
      throwRefusal("OUTSIDE_ROOT", `"${path}" leads outside the root. Send a path inside it.`);
    }
    return location;
  }

  async refuseAsMissing({ asGiven }: Location, remark = ""): Promise<never> {
    throw await fileNotFound(this.storage, (path) => this.locate(path), asGiven, remark);
  }

  #warnOnce(warning: Warning): void {
    if (!this.warnings.some(({ message }) => message === warning.message)) {
      this.warnings.push(warning);
    }
  }
}
