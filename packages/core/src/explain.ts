import type { Edit } from "./contract/edit.js";
import { inTerms } from "./contract/message.js";
import { checkPair } from "./contract/pair.js";
import {
  type Failure,
  failure,
  isRefusal,
  type Refusal,
  RefusalError,
} from "./contract/refusal.js";
import type { Stack } from "./contract/stack.js";
import {
  Arbiter,
  admittedCandidates,
  MAX_LISTED_MATCHES,
  placesAmong,
  type Verdict,
} from "./match/arbiter.js";
import { acceptOrExplain } from "./match/find.js";
import { type Goal, toLocate, toReplace } from "./match/goals.js";
import { Passage } from "./search/passage.js";
import { Search } from "./search/search.js";
import { runToEnd } from "./text/work.js";

/**
 * What the arbiter made of a strategy's candidates. "not-reached": a stricter strategy had settled
 * the edit, so an ordinary run never asks this one.
 */
export type Decision = "no-match" | "accepted" | "ambiguous" | "refused" | "not-reached";

export interface StrategyReport {
  readonly strategy: string;
  readonly decision: Decision;
  /** How many places it proposes. A strategy with nothing to tolerate proposes none. */
  readonly count: number;
  /** The first ten of them. */
  readonly candidates: { readonly start: number; readonly end: number; readonly line: number }[];
  /** Why its search broke off. */
  readonly error?: Refusal;
}

/** `ok` says that the input could be explained. `refusal` says whether the edit would apply. */
export type PairExplanation =
  | {
      readonly ok: true;
      readonly strategies: StrategyReport[];
      /** What applyEdit would refuse with. Absent if it would apply the edit. */
      readonly refusal?: Refusal;
    }
  | Failure;

type Findings = Pick<StrategyReport, "count" | "candidates" | "error">;

function findingsAt(tier: number, passage: Passage, goal: Goal<object>, stack: Stack): Findings {
  const { edit } = goal;
  try {
    const search = new Search(passage, edit, stack.strategies);
    const proposed = admittedCandidates(goal, search.candidatesAt(tier), passage);
    const places = runToEnd(placesAmong(proposed, passage.text, passage.startsWithin(edit.lines)));
    const candidates = places
      .slice(0, MAX_LISTED_MATCHES)
      .map(({ start, end }) => ({ start, end, line: passage.lineAt(start) }));
    return { count: places.length, candidates };
  } catch (thrown) {
    if (!(thrown instanceof RefusalError)) throw thrown;
    return { count: 0, candidates: [], error: inTerms(thrown.refusal) };
  }
}

function decisionsOf(verdict: Verdict<object>, { strategies }: Stack): Decision[] {
  if (verdict.outcome === "absent") return strategies.map(() => "no-match");
  const decidingTier = strategies.findIndex(({ name }) => name === verdict.strategy);
  return strategies.map((_, tier) => {
    if (tier === decidingTier) return verdict.outcome;
    return tier < decidingTier ? "no-match" : "not-reached";
  });
}

export function strategyReports(
  passage: Passage,
  goal: Goal<object>,
  verdict: Verdict<object>,
  stack: Stack,
): StrategyReport[] {
  const decisions = decisionsOf(verdict, stack);
  return stack.strategies.map(({ name }, tier) => ({
    strategy: name,
    decision: decisions[tier] ?? "no-match",
    ...findingsAt(tier, passage, goal, stack),
  }));
}

/**
 * Shows what every strategy finds for a plain pair, and what the arbiter decides. Without newText,
 * it asks only where oldText stands.
 */
export function explain(
  text: string,
  asked: Omit<Edit, "newText"> & { readonly newText?: string | undefined },
  options: { readonly stack: Stack },
): PairExplanation {
  const { newText, ...sought } = { ...asked };
  const goal: Goal<object> =
    newText === undefined ? toLocate(sought) : toReplace({ ...sought, newText });
  const invalid = checkPair(text, goal.edit, options?.stack);
  if (invalid && (newText !== undefined || invalid.code !== "NO_CHANGE")) return failure(invalid);

  const passage = new Passage(text);
  const arbiter = new Arbiter(goal, options.stack.strategies);
  arbiter.consider(passage);
  const verdict = arbiter.verdict();
  const strategies = strategyReports(passage, goal, verdict, options.stack);
  const settled = acceptOrExplain(verdict, passage, goal.edit);
  return { ok: true, strategies, ...(isRefusal(settled) && { refusal: inTerms(settled) }) };
}
