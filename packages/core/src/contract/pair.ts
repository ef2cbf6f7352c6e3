import { checkEdit, type Edit } from "./edit.js";
import { invalidField, wrongType } from "./invalid-input.js";
import { checkSpelling } from "./misspellings.js";
import type { Refusal } from "./refusal.js";
import { checkStack, type Stack } from "./stack.js";

/** To pass over one of these would put the edit in a place that was not meant. */
const SPAN_FIELDS = [
  "through",
  "until",
  "block",
  "within",
  "line",
  "wholeWord",
  "insertBefore",
  "insertAfter",
  "moveTo",
  "copyTo",
  "inside",
  "keepComments",
  "append",
  "unwrap",
  "wrap",
  "indent",
  "renameTo",
  "deleteFile",
];

const PAIR_FIELDS = ["oldText", "newText", "replaceAll", "wholeLines", "lines", ...SPAN_FIELDS];

/** Checks the arguments of a function that takes a plain pair. */
export function checkPair(text: string, edit: Edit, stack: Stack): Refusal | undefined {
  if (typeof text !== "string") return wrongType("text", "a string", text);
  const spanField = SPAN_FIELDS.find((field) => Reflect.get(Object(edit), field));
  if (spanField)
    return invalidField(spanField, 'needs the functions of "spanedit" or "@spanedit/spans".');
  return checkStack(stack) ?? checkSpelling(Object(edit), PAIR_FIELDS) ?? checkEdit(edit);
}
