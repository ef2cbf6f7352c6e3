import type { Terms } from "@spanedit/core/internal";
import type { Allowed, Warning } from "@spanedit/spans";
import { checkWindowsNames } from "../input/paths.js";
import { diskBehind, isUnwrapped } from "../storage/disk.js";
import { PortStorage } from "../storage/port-storage.js";
import type { Scope, Storage } from "../storage/storage.js";
import { fireAndForget } from "../support/callbacks.js";
import { throwIfRefused } from "../support/errors.js";
import { Pacer } from "../support/pacer.js";
import { forEachAtOnce } from "../support/parallel.js";
import type { FileSystem } from "../types/file-system.js";
import type { Location } from "../types/location.js";
import type { ApplyOptions, Confirmation, EditorOptions, Gate, Purpose } from "../types/options.js";
import { Access } from "./access.js";
import type { Conversation } from "./conversation.js";
import type { Seen } from "./reads.js";
import { fileNotFound } from "./suggest-path.js";
import type { Turn } from "./turns.js";

/** Asked anew for each call, since a host may replace a method after it has made the editor. */
function storageFor(fs: FileSystem, scope: Scope): Storage {
  const disk = diskBehind(fs);
  return disk && isUnwrapped(fs, disk) ? disk.storage(scope) : new PortStorage(fs, scope);
}

/** One call of an editor's method: what all its stages share. */
export class Call {
  readonly options: EditorOptions;
  readonly conversation: Conversation;
  readonly terms: Terms | undefined;
  readonly signal: AbortSignal | undefined;
  readonly requiresRead: boolean;
  readonly purpose: Purpose | undefined;
  readonly gate: Gate | undefined;
  readonly storage: Storage;
  readonly access: Access;
  readonly pacer: Pacer;
  /** What the call has to report besides its own result. */
  readonly warnings: Warning[] = [];
  /** A plan's changes have been judged when it was made. */
  isCommittingPlan = false;
  /** A language server has made its changes, so they say nothing of what the caller has seen. */
  isRenaming = false;
  /** Whether a change may be carried over to a file that has changed since it was read. */
  readonly rematches: boolean;
  /** Set for a call that writes. */
  turn: Turn | undefined;
  readonly #allow: Allowed;
  readonly #confirmed: readonly Confirmation[];

  /**
   * The caller has validated both sets of options. It may pass a `storage` for several calls to
   * share.
   */
  constructor(
    options: EditorOptions,
    conversation: Conversation,
    callOptions: ApplyOptions,
    storage?: Storage,
  ) {
    const { signal, onProgress, requireRead } = callOptions;
    this.options = options;
    this.conversation = conversation;
    this.terms = callOptions.terms;
    this.signal = signal;
    this.requiresRead = Boolean(options.requireRead || requireRead);
    this.purpose = callOptions.purpose;
    this.gate = callOptions.gate;
    this.rematches = (options.onStale ?? callOptions.usualOnStale) === "rematch";
    this.#allow = [...(options.allow ?? []), ...(callOptions.allow ?? [])];
    this.#confirmed = callOptions.confirmed ?? [];
    this.pacer = new Pacer(signal);
    this.storage =
      storage ??
      storageFor(options.fs, {
        root: options.root,
        extraRoots: options.extraRoots ?? [],
        localRealPath: options.localRealPath,
        isConfined: !options.allowOutsideRoot,
        signal,
        onProgress: (progress) => fireAndForget(() => onProgress?.(progress)),
        onInterruptedBatch: (message) => this.#warnOnce({ code: "INTERRUPTED_BATCH", message }),
      });
    this.access = new Access({ ...options, allow: this.#allow }, this.storage, callOptions);
  }

  /** A model can send changes in the form of an undo, so they never get an undo's exemptions. */
  get isForModel(): boolean {
    return this.purpose === "run" || this.purpose === "approval";
  }

  /** The caller has not written the changes itself. */
  get isIndirect(): boolean {
    return this.isRenaming || this.purpose === "retraction";
  }

  allowedFor(index: number): Allowed {
    return [
      ...this.#allow,
      ...this.#confirmed.flatMap((one) => ("code" in one && one.index === index ? one.code : [])),
    ];
  }

  /** Whether a refusal has shown the caller all that led to this version of a file, and it goes on from there. */
  hasConfirmed(version: string): boolean {
    return this.#confirmed.some((one) => "version" in one && one.version === version);
  }

  /**
   * Changes are planned one by one, and each would wait for its own answers. So a storage that takes several
   * calls at a time is asked for all of them first. A failure is kept for whoever awaits that answer.
   */
  async askAhead<Key, Answer>(
    keys: ReadonlySet<Key>,
    ask: (key: Key) => Promise<Answer>,
  ): Promise<Map<Key, Promise<Answer>>> {
    const answers = new Map<Key, Promise<Answer>>();
    if (this.storage.width === 1 || keys.size === 1) return answers;
    // One answer may take several calls, some of them shared, so more are asked than the storage runs at a time.
    await forEachAtOnce(keys, 4 * this.storage.width, async (key) => {
      await this.pacer.checkpoint();
      answers.set(key, ask(key));
      await answers.get(key)?.catch(() => undefined);
    });
    return answers;
  }

  /** `located` is the storage's answer, if it was asked ahead. */
  async locate(path: string, field = "path", located?: Promise<Location>): Promise<Location> {
    const location = await this.#locateInside(path, field, located);
    await this.access.requireReadable(location);
    return location;
  }

  async #locateInside(path: string, field: string, located?: Promise<Location>): Promise<Location> {
    if (this.storage.hasWindowsNames) throwIfRefused(checkWindowsNames(field, path));
    const location = await (located ?? this.storage.locate(path));
    await this.access.requireInside(location);
    return location;
  }

  async list(folder: string): Promise<string[]> {
    return this.access.list(await this.#locateInside(folder, "path"));
  }

  /** What the caller had seen of a file when it made this call. A read that has ended since does not count. */
  seenOf(location: Location): Seen | undefined {
    const earlier = this.turn?.seenBefore;
    return earlier?.has(location.real)
      ? earlier.get(location.real)
      : this.conversation.reads.get(location);
  }

  async refuseAsMissing({ asGiven }: Location, remark = ""): Promise<never> {
    throw await fileNotFound((folder) => this.list(folder), asGiven, remark);
  }

  #warnOnce(warning: Warning): void {
    if (!this.warnings.some(({ message }) => message === warning.message)) {
      this.warnings.push(warning);
    }
  }
}
