import type { Warning } from "../contract/warning.js";
import { isInsideWord } from "../text/characters.js";
import type { Splice } from "../text/splices.js";
import { indentationWarnings } from "./indentation.js";
import { leftoverWarnings } from "./leftovers.js";
import { transportWarnings } from "./transport.js";

/** The edit only adds text around its match, and the file has that text there already. */
function standsThereAlready(
  text: string,
  { start, text: added }: Splice,
  removed: string,
): boolean {
  const offset = added.startsWith(removed) ? 0 : added.indexOf(removed.slice(0, 200));
  if (offset === -1 || offset > start || !added.startsWith(removed, offset)) return false;
  const surplus = added.slice(0, offset) + added.slice(offset + removed.length);
  const isWhole = !isInsideWord(text, start - offset + added.length);
  return /[\p{L}\p{N}]/u.test(surplus) && isWhole && text.startsWith(added, start - offset);
}

export function warningsFor(text: string, splice: Splice): Warning[] {
  const removed = text.slice(splice.start, splice.end);
  const warnings = [
    ...leftoverWarnings(removed, splice.text),
    ...transportWarnings(removed, splice.text, false),
    ...indentationWarnings(text, splice, removed),
  ];
  if (standsThereAlready(text, splice, removed)) {
    const message =
      "newText already stood at this place, so the added text is now there twice. If this edit " +
      "was sent before, remove the copy.";
    warnings.push({ code: "ALREADY_PRESENT", message });
  }
  return warnings;
}

/**
 * The warnings for whole lines that are written without matching: a file's new text, or an
 * insertion.
 */
export function warningsForText(removed: string, added: string): Warning[] {
  return [...leftoverWarnings(removed, added), ...transportWarnings(removed, added, true)];
}
