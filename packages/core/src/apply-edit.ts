import type { Edit } from "./contract/edit.js";
import { invalidField, wrongType } from "./contract/invalid-input.js";
import { type Failure, failure, isRefusal, makeRefusal } from "./contract/refusal.js";
import { checkRequest } from "./contract/request.js";
import { type Stack, stackProblem } from "./contract/stack.js";
import type { Warning } from "./contract/warning.js";
import type { Accepted } from "./match/arbiter.js";
import { Draft } from "./match/draft.js";
import { findInText } from "./match/find.js";
import { type Replaced, toReplace } from "./match/goals.js";
import { Passage } from "./search/passage.js";
import { applySplices, type Span, spansOf } from "./text/splices.js";
import { finish } from "./text/work.js";

export interface AppliedEdit {
  /** The loosest strategy that was needed. */
  readonly strategy: string;
  readonly spans: Span[];
  readonly warnings: Warning[];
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

function describe({ strategy, splices, warnings }: Accepted<Replaced>): AppliedEdit {
  return { strategy, spans: spansOf(splices), warnings };
}

/** Replaces the one place in `text` that the edit means, or says why there is no such place. */
export function applyEdit(text: string, edit: Edit, options: { stack: Stack }): ApplyEditResult {
  if (typeof text !== "string") return failure(wrongType("text", "a string", text));
  const placed =
    checkRequest(edit, options?.stack) ??
    finish(findInText(new Passage(text), toReplace(edit), options.stack));
  if (isRefusal(placed)) return failure(placed);
  return { ok: true, text: applySplices(text, placed.splices), ...describe(placed) };
}

/** Applies edits in order, each to the result of the one before: all of them, or none. */
export function applyEdits(
  text: string,
  edits: readonly Edit[],
  options: { stack: Stack },
): ApplyEditsResult {
  if (typeof text !== "string") return failure(wrongType("text", "a string", text));
  if (!Array.isArray(edits)) return failure(wrongType("edits", "an array", edits));
  if (edits.length === 0) return failure(invalidField("edits", "is empty. Send at least one."));

  const draft = new Draft(text);
  if (!stackProblem(options?.stack)) {
    const oldTexts = edits.flatMap((edit) =>
      typeof edit?.oldText === "string" ? edit.oldText : [],
    );
    finish(draft.expect({ oldTexts, pieces: [], stack: options.stack }));
  }
  const applied: AppliedEdit[] = [];
  for (const [index, edit] of edits.entries()) {
    const placed =
      checkRequest(edit, options?.stack) ?? finish(draft.find(toReplace(edit), options.stack));
    if (isRefusal(placed)) return failure({ ...placed, index });
    draft.splice(placed.splices);
    applied.push(describe(placed));
  }
  if (draft.splices.every((splice) => text.slice(splice.start, splice.end) === splice.text)) {
    return failure(makeRefusal("NO_CHANGE", "The edits undo each other, so nothing would change."));
  }
  return { ok: true, text: draft.text, edits: applied };
}
