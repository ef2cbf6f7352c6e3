import { Arbiter, MAX_LISTED_MATCHES, placesAmong, type Verdict } from "./arbiter.js";
import type { Edit } from "./edit.js";
import { wrongType } from "./invalid-input.js";
import { Passage } from "./passage.js";
import { checkRequest, settle } from "./place-edit.js";
import { type Failure, failure, type Refusal, RefusalError } from "./refusal.js";
import { Search } from "./search/search.js";
import type { Stack } from "./stack.js";
import type { Warning } from "./warning.js";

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

function decisionsOf(verdict: Verdict, { strategies }: Stack, isAccepted: boolean): Decision[] {
  if (verdict.outcome === "absent") return strategies.map(() => "no-match");
  const decidingTier = strategies.findIndex(({ name }) => name === verdict.strategy);
  return strategies.map((_, tier) => {
    if (tier === decidingTier) return isAccepted ? "accepted" : verdict.outcome;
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
  const onlyLocates = asked?.newText === undefined;
  const edit: Edit = { ...asked, newText: asked?.newText ?? asked?.oldText };
  const invalid = checkRequest(edit, options?.stack);
  if (invalid && !(onlyLocates && invalid.code === "NO_CHANGE")) return failure(invalid);

  const { stack } = options;
  const passage = new Passage(text);
  const arbiter = new Arbiter(edit, stack.strategies);
  arbiter.consider(passage);
  const verdict = arbiter.verdict();
  const settled = settle(verdict, passage, edit);
  const isRefused = "code" in settled && !(onlyLocates && settled.code === "NO_CHANGE");
  const decisions = decisionsOf(verdict, stack, !isRefused);
  const strategies = stack.strategies.map(({ name }, tier) => ({
    strategy: name,
    decision: decisions[tier] ?? "no-match",
    ...findingsAt(tier, passage, edit, stack),
  }));
  const warnings = "code" in settled ? [] : settled.warnings;
  return { ok: true, strategies, ...(isRefused && { refusal: settled }), warnings };
}
