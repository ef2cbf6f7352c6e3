import { type Accepted, Arbiter } from "../arbiter.js";
import type { Edit } from "../edit.js";
import { Passage } from "../passage.js";
import { placeEdit } from "../place-edit.js";
import type { Refusal } from "../refusal.js";
import { chooseAnchor } from "../search/anchor.js";
import { reachOf } from "../search/reach.js";
import { applySplices, composeSplices, type Splice } from "../splices.js";
import type { Stack } from "../stack.js";
import { Blocks } from "./blocks.js";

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

  /** Finds where a checked edit lands, and changes nothing. */
  place(edit: Edit, stack: Stack): Accepted | Refusal {
    if (this.#splices.length === 0) return placeEdit(this.original, edit, stack);
    // A refusal is explained from the whole text. It ends a batch, so that is paid for once.
    return this.#placeInBlocks(edit, stack) ?? placeEdit(new Passage(this.text), edit, stack);
  }

  /** `splices` have the offsets of the text as it is now. */
  splice(splices: readonly Splice[]): void {
    this.#blocks.splice(splices);
    this.#splices = composeSplices(this.#splices, splices);
    this.#text = undefined;
  }

  #placeInBlocks(edit: Edit, { strategies }: Stack): Accepted | undefined {
    let anchor = chooseAnchor(edit.oldText, strategies, 1);
    while (anchor) {
      const arbiter = new Arbiter(edit, strategies.slice(0, anchor.depth));
      for (const passage of this.#blocks.passagesAround(anchor.text, reachOf(edit.oldText))) {
        arbiter.consider(passage);
      }
      const verdict = arbiter.verdict();
      if (verdict.outcome === "accepted") return verdict;
      if (verdict.outcome !== "absent") return undefined;
      anchor = chooseAnchor(edit.oldText, strategies, anchor.depth + 1);
    }
    return undefined;
  }
}
