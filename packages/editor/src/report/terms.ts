import type { Terms } from "@spanedit/core/internal";
import type { Change } from "@spanedit/spans";

/** For SEARCH/REPLACE blocks and both kinds of patch. */
export const PATCH_TERMS: Terms = {
  oldText: "the old text",
  newText: "the new text",
  bothTexts: "the old text and the new text",
  oldTextLabel: "sent:   ",
  makeUnique: "add lines of context",
  useOffer: "base the change on these lines",
  uniqueOldText: "Unique context",
};

/** Blocks and hunks match whole lines, and get a patch's terms. JSON has our own fields. */
export function termsOf(parsed: readonly Change[]): Terms {
  const isPatch = parsed.every((change) => !("oldText" in change) || change.wholeLines);
  return isPatch ? PATCH_TERMS : {};
}
