import type { Strategy } from "@spanedit/core";
import { visibleFold } from "./visible-fold.js";

const SPACES = "\\u00a0\\u2000-\\u200a\\u202f\\u205f\\u3000";
const DASHES = "\\u2010-\\u2015\\u2212";
const FULL_WIDTH_PUNCTUATION = "！（），：；？";
const DASH = new RegExp(`[${DASHES}]`);

/** Unusual spaces, dashes and full-width punctuation are the same as their ASCII lookalikes. */
export const lookalikes: Strategy = visibleFold({
  name: "lookalikes",
  pattern: new RegExp(`[${SPACES}${DASHES}${FULL_WIDTH_PUNCTUATION}]`),
  to: (character: string): string => (DASH.test(character) ? "-" : character.normalize("NFKC")),
  loose: new RegExp(`[${SPACES}${DASHES}${FULL_WIDTH_PUNCTUATION} !(),:;?-]`),
});
