// Warns of damage that a text picks up on its way through a model: a listing's line numbers, and
// wrong escapes.

import { codePointOf, withoutEnding } from "@spanedit/core/internal";
import type { Warning } from "../contract/warning.js";

const NUMBERED_LINE = /^ *(\d{1,7})(?:\t|→| ?[|│]|: )/gm;
/** Every control character but the tab, the line breaks, the form feed and those above ASCII. */
const CONTROL_CHARACTER = /[^\t\n\f\r -\uffff]/;
const QUOTED = /"[^"]*"|'[^']*'|`[^`]*`/g;

/** Whether most lines start with a number that is one more than the line's before. */
function looksLikeListing(text: string): boolean {
  let previous = Number.NaN;
  let successors = 0;
  for (const [, digits] of text.matchAll(NUMBERED_LINE)) {
    if (Number(digits) === previous + 1) successors++;
    previous = Number(digits);
  }
  return successors > 0 && 2 * (successors + 1) > text.trim().split("\n").length;
}

function isOneLine(text: string): boolean {
  return !/[\r\n]/.test(withoutEnding(text));
}

function hasEscapedBreaks(text: string): boolean {
  if (!text.includes("\\n") || !isOneLine(text)) return false;
  return text.replace(QUOTED, "").split("\\n").length > 2;
}

/**
 * `isWholeLines` says that the added text is not a part of a line, so it cannot be inside a string.
 */
export function transportWarnings(
  removed: string,
  added: string,
  isWholeLines: boolean,
): Warning[] {
  const warnings: Warning[] = [];
  if (looksLikeListing(added) && removed.search(NUMBERED_LINE) === -1) {
    const message =
      "The new lines start with line numbers, which were written literally. If they came from a " +
      "listing, remove them.";
    warnings.push({ code: "LINE_NUMBERS", message });
  }
  if (
    (isWholeLines || !isOneLine(removed)) &&
    hasEscapedBreaks(added) &&
    !hasEscapedBreaks(removed)
  ) {
    const message =
      "The new text is one line with \\n in it, which was written literally. If line breaks were " +
      "meant, send real ones.";
    warnings.push({ code: "ESCAPED_TEXT", message });
  }
  const [control] = CONTROL_CHARACTER.exec(added) ?? [];
  if (control !== undefined && !removed.includes(control)) {
    const message =
      `The new text holds the control character U+${codePointOf(control)}, which was written ` +
      "raw. If an escape was meant, double its backslash.";
    warnings.push({ code: "CONTROL_CHARACTER", message });
  }
  return warnings;
}
