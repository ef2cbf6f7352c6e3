import {
  type Candidate,
  type Edit,
  type Finder,
  indentationBefore,
  isBlank,
  lineEndingOf,
  type Strategy,
  trailingSpaceAfter,
} from "@spanedit/core";
import { amongShortLines } from "./short-lines.js";
import { visibleFold } from "./visible-fold.js";

const singleSpaces: Strategy = visibleFold({
  name: "space-runs",
  pattern: /(?<=\S)(?:[ \t]{2,}|\t)(?=\S)/,
  to: (): string => " ",
});

/** In a part of a line, the spaces that differ could be all that tells one string from another. */
function coversWholeLines(text: string, { start, end }: Candidate): boolean {
  const matched = text.slice(start, end);
  const startsLine = indentationBefore(text, start) !== undefined || isBlank(matched.charAt(0));
  const endsLine = trailingSpaceAfter(text, end) !== undefined || lineEndingOf(matched) !== "";
  return startsLine && endsLine;
}

/** In whole lines, any run of spaces and tabs between two words reads as one space. */
export const spaceRuns: Strategy = {
  name: "space-runs",
  loose: /[ \t]+/,
  *find(text: string, edit: Edit, stricter: Finder): Generator<Candidate> {
    if (!/\S[ \t]+\S/.test(edit.oldText)) return;
    const find = (lines: string): Iterable<Candidate> => singleSpaces.find(lines, edit, stricter);
    for (const candidate of amongShortLines(text, edit, find)) {
      if (coversWholeLines(text, candidate)) yield candidate;
    }
  },
};
