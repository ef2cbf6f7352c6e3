import {
  type Edit,
  explain as explainPair,
  type Failure,
  type Refusal,
  type StrategyReport,
} from "@spanedit/core";
import { failure, inTerms, isRefusal, strategyReports, wrongType } from "@spanedit/core/internal";
import { applyEdit, TextBatch } from "./apply-edit.js";
import type { Warning } from "./contract/remark.js";
import { checkTextEdit, checkTextOptions, type TextOptions } from "./contract/request.js";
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
      readonly refusal?: Refusal | undefined;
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
  const invalid = checkTextEdit(edit);
  if (invalid) return failure(invalid);
  const batch = new TextBatch(text, options);
  const anchors: AnchorReport[] = [];
  const made = batch.make(edit, {}, (field, goal, verdict) => {
    anchors.push({
      field,
      strategies: strategyReports(batch.draft.original, goal, verdict, options.stack),
    });
  });
  const [firstField] = firstAnchorOf(edit);
  const strategies = anchors.find(({ field }) => field === firstField)?.strategies ?? [];
  const refusal = batch.finish();
  if (refusal || isRefusal(made))
    return { ok: true, strategies, anchors, refusal: refusal && inTerms(refusal), warnings: [] };
  const { warnings, taken } = made;
  return { ok: true, strategies, anchors, warnings, ...(taken && { taken }) };
}

function explainPlain(text: string, asked: EditToExplain, options: TextOptions): Explanation {
  const explained = explainPair(text, asked, options);
  if (!explained.ok) return explained;
  const { newText } = asked;
  if (newText === undefined) return { ...explained, warnings: [] };
  const applied = applyEdit(text, { ...asked, newText }, options);
  return applied.ok
    ? { ...explained, warnings: applied.warnings }
    : { ...explained, refusal: applied.error, warnings: [] };
}

/** Shows what every strategy finds for an edit, and what the arbiter decides. */
export function explain(
  text: string,
  asked: EditToExplain | SpanEdit,
  options: TextOptions,
): Explanation {
  if (typeof text !== "string") return failure(wrongType("text", "a string", text));
  const invalid = checkTextOptions(options);
  if (invalid) return failure(invalid);
  const edit = withOmittedText({ ...asked });
  if (isPlainEdit(edit)) return explainPlain(text, edit, options);
  // With no newText, the span is shown as a deletion would take it.
  return explainSpan(
    text,
    isInsertion(edit) ? edit : { ...edit, newText: edit.newText ?? "" },
    options,
  );
}
