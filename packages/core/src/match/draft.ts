import type { Refusal } from "../contract/refusal.js";
import type { Stack } from "../contract/stack.js";
import { chooseAnchor } from "../search/anchor.js";
import { Passage } from "../search/passage.js";
import { reachOf } from "../search/reach.js";
import { applySplices, composeSplices, type Splice } from "../text/splices.js";
import type { Work } from "../text/work.js";
import { type Accepted, Arbiter } from "./arbiter.js";
import { Blocks } from "./blocks.js";
import { findInText } from "./find.js";
import type { Goal } from "./goals.js";

/** A text under a series of edits. It keeps the original, and the splices that lead from it. */
export class Draft {
  readonly original: Passage;
  readonly #blocks: Blocks;
  #splices: readonly Splice[] = [];
  #text: string | undefined;

  constructor(original: string, blockLength?: number) {
    this.original = new Passage(original);
    this.#blocks = new Blocks(original, blockLength);
  }

  get splices(): readonly Splice[] {
    return this.#splices;
  }

  get text(): string {
    this.#text ??= applySplices(this.original.text, this.#splices);
    return this.#text;
  }

  /** Searches the text as it is now, and changes nothing. */
  *find<Found extends object>(goal: Goal<Found>, stack: Stack): Work<Accepted<Found> | Refusal> {
    if (this.#splices.length === 0) return yield* findInText(this.original, goal, stack);
    const accepted = yield* this.#findInBlocks(goal, stack);
    // A refusal is explained from the whole text. It ends a batch, so that is paid for once.
    return accepted ?? (yield* findInText(new Passage(this.text), goal, stack));
  }

  /** `splices` have the offsets of the text as it is now. */
  splice(splices: readonly Splice[]): void {
    this.#blocks.splice(splices);
    this.#splices = composeSplices(this.#splices, splices);
    this.#text = undefined;
  }

  *#findInBlocks<Found extends object>(
    goal: Goal<Found>,
    { strategies }: Stack,
  ): Work<Accepted<Found> | undefined> {
    const { edit } = goal;
    let anchor = chooseAnchor(edit.oldText, strategies, 1);
    while (anchor) {
      const arbiter = new Arbiter(goal, strategies.slice(0, anchor.depth));
      for (const passage of this.#blocks.passagesAround(anchor.text, reachOf(edit.oldText))) {
        yield* arbiter.workOn(passage);
      }
      const verdict = arbiter.verdict();
      if (verdict.outcome === "accepted") return verdict;
      if (verdict.outcome !== "absent") return undefined;
      anchor = chooseAnchor(edit.oldText, strategies, anchor.depth + 1);
    }
    return undefined;
  }
}
