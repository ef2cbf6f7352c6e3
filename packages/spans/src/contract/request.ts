import type { Refusal, Stack } from "@spanedit/core";
import { checkOptional, checkSpelling, checkStack, invalidField } from "@spanedit/core/internal";
import { EDIT_FIELDS } from "./change-kinds.js";
import { checkSpanEdit } from "./check-span-edit.js";
import { type Allowed, checkAllowed } from "./remark.js";
import type { CompleteEdit } from "./span-edit.js";
import { checkStructure, type Structure } from "./structure.js";

export interface TextOptions {
  readonly stack: Stack;
  /** The name of the text's file. Its ending says what language the text is in. */
  readonly path?: string | undefined;
  /** Finds blocks. Without it, only indentation and brackets do. */
  readonly structure?: Structure | undefined;
  /** The doubts that do not refuse the edit. It is then applied as it was sent. */
  readonly allow?: Allowed | undefined;
}

export function checkTextOptions(options: TextOptions): Refusal | undefined {
  return (
    checkStack(options?.stack) ??
    checkOptional("path", options.path, "string") ??
    checkStructure(options.structure) ??
    checkAllowed(options.allow) ??
    checkSpelling(options, ["stack", "path", "structure", "allow"])
  );
}

/** Checks an edit of a text that has no editor. */
export function checkTextEdit(edit: CompleteEdit): Refusal | undefined {
  const forEditor = {
    "moveTo.path": edit?.moveTo?.path,
    "copyTo.path": edit?.copyTo?.path,
    renameTo: edit?.renameTo,
    deleteFile: edit?.deleteFile || undefined,
  };
  const [field] = Object.entries(forEditor).find(([, value]) => value !== undefined) ?? [];
  if (field) return invalidField(field, "needs an editor, since this function has only one text.");
  return checkSpelling(Object(edit), Object.keys(EDIT_FIELDS), ["allow"]) ?? checkSpanEdit(edit);
}
