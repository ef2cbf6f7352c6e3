import {
  type Edit,
  explain as explainPair,
  type Failure,
  type Refusal,
  type StrategyReport,
} from "@spanedit/core";
import {
  Draft,
  failure,
  type Goal,
  inTerms,
  isRefusal,
  orRefusal,
  runToEnd,
  strategyReports,
  type Verdict,
  wrongType,
} from "@spanedit/core/internal";
import { applyEdit, sourceOfDraft } from "./apply-edit.js";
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
import type { Warning } from "./contract/warning.js";
import { BreakGuard } from "./placing/breaks.js";
import { placeEdit } from "./placing/place-edit.js";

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

function explainSpan(text: string, edit: CompleteEdit, options: TextOptions): Explanation {
  const invalid = checkRequest(edit, options);
  if (invalid) return failure(invalid);
  const { stack } = options;
  const draft = new Draft(text);
  const anchors: AnchorReport[] = [];
  const onAnchor = (field: string, goal: Goal<object>, verdict: Verdict<object>): void => {
    anchors.push({ field, strategies: strategyReports(draft.original, goal, verdict, stack) });
  };
  const source = { ...sourceOfDraft(draft, options), onAnchor };
  const placed = orRefusal(() => {
    const guard = new BreakGuard();
    const result = runToEnd(placeEdit(source, edit));
    guard.note(source, result);
    draft.splice(result.splices);
    runToEnd(guard.check());
    return result;
  });
  const [firstField] = firstAnchorOf(edit);
  const strategies = anchors.find(({ field }) => field === firstField)?.strategies ?? [];
  if (isRefusal(placed))
    return { ok: true, strategies, anchors, refusal: inTerms(placed), warnings: [] };
  const { taken } = placed;
  const warnings = placed.warnings.map((warning) => inTerms(warning));
  return { ok: true, strategies, anchors, warnings, ...(taken && { taken }) };
}

function explainPlain(text: string, asked: EditToExplain, options: TextOptions): Explanation {
  const explained = explainPair(text, asked, options);
  if (!explained.ok) return explained;
  const { newText } = asked;
  const applied =
    newText === undefined ? undefined : applyEdit(text, { ...asked, newText }, options);
  return { ...explained, warnings: applied?.ok ? applied.warnings : [] };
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
