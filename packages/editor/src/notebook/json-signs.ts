// The signs that a change is meant for a notebook's JSON, and not for its cells.

import type { EditChange, InsertChange } from "@spanedit/spans";

/** A key, an escaped quote or line break, or a line that is one string. */
const SIGN_OF_JSON = /"\s*:|\\["n]|^\s*".*",?\s*$/m;
/**
 * Matches a text whose first unescaped quote ends one line of source and is followed by the next,
 * which happens only in the JSON.
 */
const LINES_IN_JSON = /^(?:[^"\\\n]|\\.)*\\n",\s*\n\s*"/;

export function looksLikeJson(text: string): boolean {
  return SIGN_OF_JSON.test(text);
}

export function writesJson({ oldText, newText }: EditChange): boolean {
  return LINES_IN_JSON.test(newText) && !oldText.includes("\n");
}

/**
 * A program's line numbers refer to the JSON, which `read` returns. A diff's refer to whichever
 * text it quotes.
 */
export function insertsIntoJson(change: InsertChange): boolean {
  if (!change.hint) return !change.inCells;
  return change.afterLine !== "end" && looksLikeJson(change.text);
}
