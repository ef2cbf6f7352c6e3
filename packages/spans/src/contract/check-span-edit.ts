import { isBlank, type Refusal, say } from "@spanedit/core";
import {
  checkEdit,
  checkLineRange,
  checkOptional,
  invalidField,
  termFor,
  wrongType,
} from "@spanedit/core/internal";
import {
  type CompleteEdit,
  type Destination,
  destinationOf,
  isInsertion,
  isPlainEdit,
  reachesBeyondOldText,
} from "./span-edit.js";

type FieldName = keyof CompleteEdit;

/** An edit has one field of each group at most. */
export const EXCLUSIVE_FIELDS: readonly (readonly FieldName[])[] = [
  ["oldText", "insertBefore", "insertAfter"],
  ["newText", "moveTo", "copyTo"],
  ["through", "until", "block", "replaceAll"],
  ["insertBefore", "insertAfter", "through", "until", "replaceAll"],
  ["insertBefore", "insertAfter", "moveTo", "copyTo", "replaceAll"],
  ["line", "lines"],
];

export const DESTINATION_FIELDS: readonly string[] = [
  "path",
  "before",
  "after",
  "block",
  "within",
  "line",
  "ifVersion",
  "encoding",
] satisfies (keyof Destination)[];

function checkAnchor(field: string, text: unknown): Refusal | undefined {
  if (text === undefined) return undefined;
  if (typeof text !== "string") return wrongType(field, "a string", text);
  return isBlank(text) ? invalidField(field, "is blank, so it names no place.") : undefined;
}

/** An undefined entry of the list is passed on as null, so that it is refused and not skipped. */
function checkWithin(field: string, within: unknown): Refusal | undefined {
  if (!Array.isArray(within)) return checkAnchor(field, within);
  return within.map((name) => checkAnchor(field, name ?? null)).find(Boolean);
}

function checkLine(field: string, line: unknown): Refusal | undefined {
  if (line === undefined || (Number.isSafeInteger(line) && Number(line) >= 1)) return undefined;
  return invalidField(field, "must be a line number, counted from 1.");
}

function checkDestination(
  field: string,
  destination: Destination | undefined,
): Refusal | undefined {
  if (destination === undefined) return undefined;
  if (typeof destination !== "object" || destination === null || Array.isArray(destination)) {
    return wrongType(field, "{ path, before } or { path, after }", destination);
  }
  const unknown = Object.keys(destination).find((name) => !DESTINATION_FIELDS.includes(name));
  if (unknown !== undefined) {
    const known = DESTINATION_FIELDS.join(", ");
    return invalidField(`${field}.${unknown}`, `is not a known field. The fields are ${known}.`);
  }
  if (destination.before !== undefined && destination.after !== undefined) {
    return invalidField(field, "has both before and after. Send one of them.");
  }
  return (
    checkAnchor(`${field}.before`, destination.before) ??
    checkAnchor(`${field}.after`, destination.after) ??
    checkOptional(`${field}.block`, destination.block, "boolean") ??
    checkWithin(`${field}.within`, destination.within) ??
    checkLine(`${field}.line`, destination.line)
  );
}

function checkTypes(edit: CompleteEdit): Refusal | undefined {
  const anchors = ["through", "until", "insertBefore", "insertAfter"] as const;
  const flags = ["block", "wholeWord", "replaceAll", "wholeLines"] as const;
  return (
    anchors.map((field) => checkAnchor(field, edit[field])).find(Boolean) ??
    flags.map((field) => checkOptional(field, edit[field], "boolean")).find(Boolean) ??
    checkWithin("within", edit.within) ??
    checkLine("line", edit.line) ??
    checkLineRange(edit.lines) ??
    checkDestination("moveTo", edit.moveTo) ??
    checkDestination("copyTo", edit.copyTo)
  );
}

function checkCombination(edit: CompleteEdit): Refusal | undefined {
  for (const group of EXCLUSIVE_FIELDS) {
    const [one, other] = group.filter((field) => edit[field]);
    if (other)
      return invalidField(other, say`cannot be used with ${termFor(one ?? "")}. Send one of them.`);
  }
  return undefined;
}

/** Edits come from models and from JavaScript, so their types are checked at run time. */
export function checkSpanEdit(edit: CompleteEdit): Refusal | undefined {
  if (typeof edit !== "object" || edit === null) return checkEdit(edit);
  const problem = checkTypes(edit);
  if (problem || isPlainEdit(edit)) return problem ?? checkEdit(edit);
  const clash = checkCombination(edit);
  if (clash) return clash;
  if (!isInsertion(edit) && !destinationOf(edit) && !reachesBeyondOldText(edit)) {
    return checkEdit(edit);
  }

  if (typeof edit.newText !== "string") {
    return wrongType(
      "newText",
      isInsertion(edit) ? "a string" : 'a string ("" deletes)',
      edit.newText,
    );
  }
  if (!isInsertion(edit)) {
    if (edit.oldText === undefined) return wrongType("oldText", "a string", edit.oldText);
    return checkAnchor("oldText", edit.oldText);
  }
  if (edit.newText !== "") return undefined;
  return invalidField("newText", 'is empty. Send "\\n" for a blank line.');
}
