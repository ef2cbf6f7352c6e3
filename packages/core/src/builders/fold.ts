import type { Edit } from "../contract/edit.js";
import type { Refusal } from "../contract/refusal.js";
import type { Candidate, Finder, Strategy } from "../contract/strategy.js";
import { requireSynchronous } from "../contract/synchronous.js";
import { type FoldedEdit, foldEdit } from "../replay/folded/folded-edit.js";
import { replay } from "../replay/replay.js";
import { everyMatchOf } from "../text/patterns.js";
import { type Folding, View } from "../text/view.js";

export interface FoldOptions {
  readonly name: string;
  /** Every match is folded, whether or not the pattern has the `g` flag. */
  readonly pattern: RegExp;
  /** What a match reads as. It must give the same answer for the same match. */
  readonly to: (match: string) => string;
  /** See `Strategy.loose`. It must match both what `pattern` matches and what `to` returns. */
  readonly loose?: RegExp | undefined;
}

/**
 * A strategy under which each match of `pattern`, in the file and in oldText, reads as
 * `to(match)`. Whatever the edit leaves unchanged keeps the file's own spelling.
 *
 * Where the pattern folds typographic marks, three more rules apply. A pair of quotes is kept as a
 * pair, a slip that oldText shows is mended in added text too, and an edit that would take a
 * comment's typography into code is refused.
 */
export function fold({ name, pattern, to, loose }: FoldOptions): Strategy {
  if (!(pattern instanceof RegExp) || typeof to !== "function") {
    throw new TypeError("fold needs { name, pattern: RegExp, to: (match) => string }.");
  }
  const folding: Folding = {
    pattern: everyMatchOf(pattern),
    to: (match) => requireSynchronous(to(match)),
  };
  // One edit is looked for in many windows, and folding it may take a diff.
  const foldedEdits = new WeakMap<Edit, FoldedEdit>();

  function* find(text: string, edit: Edit, stricter: Finder): Generator<Candidate> {
    const folded = foldedEdits.get(edit) ?? foldEdit(edit, folding);
    foldedEdits.set(edit, folded);
    const view = new View(text, folding);
    if (view.text === text && folded.edit === edit) return;

    // Text that folds to nothing at an edge is outside the span, unless whole lines are wanted.
    const startSide = edit.wholeLines ? "before" : "after";
    const endSide = edit.wholeLines && !/[\r\n]$/.test(edit.oldText) ? "after" : "before";
    for (const inView of stricter(view.text, folded.edit)) {
      const start = view.toSource(inView.start, startSide);
      const end = view.toSource(inView.end, endSide);
      if (start === undefined || end === undefined) continue;
      const replacement = (): string | Refusal => {
        const replacementInView = inView.replacement();
        if (typeof replacementInView !== "string") return replacementInView;
        const match = { view, inView, inSource: { start, end }, folded, folding };
        return replay(match, replacementInView);
      };
      yield { start, end, replacement };
    }
  }
  return { name, find, loose };
}
