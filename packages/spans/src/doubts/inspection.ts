import { type Edit, isInsideWord, type Splice, say } from "@spanedit/core";
import {
  type Collector,
  type Goal,
  hasLineBreak,
  isRefusal,
  type Spliced,
  toReplace,
} from "@spanedit/core/internal";
import type { Allowed, Doubt, Remark } from "../contract/remark.js";
import { fillsItsLines } from "../structure/whole-lines.js";
import { atRightDepth, CONTEXT_LINES } from "./indentation.js";
import { leftoverDoubts } from "./leftovers.js";
import { transportDoubts } from "./transport.js";

/** Each place of a replaceAll gets much the same text, so the text of only the first few is inspected. */
const MAX_INSPECTED_SPLICES = 20;

export interface Replaced extends Spliced {
  readonly remarks: Remark[];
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

export const ALREADY_PRESENT: Doubt = {
  code: "ALREADY_PRESENT",
  ...say`{newText} stands at this place already, so the added text would be there twice. If this edit was sent before, it is done.`,
};

/** The doubts about whole lines that are written without matching: a file's new text, or an insertion. */
export function doubtsAboutText(removed: string, added: string): Doubt[] {
  return [...leftoverDoubts(removed, added), ...transportDoubts(removed, added, true)];
}

/** The goal of finding where an edit applies, what it writes there, and what is amiss with that. */
export function toWrite(edit: Edit, allow: Allowed): Goal<Replaced> {
  const checksDepth = !allow.includes("PARTIAL_INDENT");

  function newCollector(): Collector<Replaced> {
    const remarks = new Map<string, Remark>();
    const note = (remark: Remark): unknown => remarks.set(remark.code, remark);
    let inspectedCount = 0;
    const replacements = toReplace(edit, (lines, proposed) => {
      const removed = lines.slice(proposed.start, proposed.end);
      if (++inspectedCount <= MAX_INSPECTED_SPLICES) {
        leftoverDoubts(removed, proposed.text).forEach(note);
        transportDoubts(removed, proposed.text, fillsItsLines(lines, proposed)).forEach(note);
      }
      const changesLines = proposed.text === "" || hasLineBreak(proposed.text);
      const { splice, remark } =
        checksDepth && changesLines ? atRightDepth(lines, proposed) : { splice: proposed };
      if (remark) note(remark);
      if (standsThereAlready(lines, splice, removed)) note(ALREADY_PRESENT);
      return splice;
    }).newCollector();
    return {
      add: (passage, candidate) => replacements.add(passage, candidate),
      result() {
        const spliced = replacements.result();
        return isRefusal(spliced) ? spliced : { ...spliced, remarks: [...remarks.values()] };
      },
    };
  }
  const mayAskForDepth = checksDepth && !edit.wholeLines && hasLineBreak(edit.newText);
  return { edit, newCollector, context: mayAskForDepth ? CONTEXT_LINES : 0 };
}
