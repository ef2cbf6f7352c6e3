// An edit that takes, shifts or fits lines composes a text that no model typed, so a break in it would be ours.

import { type Splice, say } from "@spanedit/core";
import {
  applySplices,
  throwRefusal,
  type Work,
  withoutByteOrderMark,
} from "@spanedit/core/internal";
import type { Source } from "../anchors/anchors.js";
import { askStructure } from "../structure/layout.js";
import type { Placed } from "./place-edit.js";

interface Composition {
  readonly source: Source;
  readonly index: number | undefined;
  /** The splices that had been made before it. */
  readonly earlier: readonly Splice[];
  readonly splices: readonly Splice[];
}

/**
 * The composed edits of one text. They are judged when the batch is done, since a later edit may
 * mend the text, and since one parse then serves them all.
 */
export class BreakGuard {
  readonly #compositions: Composition[] = [];

  /** Call it before the edit's splices are made. */
  note(
    source: Source,
    { splices, isComposed }: Pick<Placed, "splices" | "isComposed">,
    index?: number,
  ): void {
    if (!isComposed || !source.structure?.findBreak) return;
    this.#compositions.push({ source, index, earlier: source.text.splices, splices });
  }

  /** Refuses if the text no longer parses, and a composed edit is one that broke it. */
  *check(): Work<void> {
    const source = this.#compositions[0]?.source;
    const original = source?.text.heldOriginal;
    if (!source || original === undefined) return;
    const { structure, path, text } = source;
    const breakBetween = (before: string, after: string): Work<string | undefined> =>
      askStructure(() =>
        structure?.findBreak?.(withoutByteOrderMark(before), withoutByteOrderMark(after), path),
      );
    if (!(yield* breakBetween(original, applySplices(original, text.splices)))) return;

    for (const { index, earlier, splices } of this.#compositions) {
      const before = applySplices(original, earlier);
      const fault = yield* breakBetween(before, applySplices(before, splices));
      if (!fault) continue;
      const said = say`This edit would break the file. ${fault}\nSend the edit that keeps it
        whole in the same call, or send the old lines as {oldText} and the new as {newText}.`;
      throwRefusal("UNSAFE_REPLACEMENT", said, index === undefined ? {} : { index });
    }
  }
}
