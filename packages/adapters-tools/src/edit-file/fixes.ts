// Applies a retry's fixes to the call of edit_file that was kept.

import { RefusalError, refuseField, wrongType } from "@spanedit/core/internal";
import { type Fields, isFields, isFiller, withoutFillers } from "@spanedit/formats/internal";
import { takeOffer } from "@spanedit/spans";
import {
  EXCLUSIVE_FIELDS,
  isInsertion,
  reachesBeyondOldText,
  reusesLines,
} from "@spanedit/spans/internal";
import type { KeptCall, ToolCall } from "../retries.js";

const RIVALS: readonly (readonly string[])[] = [
  ...EXCLUSIVE_FIELDS,
  ["path", "paths"],
  ["before", "after"],
];
/** These can be used together. But a fix that brings one of them means it in place of the other. */
const ALTERNATIVES: readonly (readonly string[])[] = [
  ["through", "block"],
  ["newText", "moveTo"],
  ["newText", "wrap"],
  ["newText", "unwrap"],
  ["newText", "indent"],
];
const TEXTS = ["oldText", "insertBefore", "insertAfter", "newText"];
/** With one of these, an edit takes more than it would without. */
const WIDENING = ["through", "until", "block", "replaceAll", "unwrap", "deleteFile"];

/** A field that the fix sets replaces the fields that cannot be used with it. An empty one is removed. */
function withFix(kept: Fields, fix: Fields, isWrapper = false): Fields {
  const removes = (name: string): boolean => isFiller(fix[name]) && name !== "newText";
  const fields = new Map(Object.entries(kept));
  const alternatives = ALTERNATIVES.filter((pair) => !pair.every((name) => kept[name]));
  const rivals = isWrapper ? [] : [...RIVALS, ...alternatives];
  for (const name of Object.keys(fix)) {
    const groups = removes(name) ? [[name]] : rivals.filter((one) => one.includes(name));
    for (const rival of groups.flat()) fields.delete(rival);
  }
  for (const [name, value] of Object.entries(fix)) {
    if (!removes(name))
      fields.set(
        name,
        isFields(value)
          ? withFix(isFields(kept[name]) ? kept[name] : {}, value, name === "wrap")
          : value,
      );
  }
  return Object.fromEntries(fields);
}

/** An empty field that has nothing to remove shows that the model fills in the fields that it does not use. */
function hasFiller(kept: Fields, fix: Fields): boolean {
  return Object.entries(fix).some(([name, value]) => {
    if (!isFiller(value)) return isFields(value) && hasFiller(Object(kept[name]), value);
    return (
      name !== "newText" && (name === "oldText" || name === "path" || kept[name] === undefined)
    );
  });
}

function informativePartOf(fix: Fields): Fields {
  const entries = Object.entries(fix).filter(([, value]) => !isFiller(value));
  return Object.fromEntries(
    entries.map(([name, value]) => [name, isFields(value) ? informativePartOf(value) : value]),
  );
}

/** Refuses an empty field among fillers if it may be meant, and would then change what is written. */
function requireHarmlessFillers(kept: Fields, fix: Fields, position: number): void {
  const meant = informativePartOf(fix);
  const changesText = TEXTS.some((name) => name in meant && meant[name] !== kept[name]);
  const fixed = withFix(kept, meant);
  const unclear = ["newText", ...(changesText ? WIDENING : [])].find(
    (name) => name in fix && !(name in meant) && fixed[name],
  );
  if (unclear === undefined) return;
  const advice =
    "To keep the earlier value, send it again, or null. To drop it, send the whole call.";
  refuseField(
    `edits[${position}].${unclear}`,
    `is empty, as an unused field would be, so its meaning is unclear. ${advice}`,
  );
}

/** A fix that changes only oldText leaves a newText that was written for the earlier one. */
function withNewTextCarried(kept: Fields, fix: Fields, position: number): Fields {
  const fixed = withFix(kept, fix);
  const { oldText, newText } = kept;
  if (typeof newText !== "string" || "newText" in fix || !("newText" in fixed)) return fixed;
  if (isInsertion(kept) ? fix.oldText : fix.insertBefore || fix.insertAfter || fix.append) {
    refuseField(
      `edits[${position}].newText`,
      "must be sent again, since the fix changes whether the edit inserts.",
    );
  }
  if (
    !oldText ||
    typeof oldText !== "string" ||
    typeof fix.oldText !== "string" ||
    !fix.oldText ||
    fix.oldText === oldText
  )
    return fixed;
  // A fix that names the span in another way keeps the span's new text.
  if (reachesBeyondOldText(kept) !== reachesBeyondOldText(fixed)) return fixed;

  const taken = takeOffer({ ...fixed, oldText, newText }, fix.oldText);
  const isAnchor = reachesBeyondOldText(fixed) || reusesLines(fixed);
  if (taken.ok) return isAnchor ? fixed : taken.edit;
  const namesOtherText = taken.error.code === "NOT_FOUND" && (isAnchor || newText === "");
  if (namesOtherText || taken.error.code === "INVALID_INPUT") return fixed;
  refuseField(
    `edits[${position}].newText`,
    `must be sent with this oldText. ${taken.error.message}`,
  );
}

function indexOf(number: unknown, position: number, count: number): number {
  const index = !number && count === 1 ? 0 : Number(number) - 1;
  if (Number.isInteger(index) && index >= 0 && index < count) return index;
  refuseField(`edits[${position}].edit`, `must say which edit to change, from 1 to ${count}.`);
}

export function withFixes(
  kept: KeptCall,
  { edits: sent = [], ...others }: Fields,
  isConfirming: boolean,
): ToolCall {
  if (!Array.isArray(sent) || !sent.every(isFields))
    throw new RefusalError(wrongType("edits", "an array of objects", sent));
  const { edits: keptEdits, ...keptOthers } = kept.fields;
  const canBeFixed = Array.isArray(keptEdits) && keptEdits.length > 0 && keptEdits.every(isFields);
  const edits = canBeFixed ? [...keptEdits] : sent.map((): Fields => ({}));
  const fixes = sent
    .map(({ edit, ...fix }, position) => ({
      number: canBeFixed ? edit : position + 1,
      fix,
      position,
    }))
    // Beside confirm, or without a number, a fix of nothing but fillers is a filler itself.
    .filter(
      ({ number, fix }) =>
        !(isFiller(fix) && (isConfirming || (!number && hasFiller({}, fix) && "oldText" in fix))),
    )
    .map((one) => ({ ...one, index: indexOf(one.number, one.position, edits.length) }));
  const isFilled =
    hasFiller(keptOthers, others) ||
    fixes.some(({ index, fix }) => hasFiller(edits[index] ?? {}, fix));

  for (const { index, fix, position } of fixes) {
    const edit = edits[index] ?? {};
    // An empty newText surely deletes only if it is all that the fix says.
    const mayBeFilled = isFilled || (fix.newText === "" && Object.keys(fix).length > 1);
    if (mayBeFilled && canBeFixed) requireHarmlessFillers(edit, fix, position);
    edits[index] = withoutFillers(
      withNewTextCarried(edit, isFilled && canBeFixed ? informativePartOf(fix) : fix, position),
    );
  }
  // A fix to an earlier edit may move the lines that the refusal counted.
  const [firstFixed] = fixes.toSorted((one, other) => one.index - other.index);
  const isPicked = firstFixed?.fix.line && firstFixed.index === kept.ambiguousIndex;
  return {
    fields: { ...withFix(keptOthers, isFilled ? informativePartOf(others) : others), edits },
    pickedIndex: isPicked ? firstFixed.index : undefined,
  };
}
