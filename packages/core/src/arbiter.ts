import type { Edit } from "./edit.js";
import type { Passage } from "./passage.js";
import type { Range } from "./range.js";
import { type Refusal, RefusalError, refusal } from "./refusal.js";
import { Places } from "./search/places.js";
import { MAX_PLACES, Search } from "./search/search.js";
import type { Splice } from "./splices.js";
import type { Candidate, Strategy } from "./strategy.js";
import type { Warning } from "./warning.js";
import { warningsFor } from "./warnings/warnings-for.js";

export const MAX_LISTED_MATCHES: number = 10;
/** Each place of a replaceAll gets much the same text, so only the first few are inspected. */
const MAX_INSPECTED_SPLICES = 20;

/** A span, in the offsets of its passage. */
export interface Match extends Range {
  readonly passage: Passage;
}

export interface Accepted {
  readonly outcome: "accepted";
  readonly strategy: string;
  readonly splices: readonly Splice[];
  readonly warnings: Warning[];
  readonly first: Match;
}

export interface Ambiguous {
  readonly outcome: "ambiguous";
  readonly strategy: string;
  readonly count: number;
  readonly matches: readonly Match[];
}

export type Verdict =
  | Accepted
  | Ambiguous
  | { readonly outcome: "refused"; readonly strategy: string; readonly refusal: Refusal }
  | { readonly outcome: "absent" };

/** All that the strictest strategy with a candidate has found. */
interface Findings {
  readonly tier: number;
  readonly matches: Match[];
  readonly splices: Splice[];
  readonly warnings: Map<string, Warning>;
  count: number;
  changesText: boolean;
  /** The search itself broke off, so not even the count can be trusted. */
  failure?: Refusal;
  refusal?: Refusal;
}

/** One candidate for each place that starts in `starts`, in the order of the text. */
export function placesAmong(
  candidates: Iterable<Candidate>,
  text: string,
  starts: Range,
): Candidate[] {
  const found: Candidate[] = [];
  let places: Places | undefined;
  for (const candidate of candidates) {
    if (candidate.start < starts.start || candidate.start >= starts.end) continue;
    places ??= new Places(text);
    if (places.add(candidate)) found.push(candidate);
    if (found.length >= MAX_PLACES) break;
  }
  return found.sort((one, other) => one.start - other.start);
}

/**
 * The only code that decides where an edit lands. Strategies run strictest first, and the first
 * with any candidate settles it: one place is accepted, and several are refused.
 */
export class Arbiter {
  readonly #edit: Edit;
  readonly #strategies: readonly Strategy[];
  readonly #minAnchoredLength: number | undefined;
  #findings: Findings | undefined;

  constructor(edit: Edit, strategies: readonly Strategy[], minAnchoredLength?: number) {
    this.#edit = edit;
    this.#strategies = strategies;
    this.#minAnchoredLength = minAnchoredLength;
  }

  /** Passages must come in the order of the text. */
  consider(passage: Passage): void {
    const starts = passage.startsWithin(this.#edit.lines);
    if (starts.start >= starts.end) return;
    const search = new Search(passage, this.#edit, this.#strategies, this.#minAnchoredLength);
    const lastTier = this.#findings?.tier ?? this.#strategies.length - 1;
    for (let tier = 0; tier <= lastTier; tier++) {
      try {
        const places = placesAmong(search.candidatesAt(tier), passage.text, starts);
        if (places.length === 0) continue;
        this.#record(this.#findingsAt(tier), passage, places);
      } catch (thrown) {
        if (!(thrown instanceof RefusalError)) throw thrown;
        this.#findingsAt(tier).failure ??= thrown.refusal;
      }
      return;
    }
  }

  verdict(): Verdict {
    if (!this.#findings) return { outcome: "absent" };
    const { tier, count, matches, splices, warnings, changesText, failure } = this.#findings;
    const strategy = this.#strategies[tier]?.name ?? "";
    const refused = (reason: Refusal): Verdict => ({
      outcome: "refused",
      strategy,
      refusal: reason,
    });
    const [first] = matches;
    if (failure) return refused(failure);
    if (!first) return { outcome: "absent" };
    if (count > 1 && !this.#edit.replaceAll) {
      return { outcome: "ambiguous", strategy, count: Math.min(count, MAX_PLACES), matches };
    }
    if (count >= MAX_PLACES) return refused(TOO_MANY_PLACES);
    if (this.#findings.refusal) return refused(this.#findings.refusal);
    if (!changesText) return refused(UNCHANGED);
    return { outcome: "accepted", strategy, splices, warnings: [...warnings.values()], first };
  }

  /** A stricter strategy's find in a later passage voids what a looser one found before. */
  #findingsAt(tier: number): Findings {
    if (this.#findings?.tier !== tier) {
      const nothing = { matches: [], splices: [], warnings: new Map(), changesText: false };
      this.#findings = { ...nothing, tier, count: 0 };
    }
    return this.#findings;
  }

  #record(findings: Findings, passage: Passage, places: readonly Candidate[]): void {
    findings.count += places.length;
    for (const { start, end } of places.slice(0, MAX_LISTED_MATCHES - findings.matches.length)) {
      findings.matches.push({ passage, start, end });
    }
    const isWanted = this.#edit.replaceAll ? findings.count < MAX_PLACES : findings.count === 1;
    for (const candidate of isWanted ? places : []) {
      const overlapsLast = passage.offset + candidate.start < (findings.splices.at(-1)?.end ?? 0);
      if (!overlapsLast && !findings.refusal) replace(findings, passage, candidate);
    }
  }
}

function replace(findings: Findings, passage: Passage, candidate: Candidate): void {
  const { start, end } = candidate;
  const text = candidate.replacement();
  if (typeof text !== "string") {
    findings.refusal = text;
    return;
  }
  findings.changesText ||= text !== passage.text.slice(start, end);
  if (findings.splices.length < MAX_INSPECTED_SPLICES) {
    for (const warning of warningsFor(passage.text, { start, end, text })) {
      findings.warnings.set(warning.code, warning);
    }
  }
  findings.splices.push({ start: passage.offset + start, end: passage.offset + end, text });
}

const TOO_MANY_PLACES: Refusal = refusal(
  "LIMIT_EXCEEDED",
  "oldText matches a million places or more. Narrow it, or replace a range of lines at a time.",
);

const UNCHANGED: Refusal = refusal(
  "NO_CHANGE",
  "The edit would leave the file as it is: oldText and newText differ only in whitespace or " +
    "spelling that oldText did not match exactly. If that change is meant, copy oldText exactly " +
    "from the file.",
);
