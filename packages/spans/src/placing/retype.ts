// A span is replaced as if the model had retyped it as oldText, so the strategies make the same
// repairs to newText.

import { isBlank, type Range, say, splitLines } from "@spanedit/core";
import {
  Arbiter,
  Passage,
  RefusalError,
  reachBack,
  reachForward,
  termFor,
  throwRefusal,
  visibleLines,
} from "@spanedit/core/internal";
import type { AnchorFinder, FoundAnchor } from "../anchors/anchors.js";
import { CONTEXT_LINES } from "../doubts/indentation.js";
import { type Replaced, toWrite } from "../doubts/inspection.js";
import { inWholeText } from "../structure/whole-lines.js";

export function refuseSpelling({ field }: FoundAnchor): never {
  const name = termFor(field);
  const message = say`${name} matches only loosely, and {newText} cannot be repaired in the same way. Copy
    ${name} exactly from the file, and write {newText} as it is to stand there.`;
  throwRefusal("UNSAFE_REPLACEMENT", message, { field });
}

export function refuseDepth(): never {
  throwRefusal(
    "UNSAFE_REPLACEMENT",
    say`{newText} seems to be written for another depth, and cannot safely be moved. Send it
      with the file's own indentation, in its first line too.`,
  );
}

export function withoutSpace(text: string): string {
  return text.replace(/[ \t\r\n]+/g, "");
}

export function differsBeyondWhitespace({ sent, found }: FoundAnchor): boolean {
  return withoutSpace(sent) !== withoutSpace(found);
}

/** What the anchor matched, with the file's whitespace around the model's spelling of each line. */
export function inSentSpelling(anchor: FoundAnchor): string {
  if (!differsBeyondWhitespace(anchor)) return anchor.found;
  const sentLines = visibleLines(anchor.sent);
  if (sentLines.length !== visibleLines(anchor.found).length) refuseSpelling(anchor);
  const spellings = sentLines.values();
  const respell = (line: string): string =>
    isBlank(line) ? line : line.replace(line.trim(), () => spellings.next().value?.trim() ?? "");
  return splitLines(anchor.found).map(respell).join("");
}

/**
 * What the stack writes for an edit that must match at `range` exactly. Undefined if no strategy
 * takes it there. The splices have the offsets of the whole text.
 */
export function replaceAsIfRetyped(
  anchors: AnchorFinder,
  passage: Passage,
  range: Range,
  edit: { readonly oldText: string; readonly newText: string },
): Replaced | undefined {
  const { text, offset } = passage;
  const from = reachBack(text, range.start, CONTEXT_LINES);
  const nearby = text.slice(from, reachForward(text, range.end, CONTEXT_LINES));
  const { start, end } = inWholeText(passage, range);
  const arbiter = new Arbiter(
    {
      ...toWrite(edit, anchors.source.allow),
      admits: (match) => offset + from + match.start === start && offset + from + match.end === end,
    },
    anchors.source.stack.strategies,
  );
  arbiter.consider(new Passage(nearby, offset + from, () => passage.lineAt(from)));
  const verdict = arbiter.verdict();
  if (verdict.outcome === "refused") throw new RefusalError(verdict.refusal);
  if (verdict.outcome !== "accepted") return undefined;
  anchors.noteStrategy(verdict.strategy);
  return verdict;
}
