import { say } from "../contract/message.js";
import { isRefusal, makeRefusal, type Refusal, RefusalError } from "../contract/refusal.js";
import type { Candidate, Strategy } from "../contract/strategy.js";
import { rivalsAtOpenEnd } from "../search/open-end.js";
import type { Match, Passage } from "../search/passage.js";
import { DistinctPlaces } from "../search/places.js";
import { MAX_PLACES, Search } from "../search/search.js";
import type { Range } from "../text/range.js";
import { runToEnd, type Work } from "../text/work.js";
import type { Collector, Goal } from "./goals.js";

export const MAX_LISTED_MATCHES: number = 10;
const PLACES_BETWEEN_PAUSES = 256;

const TOO_MANY_PLACES: Refusal = makeRefusal(
  "LIMIT_EXCEEDED",
  say`{oldText} matches a million places or more. Narrow it, or replace a range of lines at
    a time.`,
);

export type Accepted<Found> = Found & {
  readonly outcome: "accepted";
  readonly strategy: string;
  readonly first: Match;
};

export interface Ambiguous {
  readonly outcome: "ambiguous";
  readonly strategy: string;
  readonly count: number;
  readonly matches: readonly Match[];
}

export type Verdict<Found> =
  | Accepted<Found>
  | Ambiguous
  | { readonly outcome: "refused"; readonly strategy: string; readonly refusal: Refusal }
  | { readonly outcome: "absent" };

/** Everything found so far by the strictest strategy that has a candidate. */
interface Findings<Found> {
  readonly tier: number;
  readonly matches: Match[];
  readonly collector: Collector<Found>;
  count: number;
  /** Where the last collected place ends, in the whole text. */
  collectedUntil: number;
  /** The search itself broke off, so not even the count can be trusted. */
  failure?: Refusal;
}

export function* admittedCandidates(
  { admits }: Goal<object>,
  candidates: Iterable<Candidate>,
  passage: Passage,
): Generator<Candidate> {
  for (const candidate of candidates) {
    const { start, end } = candidate;
    if (!admits || admits({ passage, start, end })) yield candidate;
  }
}

/** One candidate for each place that starts in `starts`, in the order of the text. */
export function* placesAmong(
  candidates: Iterable<Candidate>,
  text: string,
  starts: Range,
): Work<Candidate[]> {
  const found: Candidate[] = [];
  let places: DistinctPlaces | undefined;
  for (const candidate of candidates) {
    if (candidate.start < starts.start || candidate.start >= starts.end) continue;
    places ??= new DistinctPlaces(text);
    if (places.add(candidate)) found.push(candidate);
    if (found.length >= MAX_PLACES) break;
    if (found.length % PLACES_BETWEEN_PAUSES === 0) yield;
  }
  return found.sort((one, other) => one.start - other.start);
}

/**
 * The only code that decides where a text stands. Strategies run strictest first, and the first
 * with any candidate settles it: one place is accepted, and several are refused.
 */
export class Arbiter<Found extends object> {
  readonly #goal: Goal<Found>;
  readonly #strategies: readonly Strategy[];
  readonly #minAnchoredLength: number | undefined;
  #findings: Findings<Found> | undefined;

  constructor(goal: Goal<Found>, strategies: readonly Strategy[], minAnchoredLength?: number) {
    this.#goal = goal;
    this.#strategies = strategies;
    this.#minAnchoredLength = minAnchoredLength;
  }

  /** Passages must come in the order of the text. */
  consider(passage: Passage): void {
    runToEnd(this.workOn(passage));
  }

  /** Does what `consider` does, but yields now and then so that the caller can pause. */
  *workOn(passage: Passage): Work<void> {
    const { edit } = this.#goal;
    const starts = passage.startsWithin(edit.lines);
    if (starts.start >= starts.end) return;
    const search = new Search(passage, edit, this.#strategies, this.#minAnchoredLength);
    const placesOf = (candidates: Iterable<Candidate>): Work<Candidate[]> =>
      placesAmong(admittedCandidates(this.#goal, candidates, passage), passage.text, starts);
    const lastTier = this.#findings?.tier ?? this.#strategies.length - 1;
    for (let tier = 0; tier <= lastTier; tier++) {
      yield;
      try {
        let places = yield* placesOf(search.candidatesAt(tier));
        if (places.length === 0 && this.#findings?.tier !== tier) continue;
        const rivals = rivalsAtOpenEnd(passage.text, edit, this.#strategies.slice(0, tier + 1));
        if (rivals.length > 0) places = yield* placesOf([...places, ...rivals]);
        yield* this.#record(this.#findingsAt(tier), passage, places);
      } catch (thrown) {
        if (!(thrown instanceof RefusalError)) throw thrown;
        this.#findingsAt(tier).failure ??= thrown.refusal;
      }
      return;
    }
  }

  verdict(): Verdict<Found> {
    if (!this.#findings) return { outcome: "absent" };
    const { tier, count, matches, collector, failure } = this.#findings;
    const strategy = this.#strategies[tier]?.name ?? "";
    const [first] = matches;
    if (failure) return { outcome: "refused", strategy, refusal: failure };
    if (!first) return { outcome: "absent" };
    if (count > 1 && !this.#allowsSeveral) {
      return { outcome: "ambiguous", strategy, count: Math.min(count, MAX_PLACES), matches };
    }
    const found = count >= MAX_PLACES ? TOO_MANY_PLACES : collector.result();
    if (isRefusal(found)) return { outcome: "refused", strategy, refusal: found };
    return { outcome: "accepted", strategy, first, ...found };
  }

  get #allowsSeveral(): boolean {
    return Boolean(this.#goal.edit.replaceAll || this.#goal.takesEveryPlace);
  }

  /**
   * When a stricter strategy matches in a later passage, what a looser one found earlier is
   * discarded.
   */
  #findingsAt(tier: number): Findings<Found> {
    if (this.#findings?.tier !== tier) {
      const collector = this.#goal.newCollector();
      this.#findings = { tier, collector, matches: [], count: 0, collectedUntil: 0 };
    }
    return this.#findings;
  }

  *#record(findings: Findings<Found>, passage: Passage, places: readonly Candidate[]): Work<void> {
    findings.count += places.length;
    for (const { start, end } of places.slice(0, MAX_LISTED_MATCHES - findings.matches.length)) {
      findings.matches.push({ passage, start, end });
    }
    const maxCount = this.#allowsSeveral ? MAX_PLACES - 1 : 1;
    if (findings.count > maxCount) return;
    let placesDone = 0;
    for (const candidate of places) {
      if (++placesDone % PLACES_BETWEEN_PAUSES === 0) yield;
      const overlaps = passage.offset + candidate.start < findings.collectedUntil;
      if (overlaps && !this.#goal.takesEveryPlace) continue;
      findings.collector.add(passage, candidate);
      findings.collectedUntil = passage.offset + candidate.end;
    }
  }
}
