import type { Refusal } from "../contract/refusal.js";
import type { Stack } from "../contract/stack.js";
import type { Strategy } from "../contract/strategy.js";
import { type Anchor, alternativesTo, anchorsOf } from "../search/anchor.js";
import { Passage } from "../search/passage.js";
import { LONGEST_GRAM } from "../search/piece-finder.js";
import { reachOf } from "../search/reach.js";
import { skipLines } from "../text/line-counting.js";
import { nextLineStart } from "../text/lines.js";
import type { Range } from "../text/range.js";
import { SpliceLog } from "../text/splice-log.js";
import { applySplices, type Splice } from "../text/splices.js";
import { awaited, type Work } from "../text/work.js";
import { type Accepted, Arbiter, type Verdict } from "./arbiter.js";
import { findInText } from "./find.js";
import type { Goal } from "./goals.js";
import type { ExpectedSearches, Text, Vicinity } from "./text.js";
import { TextBlocks } from "./text-blocks.js";

/** One pass for many pieces costs about as much as this many scans for one. */
const SCANS_PER_PASS = 24;
/** Searching a passage costs about as much as this many scans of it. */
const SCANS_PER_SEARCH = 10;
/** An index of all pieces takes several passes, and much choosing. */
const SCANS_PER_FULL_INDEX = 6 * SCANS_PER_PASS;

/** A Text that is held in memory. */
export class Draft implements Text {
  readonly original: Passage;
  readonly #blockLength: number | undefined;
  readonly #log = new SpliceLog();
  /** A single edit needs no blocks, so the text is cut into them only on demand. */
  #blocks: TextBlocks | undefined;
  #whole: Passage | undefined;
  /** Set while only the first anchor of each oldText is indexed, if it is long. */
  #partlyIndexed: ExpectedSearches | undefined;
  /** What the searches have cost so far, of which a fuller index would have spared most. */
  #scansSpent = 0;

  constructor(original: string, blockLength?: number) {
    this.original = new Passage(original);
    this.#whole = this.original;
    this.#blockLength = blockLength;
  }

  get heldOriginal(): string {
    return this.original.text;
  }

  get hasSplices(): boolean {
    return !this.#log.isEmpty;
  }

  get splices(): readonly Splice[] {
    return this.#log.splices;
  }

  get text(): string {
    return this.passage.text;
  }

  /** The whole text as it is now. */
  get passage(): Passage {
    this.#whole ??= new Passage(applySplices(this.original.text, this.splices));
    return this.#whole;
  }

  /** The text from a little above `line` to its end. */
  passagesFrom(line: number): Iterable<Passage> {
    return this.#inBlocks().passagesFrom(line);
  }

  around(): Work<Vicinity> {
    return awaited({ passage: this.passage, isCut: false });
  }

  aroundEnd(): Work<Vicinity> {
    return this.around();
  }

  originOf(range: Range): Range | undefined {
    return this.#log.originOf(range);
  }

  originalLine(line: number): Work<Range> {
    const start = skipLines(this.original.text, line - 1);
    return awaited({ start, end: nextLineStart(this.original.text, start) });
  }

  *prepareSearches(expected: ExpectedSearches): Work<void> {
    if (expected.oldTexts.length < SCANS_PER_PASS) return;
    this.#partlyIndexed = expected;
    yield* this.#index(expected, "long first anchors");
  }

  *judge<Found extends object>(goal: Goal<Found>, { strategies }: Stack): Work<Verdict<Found>> {
    const { oldText, lines } = goal.edit;
    if (this.#blocks || !this.#log.isEmpty || lines) {
      for (const anchor of anchorsOf(oldText, strategies)) {
        const verdict = yield* this.#judgeAround(anchor, goal, strategies);
        if (verdict.outcome !== "absent" || anchor.depth === strategies.length) return verdict;
      }
      if (lines && strategies.every(({ loose }) => loose)) {
        return yield* this.#judgeAround({ text: "", depth: strategies.length }, goal, strategies);
      }
    }
    const arbiter = new Arbiter(goal, strategies);
    yield* arbiter.workOn(this.passage);
    return arbiter.verdict();
  }

  *find<Found extends object>(goal: Goal<Found>, stack: Stack): Work<Accepted<Found> | Refusal> {
    if (this.#blocks || !this.#log.isEmpty) {
      const verdict = yield* this.judge(goal, stack);
      if (verdict.outcome === "accepted") return verdict;
    }
    // A refusal is explained from the whole text. That is costly, but a batch
    // stops after a few dozen.
    return yield* findInText(this.passage, goal, stack);
  }

  splice(splices: readonly Splice[]): void {
    if (splices.length === 0) return;
    this.#blocks?.splice(splices);
    this.#log.add(splices);
    this.#whole = undefined;
  }

  #inBlocks(): TextBlocks {
    if (!this.#blocks) {
      // Replaying the splices on the original's blocks saves copying the whole text.
      this.#blocks = new TextBlocks(this.original.text, this.#blockLength);
      if (!this.#log.isEmpty) this.#blocks.splice(this.splices);
    }
    return this.#blocks;
  }

  *#index({ oldTexts, stack }: ExpectedSearches, which: "long first anchors" | "all"): Work<void> {
    const sought = new Set<string>();
    for (const oldText of new Set(oldTexts)) {
      for (const anchor of anchorsOf(oldText, stack.strategies)) {
        if (which !== "all") {
          // Shorter pieces would each take the finder another pass.
          if (anchor.text.length >= LONGEST_GRAM) sought.add(anchor.text);
          break;
        }
        for (const piece of alternativesTo(anchor, oldText, stack.strategies)) sought.add(piece);
      }
      yield;
    }
    sought.delete("");
    yield* this.#inBlocks().index(sought);
  }

  *#judgeAround<Found extends object>(
    anchor: Anchor,
    goal: Goal<Found>,
    strategies: readonly Strategy[],
  ): Work<Verdict<Found>> {
    const { oldText, lines } = goal.edit;
    const blocks = this.#inBlocks();
    if (this.#partlyIndexed && !lines) this.#scansSpent += blocks.isIndexed(anchor.text) ? 0 : 1;
    if (this.#partlyIndexed && this.#scansSpent > SCANS_PER_FULL_INDEX) {
      // This batch often needs the looser strategies, or has anchors that are short or common.
      yield* this.#index(this.#partlyIndexed, "all");
      this.#partlyIndexed = undefined;
    }
    const hasAlternatives = !this.#partlyIndexed && blocks.isIndexed(anchor.text);
    const pieces = hasAlternatives ? alternativesTo(anchor, oldText, strategies) : [anchor.text];
    const arbiter = new Arbiter(goal, strategies.slice(0, anchor.depth));
    for (const passage of blocks.passagesAround(
      pieces,
      reachOf(oldText) + (goal.context ?? 0),
      lines,
    )) {
      yield* arbiter.workOn(passage);
      this.#scansSpent += (SCANS_PER_SEARCH * passage.text.length) / this.original.text.length;
    }
    return arbiter.verdict();
  }
}
