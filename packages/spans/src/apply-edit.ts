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
  refuseField,
  runToEnd,
  spansOf,
  stackProblem,
  wrongType,
} from "@spanedit/core/internal";
import type { Source } from "./anchors/anchors.js";
import { checkRequest, type TextOptions } from "./contract/request.js";
import {
  firstAnchorOf,
  isPlainEdit,
  type SpanEdit,
  type TakenLines,
  withOmittedText,
} from "./contract/span-edit.js";
import type { Structure } from "./contract/structure.js";
import type { Warning } from "./contract/warning.js";
import { BreakGuard } from "./placing/breaks.js";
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

/** These functions cannot wait, so a structure that has yet to load its parser is refused. */
function answered<Answer>(answer: Answer | Promise<Answer>): Answer {
  if (!(answer instanceof Promise)) return answer;
  answer.catch(() => undefined);
  refuseField(
    "structure",
    "gave a promise, which only an editor can wait for. Load its parser first.",
  );
}

export function sourceOfDraft(text: Draft, { stack, path = "", structure }: TextOptions): Source {
  const immediate: Structure | undefined = structure && {
    read: (whole, name) => answered(structure.read(whole, name)),
    findBreak: (before, after, name) => answered(structure.findBreak?.(before, after, name)),
    wordCharacters: (name) => structure.wordCharacters?.(name),
  };
  return { text, stack, path, structure: immediate };
}

/** Places an edit in the draft, and makes it. */
function makeEdit(
  draft: Draft,
  sent: SpanEdit,
  options: TextOptions,
  guard: BreakGuard,
  index?: number,
): PlacedEdit | Refusal {
  const edit = withOmittedText(sent);
  const invalid = checkRequest(edit, options);
  if (invalid) return invalid;

  const source = sourceOfDraft(draft, options);
  const placed = orRefusal<PlacedEdit | Refusal>(() =>
    isPlainEdit(edit)
      ? runToEnd(draft.find(toWrite(edit), options.stack))
      : runToEnd(placeEdit(source, edit)),
  );
  if (isRefusal(placed)) return placed;
  guard.note(source, placed, index);
  draft.splice(placed.splices);
  return placed;
}

/** Replaces the one place in `text` that the edit means, or says why there is no such place. */
export function applyEdit(text: string, edit: SpanEdit, options: TextOptions): ApplyEditResult {
  if (typeof text !== "string") return failure(wrongType("text", "a string", text));
  const guard = new BreakGuard();
  const placed = makeEdit(new Draft(text), edit, options, guard);
  if (isRefusal(placed)) return failure(placed);
  const broken = orRefusal(() => runToEnd(guard.check()));
  if (broken) return failure(broken);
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
    runToEnd(draft.prepareSearches({ oldTexts, stack: options.stack }));
  }
  const guard = new BreakGuard();
  const applied: AppliedEdit[] = [];
  for (const [index, edit] of edits.entries()) {
    const placed = makeEdit(draft, edit, options, guard, index);
    if (isRefusal(placed)) return failure({ ...placed, index });
    applied.push(toAppliedEdit(placed));
  }
  const broken = orRefusal(() => runToEnd(guard.check()));
  if (broken) return failure(broken);
  if (draft.splices.every((splice) => text.slice(splice.start, splice.end) === splice.text)) {
    return failure(makeRefusal("NO_CHANGE", "The edits undo each other, so nothing would change."));
  }
  return { ok: true, text: draft.text, edits: applied };
}
