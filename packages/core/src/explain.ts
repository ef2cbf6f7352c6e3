import type { Edit } from "./contract/edit.js";
import { wrongType } from "./contract/invalid-input.js";
import {
  type Failure,
  failure,
  isRefusal,
  orRefusal,
  type Refusal,
  RefusalError,
} from "./contract/refusal.js";
import { checkRequest, type TextOptions } from "./contract/request.js";
import {
  type CompleteEdit,
  firstAnchorOf,
  isInsertion,
  isPlainEdit,
  type SpanEdit,
  type SpanFields,
  type TakenLines,
  withOmittedText,
} from "./contract/span-edit.js";
import type { Stack } from "./contract/stack.js";
import type { Warning } from "./contract/warning.js";
import {
  Arbiter,
  admittedCandidates,
  MAX_LISTED_MATCHES,
  placesAmong,
  type Verdict,
} from "./match/arbiter.js";
import { Draft } from "./match/draft.js";
import { acceptOrExplain } from "./match/find.js";
import { type Goal, type Located, type Replaced, toLocate, toReplace } from "./match/goals.js";
import { Passage } from "./search/passage.js";
import { Search } from "./search/search.js";
import { placeEdit } from "./spans/place-edit.js";
import { spanSourceOfDraft } from "./spans/source.js";
import { runNow } from "./spans/steps.js";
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

export interface AnchorReport {
  /** Such as "within", "through" or "moveTo.before". */
  readonly field: string;
  readonly strategies: StrategyReport[];
}

/** `ok` says that the input could be explained. `refusal` says whether the edit would apply. */
export type Explanation =
  | {
      readonly ok: true;
      readonly strategies: StrategyReport[];
      /** What applyEdit would refuse with. Absent if it would apply the edit. */
      readonly refusal?: Refusal;
      readonly warnings: Warning[];
      /** For an edit with span fields: each text that was sought. `strategies` is oldText's. */
      readonly anchors?: AnchorReport[];
      readonly taken?: TakenLines;
    }
  | Failure;

/** An edit whose newText may be left out, to ask only where oldText stands. */
export type EditToExplain = Omit<Edit, "newText"> &
  SpanFields & { readonly newText?: string | undefined };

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

function reportsOn(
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

function explainSpan(text: string, edit: CompleteEdit, options: TextOptions): Explanation {
  const invalid = checkRequest(edit, options);
  if (invalid) return failure(invalid);
  const { stack, path } = options;
  const draft = new Draft(text);
  const anchors: AnchorReport[] = [];
  const onAnchor = (field: string, goal: Goal<object>, verdict: Verdict<object>): void => {
    anchors.push({ field, strategies: reportsOn(draft.original, goal, verdict, stack) });
  };
  const source = { ...spanSourceOfDraft(draft, stack, path), onAnchor };
  const placed = orRefusal(() => runNow(placeEdit(source, edit)));
  const [firstField] = firstAnchorOf(edit);
  const strategies = anchors.find(({ field }) => field === firstField)?.strategies ?? [];
  if (isRefusal(placed)) return { ok: true, strategies, anchors, refusal: placed, warnings: [] };
  const { warnings, taken } = placed;
  return { ok: true, strategies, anchors, warnings, ...(taken && { taken }) };
}

function explainPlain(text: string, asked: EditToExplain, options: TextOptions): Explanation {
  const { newText, ...sought } = asked;
  const goal: Goal<Located | Replaced> =
    newText === undefined ? toLocate(sought) : toReplace({ ...sought, newText });
  const invalid = checkRequest(goal.edit, options);
  if (invalid && (newText !== undefined || invalid.code !== "NO_CHANGE")) return failure(invalid);

  const passage = new Passage(text);
  const arbiter = new Arbiter(goal, options.stack.strategies);
  arbiter.consider(passage);
  const verdict = arbiter.verdict();
  const strategies = reportsOn(passage, goal, verdict, options.stack);
  const settled = acceptOrExplain(verdict, passage, goal.edit);
  if (isRefusal(settled)) return { ok: true, strategies, refusal: settled, warnings: [] };
  return { ok: true, strategies, warnings: "warnings" in settled ? settled.warnings : [] };
}

/** Shows what every strategy finds for an edit, and what the arbiter decides. */
export function explain(
  text: string,
  asked: EditToExplain | SpanEdit,
  options: TextOptions,
): Explanation {
  if (typeof text !== "string") return failure(wrongType("text", "a string", text));
  const edit = withOmittedText({ ...asked });
  if (isPlainEdit(edit)) return explainPlain(text, edit, options);
  // With no newText, the span is shown as a deletion would take it.
  return explainSpan(
    text,
    isInsertion(edit) ? edit : { ...edit, newText: edit.newText ?? "" },
    options,
  );
}
