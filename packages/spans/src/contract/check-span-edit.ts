import { isBlank, type Message, type Refusal, say } from "@spanedit/core";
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
  isInsertion,
  isPlainEdit,
  reachesBeyondOldText,
  reusesLines,
  type Wrapper,
} from "./span-edit.js";

type FieldName = keyof CompleteEdit;

/** An edit has one field of each group at most. */
export const EXCLUSIVE_FIELDS: readonly (readonly FieldName[])[] = [
  ["oldText", "insertBefore", "insertAfter", "append"],
  ["newText", "copyTo"],
  ["until", "block", "replaceAll"],
  ["insertBefore", "insertAfter", "append", "through", "until", "unwrap", "replaceAll"],
  ["insertBefore", "insertAfter", "append", "moveTo", "copyTo", "indent", "replaceAll"],
  ["insertBefore", "insertAfter", "append", "wrap", "indent", "replaceAll"],
  ["unwrap", "indent"],
  ["inside", "unwrap", "until"],
  ["inside", "keepComments", "append"],
  ["insertBefore", "insertAfter", "keepComments"],
  ["append", "line", "lines"],
  ["append", "wholeWord"],
];

const MAX_LEVELS = 20;
const WHOLE_FILE_FIELDS: readonly FieldName[] = ["renameTo", "deleteFile"];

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
export function checkWithin(field: string, within: unknown): Refusal | undefined {
  if (!Array.isArray(within)) return checkAnchor(field, within);
  return within.map((name) => checkAnchor(field, name ?? null)).find(Boolean);
}

export function checkLine(field: string, line: unknown): Refusal | undefined {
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
  const { path, before, after, within } = destination;
  if ([path, before, after, within].every((place) => place === undefined)) {
    return invalidField(`${field}.before`, "or after, within or path is needed to name the place.");
  }
  if (before !== undefined && after !== undefined) {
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

function checkWrapper(wrap: Wrapper | undefined): Refusal | undefined {
  if (wrap === undefined) return undefined;
  if (typeof wrap !== "object" || wrap === null || Array.isArray(wrap))
    return wrongType("wrap", "{ before, after }", wrap);
  const unknown = Object.keys(wrap).find((name) => name !== "before" && name !== "after");
  if (unknown !== undefined)
    return invalidField(`wrap.${unknown}`, "is not a known field. The fields are before, after.");
  if (typeof wrap.before !== "string") return wrongType("wrap.before", "a string", wrap.before);
  if (isBlank(wrap.before))
    return invalidField("wrap.before", "is blank. Send the line that opens the block.");
  const problem = checkOptional("wrap.after", wrap.after, "string");
  if (problem || `${wrap.before}\n${wrap.after}`.isWellFormed()) return problem;
  return invalidField("wrap", "holds half of a surrogate pair, which no file can store.");
}

function checkLevels(levels: unknown): Refusal | undefined {
  if (levels === undefined || (Number.isInteger(levels) && Math.abs(Number(levels)) <= MAX_LEVELS))
    return undefined;
  return invalidField(
    "indent",
    `must be a whole number of levels, from -${MAX_LEVELS} to ${MAX_LEVELS}.`,
  );
}

function checkTypes(edit: CompleteEdit): Refusal | undefined {
  const anchors = ["through", "until", "insertBefore", "insertAfter"] as const;
  const flags = [
    "block",
    "inside",
    "keepComments",
    "append",
    "unwrap",
    "deleteFile",
    "wholeWord",
    "replaceAll",
    "wholeLines",
  ] as const;
  return (
    anchors.map((field) => checkAnchor(field, edit[field])).find(Boolean) ??
    flags.map((field) => checkOptional(field, edit[field], "boolean")).find(Boolean) ??
    checkWithin("within", edit.within) ??
    checkLine("line", edit.line) ??
    checkLineRange(edit.lines) ??
    checkWrapper(edit.wrap) ??
    checkLevels(edit.indent) ??
    checkDestination("moveTo", edit.moveTo) ??
    checkDestination("copyTo", edit.copyTo)
  );
}

function clash(
  field: string,
  other: string,
  advice: string | Message = "Send one of them.",
): Refusal {
  return invalidField(field, say`cannot be used with ${termFor(other)}. ${advice}`);
}

function checkCombination(edit: CompleteEdit): Refusal | undefined {
  if (edit.append && edit.oldText)
    return clash("append", "oldText", say`To append to a block, name it as {within}.`);
  for (const group of EXCLUSIVE_FIELDS) {
    const [one = "", other] = group.filter((field) => edit[field]);
    if (other) return clash(other, one);
  }
  const reshaping = (["unwrap", "wrap", "indent"] as const).find((field) => edit[field]);
  if (reshaping && edit.newText && !edit.moveTo)
    return clash("newText", reshaping, "The span's own lines are written, so leave it out.");
  if (edit.inside && Boolean(edit.block) === Boolean(edit.through))
    return invalidField(
      "inside",
      say`needs either {block}, for a block's body, or {through}, for the lines between two ends.`,
    );
  if (edit.keepComments && !reachesBeyondOldText(edit))
    return invalidField(
      "keepComments",
      say`needs {block} or {through}, since no other edit takes comments along.`,
    );
  if (edit.append && edit.block && edit.within === undefined)
    return clash("block", "append", say`To append to a block, name it as {within}.`);
  return undefined;
}

/** `known` are all the fields of an edit. */
export function checkWholeFileEdit(
  edit: CompleteEdit,
  known: readonly string[],
): Refusal | undefined {
  const own =
    WHOLE_FILE_FIELDS.find((field) => edit[field] !== undefined && edit[field] !== false) ?? "";
  const other = known.find((field) => field !== own && Reflect.get(edit, field));
  return (
    checkTypes(edit) ??
    (other ? clash(own, other, "Send it as an edit of its own, in the same call.") : undefined)
  );
}

/** Edits come from models and from JavaScript, so their types are checked at run time. */
export function checkSpanEdit(edit: CompleteEdit): Refusal | undefined {
  if (typeof edit !== "object" || edit === null) return checkEdit(edit);
  const problem = checkTypes(edit);
  if (problem || isPlainEdit(edit)) return problem ?? checkEdit(edit);
  const senseless = checkCombination(edit);
  if (senseless) return senseless;
  if (!isInsertion(edit) && !reusesLines(edit) && !reachesBeyondOldText(edit)) {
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
