import {
  type AmbiguousMatch,
  type ApplyEditResult,
  applyEdit,
  type Refusal,
  takeOffer,
} from "spanedit";
import { blockNamesOf, type Draft, editOf, optionsFor } from "../draft.js";
import type { Lines, Range } from "./lines.js";

type Offer = Partial<Draft> | undefined;

/** The file as it would be if the edit were made at `match` alone. */
function editedAt(draft: Draft, onLine: ApplyEditResult, match: Range): string | undefined {
  if (onLine.ok) return onLine.text;
  if (onLine.error.code !== "MULTIPLE_MATCHES") return undefined;

  // A line number cannot tell two matches on one line apart.
  const { oldText, newText } = draft;
  const matched = draft.text.slice(match.start, match.end);
  const alone = applyEdit(matched, { oldText, newText }, optionsFor(draft));
  if (!alone.ok) return undefined;
  return draft.text.slice(0, match.start) + alone.text + draft.text.slice(match.end);
}

/** Both texts, widened to `oldText`, if all of the change lies inside it. */
function widenedTo(oldText: string, lines: Lines, edited: string): Offer {
  const range = lines.locate(oldText);
  if (!range) return undefined;
  const before = lines.text.slice(0, range.start);
  const after = lines.text.slice(range.end);
  const fits = edited.startsWith(before) && edited.slice(before.length).endsWith(after);
  if (!fits) return undefined;
  return { oldText, newText: edited.slice(before.length, edited.length - after.length), line: "" };
}

/** How to send the edit to one of several places that match. */
export function offerForMatch(
  draft: Draft,
  lines: Lines,
  { field = "oldText" }: Refusal,
  match: AmbiguousMatch & Range,
): Offer {
  if (match.uniqueEnd !== undefined) return { end: match.uniqueEnd };
  if (field !== "oldText") return undefined;

  const { line, uniqueOldText } = match;
  const onLine = applyEdit(draft.text, { ...editOf(draft), line }, optionsFor(draft));
  if (uniqueOldText !== undefined && draft.reach === "oldText") {
    const edited = editedAt(draft, onLine, match);
    const offer = edited === undefined ? undefined : widenedTo(uniqueOldText, lines, edited);
    if (offer) return offer;
  }
  const isStillAmbiguous = !onLine.ok && onLine.error.code === "MULTIPLE_MATCHES";
  if (isStillAmbiguous && (onLine.error.field ?? "oldText") === "oldText") return undefined;
  return { line: String(line) };
}

/** How to send the edit to `nearest`, the file's likeliest text for one that was not found. */
export function offerForNearest(
  draft: Draft,
  { field = "oldText" }: Refusal,
  nearest: string,
): Offer {
  if (field === "through" || field === "until") return { end: nearest };
  if (field === "within") {
    const isOneName = blockNamesOf(draft).length === 1 && !/[\r\n]/.test(nearest);
    return isOneName ? { within: nearest } : undefined;
  }
  if (draft.reach !== "oldText") return { oldText: nearest, line: "" };
  const taken = takeOffer(editOf(draft), nearest);
  return taken.ok
    ? { oldText: taken.edit.oldText, newText: taken.edit.newText, line: "" }
    : undefined;
}
