import type { Strategy } from "@spanedit/core";
import { visibleFold } from "./visible-fold.js";

/** Spaces and tabs at the ends of lines are ignored. Lines that the edit keeps keep theirs. */
export const trailingSpace: Strategy = visibleFold({
  name: "trailing-space",
  // The lookbehind keeps the search linear in a long run of spaces.
  pattern: /(?<![ \t])[ \t]+(?=[\r\n])/,
  to: (): string => "",
  loose: /(?<![ \t])[ \t]+$/m,
});
