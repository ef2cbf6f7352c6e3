import type { Failure, Refusal, Span } from "@spanedit/core";
import {
  applySplices,
  Draft,
  failure,
  inTerms,
  invalidField,
  isRefusal,
  makeRefusal,
  orRefusal,
  runToEnd,
  spansOf,
  stackProblem,
  wrongType,
} from "@spanedit/core/internal";
import { checkRequest, type TextOptions } from "./contract/request.js";
import {
  firstAnchorOf,
  isPlainEdit,
  type SpanEdit,
  type TakenLines,
  withOmittedText,
} from "./contract/span-edit.js";
import type { Warning } from "./contract/warning.js";
import { type Placed, placeEdit } from "./placing/place-edit.js";
import { toWrite } from "./warnings/warnings-for.js";

export interface AppliedEdit {
  /** The loosest strategy that was needed. */
  readonly strategy: string;
  readonly spans: Span[];
  readonly warnings: Warning[];
  /** For an edit that takes lines which it does not retype. */
  readonly taken?: TakenLines;
}

export type ApplyEditResult =
  ({ readonly ok: true; readonly text: string } & AppliedEdit) | Failure;

export type ApplyEditsResult =
  | {
      readonly ok: true;
      readonly text: string;
      /** Each edit's spans are in the text as the edits before it left it. */
      readonly edits: AppliedEdit[];
    }
  | Failure;

type PlacedEdit = Omit<Placed, "line" | "count">;

function toAppliedEdit({ strategy, splices, warnings, taken }: PlacedEdit): AppliedEdit {
  const worded = warnings.map((warning) => inTerms(warning));
  return { strategy, spans: spansOf(splices), warnings: worded, ...(taken && { taken }) };
}

function place(draft: Draft, sent: SpanEdit, options: TextOptions): PlacedEdit | Refusal {
  const edit = withOmittedText(sent);
  const invalid = checkRequest(edit, options);
  if (invalid) return invalid;
  const { stack, path } = options;
  if (isPlainEdit(edit)) return runToEnd(draft.find(toWrite(edit), stack));
  return orRefusal(() => runToEnd(placeEdit({ text: draft, stack, path: path ?? "" }, edit)));
}

/** Replaces the one place in `text` that the edit means, or says why there is no such place. */
export function applyEdit(text: string, edit: SpanEdit, options: TextOptions): ApplyEditResult {
  if (typeof text !== "string") return failure(wrongType("text", "a string", text));
  const placed = place(new Draft(text), edit, options);
  if (isRefusal(placed)) return failure(placed);
  return { ok: true, text: applySplices(text, placed.splices), ...toAppliedEdit(placed) };
}

/** Applies edits in order, each to the result of the one before: all of them, or none. */
export function applyEdits(
  text: string,
  edits: readonly SpanEdit[],
  options: TextOptions,
): ApplyEditsResult {
  if (typeof text !== "string") return failure(wrongType("text", "a string", text));
  if (!Array.isArray(edits)) return failure(wrongType("edits", "an array", edits));
  if (edits.length === 0) return failure(invalidField("edits", "is empty. Send at least one."));

  const draft = new Draft(text);
  if (!stackProblem(options?.stack)) {
    const oldTexts = edits
      .map((edit) => edit && firstAnchorOf(edit)[1])
      .filter((anchor) => typeof anchor === "string");
    runToEnd(draft.prepareSearches({ oldTexts, pieces: [], stack: options.stack }));
  }
  const applied: AppliedEdit[] = [];
  for (const [index, edit] of edits.entries()) {
    const placed = place(draft, edit, options);
    if (isRefusal(placed)) return failure({ ...placed, index });
    draft.splice(placed.splices);
    applied.push(toAppliedEdit(placed));
  }
  if (draft.splices.every((splice) => text.slice(splice.start, splice.end) === splice.text)) {
    return failure(makeRefusal("NO_CHANGE", "The edits undo each other, so nothing would change."));
  }
  return { ok: true, text: draft.text, edits: applied };
}
