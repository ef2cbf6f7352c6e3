import type { Candidate, Edit, Finder, Strategy } from "@spanedit/core";
import { amongShortLines } from "./short-lines.js";
import { visibleFold } from "./visible-fold.js";

const singleSpaces: Strategy = visibleFold({
  name: "space-runs",
  pattern: /(?<=\S)(?:[ \t]{2,}|\t)(?=\S)/,
  to: (): string => " ",
});

/**
 * In whole lines, any run of spaces and tabs between two words reads as one space. In a part of a
 * line, the spaces that differ could be all that tells one string from another.
 */
export const spaceRuns: Strategy = {
  name: "space-runs",
  loose: /[ \t]+/,
  find(text: string, edit: Edit, stricter: Finder): Iterable<Candidate> {
    if (!/\S[ \t]+\S/.test(edit.oldText)) return [];
    return amongShortLines(text, edit, (lines) => singleSpaces.find(lines, edit, stricter));
  },
};
