import type { Edit } from "./contract/edit.js";
import { checkPair } from "./contract/pair.js";
import { type Failure, failure, isRefusal } from "./contract/refusal.js";
import type { Stack } from "./contract/stack.js";
import { findInText } from "./match/find.js";
import { toReplace } from "./match/goals.js";
import { Passage } from "./search/passage.js";
import { applySplices, type Span, spansOf } from "./text/splices.js";
import { runToEnd } from "./text/work.js";

export type PairResult =
  | { readonly ok: true; readonly text: string; readonly strategy: string; readonly spans: Span[] }
  | Failure;

/** The arbiter's verdict on a plain pair. The `applyEdit` of "spanedit" adds spans and doubts. */
export function applyEdit(
  text: string,
  edit: Edit,
  options: { readonly stack: Stack },
): PairResult {
  const invalid = checkPair(text, edit, options?.stack);
  if (invalid) return failure(invalid);
  const placed = runToEnd(findInText(new Passage(text), toReplace(edit), options.stack));
  if (isRefusal(placed)) return failure(placed);
  const { strategy, splices } = placed;
  return { ok: true, text: applySplices(text, splices), strategy, spans: spansOf(splices) };
}
