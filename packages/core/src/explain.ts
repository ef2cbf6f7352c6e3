import { applyEdit, type EditResult } from "./apply-edit.js";
import { Arbiter, MAX_LISTED_MATCHES, placesAmong, type Verdict } from "./arbiter.js";
import type { Edit } from "./edit.js";
import { wrongType } from "./edit.js";
import { Passage } from "./passage.js";
import { checkRequest } from "./place-edit.js";
import { type Failure, failure, type Refusal, RefusalError } from "./refusal.js";
import { Search } from "./search/search.js";
import type { Stack } from "./stack.js";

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
  /** Why it was refused, or why its search broke off. */
  readonly error?: Refusal;
}

export type Explanation =
  | {
      readonly ok: true;
      readonly strategies: StrategyReport[];
      /** What applyEdit returns. Absent if no newText was given. */
      readonly result?: EditResult;
    }
  | Failure;

/** An edit whose newText may be left out, to ask only where oldText stands. */
export type ExplainedEdit = Omit<Edit, "newText"> & { readonly newText?: string | undefined };

type Findings = Pick<StrategyReport, "count" | "candidates" | "error">;

function findingsAt(tier: number, passage: Passage, edit: Edit, stack: Stack): Findings {
  try {
    const proposed = new Search(passage, edit, stack.strategies).candidatesAt(tier);
    const places = placesAmong(proposed, passage.text, passage.startsWithin(edit.lines));
    const candidates = places
      .slice(0, MAX_LISTED_MATCHES)
      .map(({ start, end }) => ({ start, end, line: passage.lineAt(start) }));
    return { count: places.length, candidates };
  } catch (thrown) {
    if (!(thrown instanceof RefusalError)) throw thrown;
    return { count: 0, candidates: [], error: thrown.refusal };
  }
}

function decisionOf(
  verdict: Verdict,
  hasNewText: boolean,
): Pick<StrategyReport, "decision" | "error"> {
  if (verdict.outcome === "absent") return { decision: "no-match" };
  if (verdict.outcome !== "refused") return { decision: verdict.outcome };
  if (!hasNewText && verdict.refusal.code === "NO_CHANGE") return { decision: "accepted" };
  return { decision: "refused", error: verdict.refusal };
}

/** Shows what every strategy finds for an edit, and what the arbiter decides. */
export function explain(
  text: string,
  asked: ExplainedEdit,
  options: { stack: Stack },
): Explanation {
  if (typeof text !== "string") return failure(wrongType("text", "a string", text));
  const hasNewText = asked?.newText !== undefined;
  const edit: Edit = { ...asked, newText: asked?.newText ?? asked?.oldText };
  const invalid = checkRequest(edit, options?.stack);
  if (invalid && invalid.code !== "NO_CHANGE") return failure(invalid);

  const { stack } = options;
  const passage = new Passage(text);
  const arbiter = new Arbiter(edit, stack.strategies);
  arbiter.consider(passage);
  const verdict = arbiter.verdict();
  const names = stack.strategies.map((strategy) => strategy.name);
  const decidingTier = "strategy" in verdict ? names.indexOf(verdict.strategy) : Infinity;

  const strategies = names.map((strategy, tier): StrategyReport => {
    const findings = findingsAt(tier, passage, edit, stack);
    if (tier === decidingTier) return { strategy, ...decisionOf(verdict, hasNewText), ...findings };
    return { strategy, decision: tier < decidingTier ? "no-match" : "not-reached", ...findings };
  });
  return { ok: true, strategies, ...(hasNewText && { result: applyEdit(text, edit, options) }) };
}
