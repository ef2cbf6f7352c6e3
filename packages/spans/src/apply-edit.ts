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
  wrongType,
} from "@spanedit/core/internal";
import type { Source } from "./anchors/anchors.js";
import type { Warning } from "./contract/remark.js";
import { checkTextEdit, checkTextOptions, type TextOptions } from "./contract/request.js";
import {
  type CompleteEdit,
  firstAnchorOf,
  isPlainEdit,
  type SpanEdit,
  type TakenLines,
  withOmittedText,
} from "./contract/span-edit.js";
import type { Structure } from "./contract/structure.js";
import { Faults } from "./doubts/faults.js";
import { toWrite } from "./doubts/inspection.js";
import { BreakGuard } from "./placing/breaks.js";
import { type Placed, placeEdit } from "./placing/place-edit.js";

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

/** These functions cannot wait, so a structure that has yet to load its parser is refused. */
function answered<Answer>(answer: Answer | Promise<Answer>): Answer {
  if (!(answer instanceof Promise)) return answer;
  answer.catch(() => undefined);
  refuseField(
    "structure",
    "gave a promise, which only an editor can wait for. Load its parser first.",
  );
}

function sourceOf(text: Draft, { stack, path = "", structure, allow = [] }: TextOptions): Source {
  const immediate: Structure | undefined = structure && {
    read: (whole, name) => answered(structure.read(whole, name)),
    findBreak: (before, after, name) => answered(structure.findBreak?.(before, after, name)),
    wordCharacters: (name) => structure.wordCharacters?.(name),
  };
  return { text, stack, path, structure: immediate, allow };
}

/** Edits of one text, made in turn. */
export class TextBatch {
  readonly draft: Draft;
  readonly #options: TextOptions;
  readonly #guard = new BreakGuard();
  readonly #faults = new Faults();

  constructor(text: string, options: TextOptions) {
    this.draft = new Draft(text);
    this.#options = options;
  }

  get hasTooManyFaults(): boolean {
    return this.#faults.isFull;
  }

  /** `finish` says whether the edit stands, since it may be doubted. */
  make(
    sent: SpanEdit,
    where: { index?: number } = {},
    onAnchor?: Source["onAnchor"],
  ): AppliedEdit | Refusal {
    const edit = withOmittedText(sent);
    const placed = checkTextEdit(edit) ?? orRefusal(() => this.#place(edit, where.index, onAnchor));
    if (isRefusal(placed)) {
      this.#faults.add({ ...placed, ...where }, edit);
      return placed;
    }
    const { strategy, splices, remarks, taken } = placed;
    this.draft.splice(splices);
    const warnings = this.#faults
      .review(remarks, this.#options.allow ?? [], where)
      .map((warning) => inTerms(warning));
    return { strategy, spans: spansOf(splices), warnings, ...(taken && { taken }) };
  }

  /** Why the edits are refused, if they are. */
  finish(): Refusal | undefined {
    return this.#faults.refusal ?? orRefusal(() => runToEnd(this.#guard.check())) ?? undefined;
  }

  #place(
    edit: CompleteEdit,
    index: number | undefined,
    onAnchor: Source["onAnchor"],
  ): PlacedEdit | Refusal {
    const source = { ...sourceOf(this.draft, this.#options), onAnchor };
    if (isPlainEdit(edit))
      return runToEnd(this.draft.find(toWrite(edit, source.allow), source.stack));
    const placed = runToEnd(placeEdit(source, edit));
    this.#guard.note(source, placed, index);
    return placed;
  }
}

/** Replaces the one place in `text` that the edit means, or says why there is no such place. */
export function applyEdit(text: string, edit: SpanEdit, options: TextOptions): ApplyEditResult {
  if (typeof text !== "string") return failure(wrongType("text", "a string", text));
  const invalid = checkTextOptions(options);
  if (invalid) return failure(invalid);
  const batch = new TextBatch(text, options);
  const applied = batch.make(edit);
  if (isRefusal(applied)) return failure(applied);
  const refusal = batch.finish();
  if (refusal) return failure(refusal);
  return { ok: true, text: applySplices(text, batch.draft.splices), ...applied };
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
  const invalid = checkTextOptions(options);
  if (invalid) return failure(invalid);

  const batch = new TextBatch(text, options);
  const { draft } = batch;
  const oldTexts = edits
    .map((edit) => edit && firstAnchorOf(edit)[1])
    .filter((anchor) => typeof anchor === "string");
  runToEnd(draft.prepareSearches({ oldTexts, stack: options.stack }));
  const applied: AppliedEdit[] = [];
  for (const [index, edit] of edits.entries()) {
    const made = batch.make(edit, { index });
    if (!isRefusal(made)) applied.push(made);
    if (batch.hasTooManyFaults) break;
  }
  const refusal = batch.finish();
  if (refusal) return failure(refusal);
  if (draft.splices.every((splice) => text.slice(splice.start, splice.end) === splice.text)) {
    return failure(makeRefusal("NO_CHANGE", "The edits undo each other, so nothing would change."));
  }
  return { ok: true, text: draft.text, edits: applied };
}
