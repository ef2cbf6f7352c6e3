// Applies a retry's fixes to the call that was kept.

import { RefusalError, refuseField, wrongType } from "@spanedit/core/internal";
import type { RefusedCalls } from "@spanedit/editor/internal";
import { type Fields, isFields } from "@spanedit/formats/internal";
import { EXCLUSIVE_FIELDS, isInsertion, reachesBeyondOldText } from "@spanedit/spans/internal";

export interface RetriedCall {
  readonly fields: Fields;
  /**
   * The index of the edit whose `line` was picked from the refusal. That number refers to the text
   * after the earlier edits.
   */
  readonly pickedIndex?: number | undefined;
}

const RIVALS: readonly (readonly string[])[] = [
  ...EXCLUSIVE_FIELDS,
  ["path", "paths"],
  ["before", "after"],
];

function removes(name: string, value: unknown): boolean {
  return value === false || value === 0 || (value === "" && name !== "newText");
}

/** A field that the fix sets replaces the fields that cannot be used with it. */
function withFix(kept: Fields, fix: Fields): Fields {
  const fields = new Map(Object.entries(kept));
  for (const [name, value] of Object.entries(fix)) {
    const groups = removes(name, value) ? [[name]] : RIVALS.filter((one) => one.includes(name));
    for (const rival of groups.flat()) fields.delete(rival);
  }
  for (const [name, value] of Object.entries(fix)) {
    if (removes(name, value)) continue;
    const before = kept[name];
    fields.set(name, isFields(before) && isFields(value) ? withFix(before, value) : value);
  }
  return Object.fromEntries(fields);
}

/** A new oldText may give the kept newText a meaning that it was not written for. */
function checkNewTextFits(kept: Fields, fix: Fields, position: number): void {
  if (typeof kept.newText !== "string" || fix.newText !== undefined) return;
  const field = `edits[${position}].newText`;
  if (isInsertion(kept) ? fix.oldText : fix.insertBefore || fix.insertAfter) {
    refuseField(field, "must be sent again, since the fix changes whether the edit inserts.");
  }
  const [before, after] = [kept.oldText, fix.oldText].map((text) => String(text ?? "").trim());
  const showsWholeSpan = !reachesBeyondOldText(kept) && !reachesBeyondOldText(fix);
  if (showsWholeSpan && before && after !== before && after?.includes(before)) {
    refuseField(field, "must be sent with the same added lines as oldText. Or send only line.");
  }
}

function indexOf(number: unknown, position: number, count: number): number {
  const index = number === undefined && count === 1 ? 0 : Number(number) - 1;
  if (Number.isInteger(index) && index >= 0 && index < count) return index;
  refuseField(`edits[${position}].edit`, `must say which edit to change, from 1 to ${count}.`);
}

export function applyRetry(
  calls: RefusedCalls,
  { retry, edits: fixes = [], ...others }: Fields,
): RetriedCall {
  const kept =
    calls.get(String(retry)) ??
    refuseField(
      "retry",
      "is unknown, or has been used. Use the newest id, or send the whole call.",
    );
  if (!Array.isArray(fixes) || !fixes.every(isFields)) {
    throw new RefusalError(wrongType("edits", "an array of objects", fixes));
  }
  const edits = [...kept.edits];
  let pickedIndex: number | undefined;
  let firstFixed = Infinity;
  for (const [position, { edit, ...fix }] of fixes.entries()) {
    const index = indexOf(edit, position, edits.length);
    checkNewTextFits(edits[index] ?? {}, fix, position);
    firstFixed = Math.min(firstFixed, index);
    edits[index] = withFix(edits[index] ?? {}, fix);
    if (fix.line && index === kept.ambiguousIndex) pickedIndex = index;
  }
  // A fix to an earlier edit may move the lines that the refusal counted.
  if (pickedIndex !== firstFixed) pickedIndex = undefined;
  return { fields: { ...withFix(kept.fields, others), edits }, pickedIndex };
}
