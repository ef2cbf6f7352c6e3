// The signs that a change is meant for a notebook's JSON, and not for its cells.

import type { EditChange, InsertChange } from "@spanedit/core";

/** The key that marks an insertion whose line counts in the cells, and not in the JSON. */
export const IN_CELLS: unique symbol = Symbol.for("spanedit.inCells");

/** A key, an escaped quote or line break, or a line that is one string. */
const SIGN_OF_JSON = /"\s*:|\\["n]|^\s*".*",?\s*$/m;
/** A text whose first bare quote ends one line of source before the next, as only the JSON has it. */
const LINES_IN_JSON = /^(?:[^"\\\n]|\\.)*\\n",\s*\n\s*"/;

export function looksLikeJson(text: string): boolean {
  return SIGN_OF_JSON.test(text);
}

export function writesJson({ oldText, newText }: EditChange): boolean {
  return LINES_IN_JSON.test(newText) && !oldText.includes("\n");
}

/** A program counts lines in the text that `read` gives, and a diff in the one that it quotes. */
export function insertsIntoJson(change: InsertChange): boolean {
  if (!change.hint) return !Reflect.get(change, IN_CELLS);
  return change.afterLine !== "end" && looksLikeJson(change.text);
}
