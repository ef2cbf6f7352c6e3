import { checkEdit, type Edit } from "./edit.js";
import { invalidField } from "./invalid-input.js";
import type { Refusal } from "./refusal.js";
import { type Stack, stackProblem } from "./stack.js";

/** Checks the arguments of a function that edits a text. */
export function checkRequest(edit: Edit, stack: Stack): Refusal | undefined {
  const problem = stackProblem(stack);
  return problem ? invalidField("stack", `is not usable: ${problem}.`) : checkEdit(edit);
}
