import { checkSpanEdit } from "./check-span-edit.js";
import { checkOptional, invalidField } from "./invalid-input.js";
import type { Refusal } from "./refusal.js";
import type { CompleteEdit } from "./span-edit.js";
import { type Stack, stackProblem } from "./stack.js";

export interface TextOptions {
  readonly stack: Stack;
  /** The name of the text's file. Its ending tells `block` and `within` the language. */
  readonly path?: string | undefined;
}

/** Checks the arguments of a function that edits a text. */
export function checkRequest(edit: CompleteEdit, options: TextOptions): Refusal | undefined {
  const problem = stackProblem(options?.stack);
  if (problem) return invalidField("stack", `is not usable: ${problem}.`);
  if ((edit?.moveTo ?? edit?.copyTo)?.path !== undefined) {
    const field = edit.moveTo ? "moveTo.path" : "copyTo.path";
    return invalidField(field, "needs an editor, since this function has only one text.");
  }
  return checkOptional("path", options.path, "string") ?? checkSpanEdit(edit);
}
