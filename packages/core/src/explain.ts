import type { Edit } from "./contract/edit.js";
import { wrongType } from "./contract/invalid-input.js";
import {
  type Failure,
  failure,
  isRefusal,
  type Refusal,
  RefusalError,
} from "./contract/refusal.js";
import { checkRequest } from "./contract/request.js";
import type { Stack } from "./contract/stack.js";
import type { Warning } from "./contract/warning.js";
import { Arbiter, MAX_LISTED_MATCHES, placesAmong, type Verdict } from "./match/arbiter.js";
import { settle } from "./match/find.js";
import { type Goal, type Located, type Replaced, toLocate, toReplace } from "./match/goals.js";
import { Passage } from "./search/passage.js";
import { Search } from "./search/search.js";
import { finish } from "./text/work.js";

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
export type Explanation =
  | {
      readonly ok: true;
      readonly strategies: StrategyReport[];
      /** What applyEdit would refuse with. Absent if it would apply the edit. */
      readonly refusal?: Refusal;
      readonly warnings: Warning[];
    }
  | Failure;

/** An edit whose newText may be left out, to ask only where oldText stands. */
export type EditToExplain = Omit<Edit, "newText"> & { readonly newText?: string | undefined };

type Findings = Pick<StrategyReport, "count" | "candidates" | "error">;

function findingsAt(tier: number, passage: Passage, edit: Edit, stack: Stack): Findings {
  try {
    const proposed = new Search(passage, edit, stack.strategies).candidatesAt(tier);
    const places = finish(placesAmong(proposed, passage.text, passage.startsWithin(edit.lines)));
    const candidates = places
      .slice(0, MAX_LISTED_MATCHES)
      .map(({ start, end }) => ({ start, end, line: passage.lineAt(start) }));
    return { count: places.length, candidates };
  } catch (thrown) {
    if (!(thrown instanceof RefusalError)) throw thrown;
    return { count: 0, candidates: [], error: thrown.refusal };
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

/** Shows what every strategy finds for an edit, and what the arbiter decides. */
export function explain(
  text: string,
  asked: EditToExplain,
  options: { stack: Stack },
): Explanation {
  if (typeof text !== "string") return failure(wrongType("text", "a string", text));
  const { newText, ...sought } = { ...asked };
  const goal: Goal<Located | Replaced> =
    newText === undefined ? toLocate(sought) : toReplace({ ...sought, newText });
  const { edit } = goal;
  const invalid = checkRequest(edit, options?.stack);
  if (invalid && (newText !== undefined || invalid.code !== "NO_CHANGE")) return failure(invalid);

  const { stack } = options;
  const passage = new Passage(text);
  const arbiter = new Arbiter(goal, stack.strategies);
  arbiter.consider(passage);
  const verdict = arbiter.verdict();
  const decisions = decisionsOf(verdict, stack);
  const strategies = stack.strategies.map(({ name }, tier) => ({
    strategy: name,
    decision: decisions[tier] ?? "no-match",
    ...findingsAt(tier, passage, edit, stack),
  }));
  const settled = settle(verdict, passage, edit);
  if (isRefusal(settled)) return { ok: true, strategies, refusal: settled, warnings: [] };
  return { ok: true, strategies, warnings: "warnings" in settled ? settled.warnings : [] };
}
