// Reads a call of edit_file while it arrives.

import type { ErrorCode, Refusal } from "@spanedit/core";
import { inTerms } from "@spanedit/core/internal";
import { type Sketch, toRefusal } from "@spanedit/editor/internal";
import { type Fields, isFields, repairFields, withoutFillers } from "@spanedit/formats/internal";
import type { SpanChange } from "@spanedit/spans";
import { isInsertion, reusesLines, takesWholeFile } from "@spanedit/spans/internal";
import { ABOUT_THE_FILE } from "../preview/file-refusals.js";
import { textSoFar } from "../preview/partial-text.js";
import type { Arrival, PartialRequest } from "../preview/preview.js";
import type { JsonPath, StreamedJson } from "../preview/streamed-json.js";
import { EDIT_FILE } from "../terms.js";
import { changesOf, repairCall, validateCall } from "./arguments.js";

/**
 * The refusals that are final for an unfinished edit. No later field can make a missing text match,
 * whereas `line` or `replaceAll` can resolve an ambiguity.
 */
const SURE_OF_A_PART: readonly ErrorCode[] = [...ABOUT_THE_FILE, "NOT_FOUND"];
/**
 * The refusals that are never final: the call's `encoding` may follow its edits, and a file that is
 * too large to preview can still be edited.
 */
const NEVER_SURE: readonly ErrorCode[] = ["UNSUPPORTED_ENCODING", "LIMIT_EXCEEDED"];
const STAND_IN = "(the new text)";
/** With these fields, an edit does no more than look for its span. */
const ONLY_FOUND = {
  newText: STAND_IN,
  moveTo: undefined,
  copyTo: undefined,
  wrap: undefined,
  unwrap: undefined,
  indent: undefined,
};

interface SentEdit {
  readonly fields: Fields;
  readonly at: JsonPath;
}

/** An edit's fields may also stand at the top of the call. */
function editAt({ fields }: StreamedJson, index: number): SentEdit | undefined {
  if (fields.edits === undefined) return index === 0 ? { fields, at: [] } : undefined;
  const edit: unknown = Array.isArray(fields.edits) ? fields.edits[index] : undefined;
  return isFields(edit) ? { fields: edit, at: ["edits", index] } : undefined;
}

/**
 * Undefined until the edit's file and its first text are known. A retry is shown when it is whole.
 */
function changeOf(
  json: StreamedJson,
  { fields, at }: SentEdit,
  newText?: string,
): SpanChange | undefined {
  const { edits: _edits, ...top } = json.wholeFieldsOf(json.fields, []);
  const whole = json.wholeFieldsOf(fields, at);
  const {
    edits,
    confirm: _confirm,
    ...call
  } = withoutFillers(repairCall(at.length === 0 ? top : { ...top, edits: [whole] }));
  const [sent] = Array.isArray(edits) ? edits : [];
  if (call.retry || !isFields(sent) || sent.edit !== undefined) return undefined;
  const hasPlace = sent.oldText || isInsertion(sent) || takesWholeFile(sent);
  if (!hasPlace || !(sent.path ?? call.path ?? call.paths)) return undefined;
  const takesNoText = (reusesLines(sent) && newText === STAND_IN) || takesWholeFile(sent);
  const edit = takesNoText || newText === undefined ? sent : { newText, ...sent };
  return changesOf(validateCall({ ...call, edits: [edit] }))[0];
}

function soFar(json: StreamedJson): PartialRequest[] {
  const whole: SpanChange[] = [];
  let edit = editAt(json, 0);
  while (edit && json.isWhole(edit.at)) {
    const change = changeOf(json, edit);
    if (!change) return [];
    whole.push(change);
    edit = editAt(json, whole.length);
  }
  const { newText } = repairFields(edit?.fields ?? {}, ["newText"]);
  const last = edit && newText !== undefined ? changeOf(json, edit, textSoFar(newText)) : undefined;
  const readings = [...(last ? [[...whole, last]] : []), ...(whole.length > 0 ? [whole] : [])];
  return readings.map((changes) => ({ changes, terms: EDIT_FILE }));
}

/** Judges each edit once it is whole, and the last as far as it has come. */
class EarlyRefusals {
  #wholeCount = 0;
  #isInDoubt = false;
  #lastProgress = "";

  async sureRefusal(json: StreamedJson, sketch: Sketch): Promise<Refusal | undefined> {
    const progress = `${json.wholeCount} ${Object.keys(this.#next(json)?.fields ?? {}).length}`;
    if (progress === this.#lastProgress) return undefined;
    this.#lastProgress = progress;
    for (let edit = this.#next(json); edit; edit = this.#next(json)) {
      if (!json.isWhole(edit.at)) return this.#judgePart(json, edit, sketch);
      const change = changeOf(json, edit);
      if (!change) return undefined;
      const refusal = await this.#refusalOf(sketch.add(change));
      // After a refusal or a glob, the sketch no longer knows what the next edit would meet.
      this.#isInDoubt = refusal !== undefined || change.paths !== undefined;
      if (refusal && !NEVER_SURE.includes(refusal.code)) return refusal;
      this.#wholeCount++;
    }
    return undefined;
  }

  #next(json: StreamedJson): SentEdit | undefined {
    return this.#isInDoubt ? undefined : editAt(json, this.#wholeCount);
  }

  async #judgePart(
    json: StreamedJson,
    edit: SentEdit,
    sketch: Sketch,
  ): Promise<Refusal | undefined> {
    const change = changeOf(json, edit, STAND_IN);
    if (!change || takesWholeFile(change)) return undefined;
    const part = { ...change, ...ONLY_FOUND, block: change.block || change.unwrap };
    const refusal = await this.#refusalOf(sketch.place(part as SpanChange));
    // Until it has a new text, it may turn out to be a copy, which only reads its file.
    const mayBeCopy = repairFields(edit.fields, ["newText"]).newText === undefined;
    if (refusal?.code === "PERMISSION_DENIED" && mayBeCopy) return undefined;
    return refusal && SURE_OF_A_PART.includes(refusal.code) ? refusal : undefined;
  }

  async #refusalOf(work: Promise<void>): Promise<Refusal | undefined> {
    try {
      await work;
      return undefined;
    } catch (thrown) {
      return { ...inTerms(toRefusal(thrown), EDIT_FILE), index: this.#wholeCount };
    }
  }
}

export function arrivingEdits(): Omit<Arrival, "whole"> {
  const verdicts = new EarlyRefusals();
  return { soFar, sureRefusal: (json, sketch) => verdicts.sureRefusal(json, sketch) };
}
