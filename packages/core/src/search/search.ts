import type { Edit } from "../contract/edit.js";
import { say } from "../contract/message.js";
import { throwRefusal } from "../contract/refusal.js";
import type { Candidate, Finder, Strategy } from "../contract/strategy.js";
import { type Anchor, chooseAnchor } from "./anchor.js";
import { Haystack } from "./haystack.js";
import { isLocal, LineCutter, type Window } from "./long-lines.js";
import { DistinctPlaces } from "./places.js";
import { reachOf } from "./reach.js";
import { vettedCandidates } from "./vetting.js";

export const MAX_PLACES: number = 1_000_000;
/** Below this, choosing an anchor costs more than showing a strategy the whole text. */
const MIN_ANCHORED_LENGTH = 2_048;
const BUDGET_PER_CHARACTER = 64;
const BUDGET_BASE = 20_000_000;
/**
 * Each text handed to `stricter` is charged by its length, and each call of a strategy this much.
 */
const CALL_COST = 128;

/** One edit being looked for in one text, with the anchor that currently narrows the search. */
interface Query {
  readonly haystack: Haystack;
  readonly edit: Edit;
  anchor?: Anchor | undefined;
  /** The windows that were cut last. The next strategy usually needs the same ones. */
  latest?: { readonly anchor: Anchor; readonly mayCut: boolean; readonly windows: Window[] };
}

/**
 * Runs a stack's strategies for one edit. The file is never normalised: it is scanned for an
 * anchor, and strategies see only the lines around its hits.
 */
export class Search {
  readonly #strategies: readonly Strategy[];
  readonly #query: Query;
  readonly #minAnchoredLength: number;
  /** Each active tolerance doubles the work of those below it, so the total is capped. */
  #budget: number;

  constructor(
    haystack: Haystack,
    { oldText, newText, replaceAll, wholeLines }: Edit,
    strategies: readonly Strategy[],
    minAnchoredLength = MIN_ANCHORED_LENGTH,
  ) {
    const edit: Edit = Object.freeze({ oldText, newText, replaceAll, wholeLines });
    this.#query = { haystack, edit };
    this.#strategies = strategies;
    this.#minAnchoredLength = minAnchoredLength;
    this.#budget = BUDGET_PER_CHARACTER * haystack.text.length + BUDGET_BASE;
  }

  /** What the strategy at `tier` proposes. Throws a RefusalError if it fails. */
  candidatesAt(tier: number): Iterable<Candidate> {
    return this.#run(tier, this.#query);
  }

  *#run(tier: number, query: Query): Generator<Candidate> {
    const strategy = this.#strategies[tier];
    if (!strategy) return;
    const stricter: Finder = (text, edit) => this.#union(tier, text, edit);
    for (const { text, offset } of this.#windows(tier, query)) {
      this.#spend(CALL_COST);
      yield* vettedCandidates(strategy, text, offset, query.edit, stricter);
    }
  }

  /** Asks all strategies above `tier`: stopping at the first hit would hide a looser twin. */
  *#union(tier: number, text: string, edit: Edit): Generator<Candidate> {
    if (edit.oldText === "") return;
    this.#spend(text.length);
    // A strategy that only rewrites the edit passes the whole text on, whose hits are known.
    const { haystack } = this.#query;
    const query: Query = { haystack: text === haystack.text ? haystack : new Haystack(text), edit };
    const places = new DistinctPlaces(text);
    for (let stricterTier = 0; stricterTier < tier; stricterTier++) {
      for (const candidate of this.#run(stricterTier, query)) {
        if (places.count > MAX_PLACES) this.#giveUp();
        if (places.add(candidate)) yield candidate;
      }
    }
  }

  #windows(tier: number, query: Query): readonly Window[] {
    const { haystack, edit, latest } = query;
    const { text } = haystack;
    const anchor = text.length < this.#minAnchoredLength ? undefined : this.#anchorFor(tier, query);
    if (!anchor) return [{ text, offset: 0 }];
    const mayCut = this.#strategies.slice(0, tier + 1).every(isLocal);
    if (latest?.anchor === anchor && latest.mayCut === mayCut) return latest.windows;
    const ranges = [...haystack.windowsAround(anchor.text, reachOf(edit.oldText))];
    const windows = mayCut
      ? new LineCutter(text, haystack.hitsOf(anchor.text), edit.oldText).windowsIn(ranges)
      : ranges.map(({ start, end }) => ({ text: text.slice(start, end), offset: start }));
    query.latest = { anchor, mayCut, windows };
    return windows;
  }

  #anchorFor(tier: number, query: Query): Anchor | undefined {
    if (!query.anchor || query.anchor.depth <= tier) {
      query.anchor = chooseAnchor(query.edit.oldText, this.#strategies, tier + 1);
    }
    return query.anchor;
  }

  #spend(characters: number): void {
    this.#budget -= characters;
    if (this.#budget < 0) this.#giveUp();
  }

  #giveUp(): never {
    throwRefusal(
      "LIMIT_EXCEEDED",
      say`{oldText} does not match exactly, and too much of the file resembles it to search
        loosely. Read the file and copy {oldText} exactly, including a line that is
        distinctive.`,
    );
  }
}
