import type { Refusal, Stack } from "@spanedit/core";
import { checkOptional, checkStack, invalidField } from "@spanedit/core/internal";
import { checkSpanEdit } from "./check-span-edit.js";
import type { CompleteEdit } from "./span-edit.js";
import { checkStructure, type Structure } from "./structure.js";

export interface TextOptions {
  readonly stack: Stack;
  /** The name of the text's file. Its ending says what language the text is in. */
  readonly path?: string | undefined;
  /** Finds blocks. Without it, only indentation and brackets do. */
  readonly structure?: Structure | undefined;
}

/** Checks the arguments of a function that edits a text. */
export function checkRequest(edit: CompleteEdit, options: TextOptions): Refusal | undefined {
  const badStack = checkStack(options?.stack);
  if (badStack) return badStack;
  if ((edit?.moveTo ?? edit?.copyTo)?.path !== undefined) {
    const field = edit.moveTo ? "moveTo.path" : "copyTo.path";
    return invalidField(field, "needs an editor, since this function has only one text.");
  }
  return (
    checkOptional("path", options.path, "string") ??
    checkStructure(options.structure) ??
    checkSpanEdit(edit)
  );
}
