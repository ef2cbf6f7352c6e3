import { type Edit, isInsideWord, type Splice, say } from "@spanedit/core";
import {
  type Collector,
  type Goal,
  isRefusal,
  type Spliced,
  toReplace,
} from "@spanedit/core/internal";
import type { Warning } from "../contract/warning.js";
import { indentationWarnings } from "./indentation.js";
import { leftoverWarnings } from "./leftovers.js";
import { transportWarnings } from "./transport.js";

/** Each place of a replaceAll gets much the same text, so only the first few are inspected. */
const MAX_INSPECTED_SPLICES = 20;

export interface Replaced extends Spliced {
  readonly warnings: Warning[];
}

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

function warningsFor(text: string, splice: Splice): Warning[] {
  const removed = text.slice(splice.start, splice.end);
  const warnings = [
    ...leftoverWarnings(removed, splice.text),
    ...transportWarnings(removed, splice.text, false),
    ...indentationWarnings(text, splice, removed),
  ];
  if (standsThereAlready(text, splice, removed)) {
    const message = say`{newText} already stood at this place, so the added text is now there twice. If
        this edit was sent before, remove the copy.`;
    warnings.push({ code: "ALREADY_PRESENT", ...message });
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

/** The goal of finding where an edit applies, what it writes there, and what is amiss with that. */
export function toWrite(edit: Edit): Goal<Replaced> {
  function newCollector(): Collector<Replaced> {
    const warnings = new Map<string, Warning>();
    let inspectedCount = 0;
    const replacements = toReplace(edit, (lines, splice) => {
      if (++inspectedCount > MAX_INSPECTED_SPLICES) return;
      for (const warning of warningsFor(lines, splice)) warnings.set(warning.code, warning);
    }).newCollector();
    return {
      add: (passage, candidate) => replacements.add(passage, candidate),
      result() {
        const spliced = replacements.result();
        return isRefusal(spliced) ? spliced : { ...spliced, warnings: [...warnings.values()] };
      },
    };
  }
  return { edit, newCollector };
}
