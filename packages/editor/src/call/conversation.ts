import type { Listener } from "../types/listener.js";
import type { EditorOptions } from "../types/options.js";
import { Reads } from "./reads.js";
import { RefusedCalls } from "./refused-calls.js";
import { SeenTexts } from "./seen-texts.js";
import { Turns } from "./turns.js";
import { Undos } from "./undos.js";

const MAX_COMMITTED_PLANS = 10_000;

const MAX_BRANCHES = 100;

/**
 * What an editor's caller has read, planned and been refused. Its members serve spanedit's own
 * tools, and are no promise.
 */
export class Conversation {
  readonly reads: Reads;
  readonly texts: SeenTexts;
  /** The real paths of stale files whose new line numbers a result has shown. */
  readonly renumbered: Set<string> = new Set();
  /** Set once a tool wants them. */
  undos: Undos | undefined;
  readonly turns: Turns = new Turns();
  readonly #branches = new Map<string, Conversation>();
  readonly refusedCalls: RefusedCalls = new RefusedCalls();
  readonly #committedPlans = new Set<string>();
  readonly #listeners: readonly Listener[];

  constructor(
    { versions = new Map(), listeners = [] }: Pick<EditorOptions, "versions" | "listeners">,
    texts: SeenTexts = new SeenTexts(),
  ) {
    this.texts = texts;
    this.reads = new Reads(versions);
    this.#listeners = listeners;
  }

  /** Another conversation with the same editor. The one that has been silent longest is forgotten first. */
  branch(id: string | undefined): Conversation {
    if (id === undefined) return this;
    const branch =
      this.#branches.get(id) ?? new Conversation({ listeners: this.#listeners }, this.texts);
    this.#branches.delete(id);
    this.#branches.set(id, branch);
    const [oldest = ""] = this.#branches.keys();
    if (this.#branches.size > MAX_BRANCHES) this.#branches.delete(oldest);
    return branch;
  }

  keepUndos(): void {
    this.undos ??= new Undos();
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
