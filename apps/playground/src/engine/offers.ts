// An offer only sets fields. What is then written is the engine's affair alone.

import {
  type AmbiguousMatch,
  type ApplyEditResult,
  applyEdit,
  type Refusal,
  takeOffer,
} from "spanedit";
import { parsers } from "spanedit/syntax";
import { type Draft, editOf, optionsFor } from "../draft.js";

type Offer = Partial<Draft> | undefined;

function resultWith(draft: Draft, offer: Offer): ApplyEditResult {
  return applyEdit(draft.text, editOf({ ...draft, ...offer }), {
    ...optionsFor(draft),
    structure: parsers,
  });
}

/** How to send the edit to one of several places that match. A line cannot tell two on one line apart. */
export function offerForMatch(
  draft: Draft,
  { field = "oldText" }: Refusal,
  { line, uniqueEnd }: AmbiguousMatch,
): Offer {
  if (uniqueEnd !== undefined) return { end: uniqueEnd };
  if (field !== "oldText") return undefined;
  const onLine = { line: String(line) };
  const result = resultWith(draft, onLine);
  if (result.ok) return onLine;
  const { code, field: refusedField = "oldText" } = result.error;
  if (code === "MULTIPLE_MATCHES" && refusedField === "oldText") return undefined;
  // As whole lines, the added ones take the depth of the place.
  const asLines = { ...onLine, wholeLines: true };
  return code === "PARTIAL_INDENT" && resultWith(draft, asLines).ok ? asLines : onLine;
}

/** How to send the edit to `nearest`, the file's likeliest text for one that was not found. */
export function offerForNearest(draft: Draft, { field }: Refusal, nearest: string): Offer {
  const taken = takeOffer(editOf(draft), nearest, field);
  if (!taken.ok) return undefined;
  const { oldText, newText, through, until, within = [] } = taken.edit;
  return {
    oldText,
    newText,
    end: through ?? until ?? draft.end,
    within: [within].flat().join("\n"),
    line: "",
  };
}
