import type { Change, CreateChange, PlaceHint, Refusal, Splice } from "@spanedit/core";
import { checkEdit, checkOptional, invalidField, wrongType } from "@spanedit/core/internal";
import { checkSpelling } from "./misspellings.js";

const MAX_PATH_LENGTH = 4_096;
const COMMON_FIELDS = ["kind", "path", "ifVersion", "encoding"];
const FIELDS_BY_KIND: Readonly<Record<NonNullable<Change["kind"]>, readonly string[]>> = {
  edit: ["oldText", "newText", "replaceAll", "wholeLines", "lines", "hint"],
  create: ["text", "overwrite", "verbatim", "mode"],
  insert: ["afterLine", "text", "verbatim"],
  delete: ["ifText"],
  move: ["to"],
  splice: ["splices"],
};
/** Guards and options that would seem to protect a change. */
const MISPLACED_GUARDS = ["version", "ifText", "lines", "dryRun", "requireRead", "signal"];

export function checkPath(field: string, path: unknown): Refusal | undefined {
  if (typeof path !== "string") return wrongType(field, "a string", path);
  if (path === "") return invalidField(field, "is empty.");
  if (path.length > MAX_PATH_LENGTH) return invalidField(field, "is longer than any real path.");
  if (/[\0\r\n]/.test(path) || !path.isWellFormed()) {
    return invalidField(field, "holds a line break, a NUL or half of a surrogate pair.");
  }
  if (!path.startsWith("~")) return undefined;
  return invalidField(
    field,
    'starts with "~", which is not expanded. Send a path relative to the root, or start it ' +
      'with "./" if the name really begins so.',
  );
}

function checkText(field: string, text: unknown): Refusal | undefined {
  if (typeof text !== "string") return wrongType(field, "a string", text);
  if (text.isWellFormed()) return undefined;
  return invalidField(field, "holds half of a surrogate pair, which no file can store.");
}

function isCount(value: unknown): value is number {
  return typeof value === "number" && Number.isSafeInteger(value) && value >= 0;
}

function checkHint(hint: PlaceHint | undefined): Refusal | undefined {
  if (hint === undefined) return undefined;
  if (typeof hint !== "object" || hint === null) return wrongType("hint", "an object", hint);
  const { line = 1, after = [], atEnd } = hint;
  if (!isCount(line) || line < 1) return invalidField("hint.line", "must be a number from 1.");
  if (!Array.isArray(after) || !after.every((anchor) => typeof anchor === "string")) {
    return invalidField("hint.after", "must be an array of strings.");
  }
  return (
    checkOptional("hint.atEnd", atEnd, "boolean") ?? checkSpelling(hint, ["line", "after", "atEnd"])
  );
}

function checkCreate({ text, overwrite, verbatim, mode }: CreateChange): Refusal | undefined {
  if (mode !== undefined && !(isCount(mode) && mode <= 0o777)) {
    return invalidField("mode", "must be permission bits from 0 to 0o777.");
  }
  return (
    checkText("text", text) ??
    checkOptional("overwrite", overwrite, "boolean") ??
    checkOptional("verbatim", verbatim, "boolean")
  );
}

function checkSplices(splices: readonly Splice[]): Refusal | undefined {
  if (!Array.isArray(splices)) return wrongType("splices", "an array", splices);
  let previousEnd = 0;
  for (const splice of splices) {
    const isRange = isCount(splice?.start) && isCount(splice.end) && splice.start <= splice.end;
    if (!isRange || splice.start < previousEnd) {
      return invalidField("splices", "must be { start, end, text }, in order and not overlapping.");
    }
    const badText = checkText("splices", splice.text);
    if (badText) return badText;
    previousEnd = splice.end;
  }
  return undefined;
}

function checkKind(change: Change): Refusal | undefined {
  switch (change.kind) {
    case undefined:
    case "edit":
      return checkEdit(change) ?? checkText("newText", change.newText) ?? checkHint(change.hint);
    case "create":
      return checkCreate(change);
    case "insert":
      if (change.afterLine !== "end" && !isCount(change.afterLine)) {
        return invalidField("afterLine", 'must be a line number, 0 for the top, or "end".');
      }
      if (change.text === "") return invalidField("text", 'is empty. Send "\\n" for a blank line.');
      return (
        checkText("text", change.text) ?? checkOptional("verbatim", change.verbatim, "boolean")
      );
    case "delete":
      return checkOptional("ifText", change.ifText, "string");
    case "move":
      return checkPath("to", change.to);
    case "splice":
      if (change.ifVersion === undefined) return wrongType("ifVersion", "a string", undefined);
      return checkSplices(change.splices);
    default:
      return invalidField("kind", "must be edit, create, insert, delete, move or splice.");
  }
}

function checkFields(change: Change): Refusal | undefined {
  const { kind = "edit" } = change;
  // A deletion with an oldText, say, is not meant for the whole file.
  const takesWholeFile = kind === "delete" || kind === "move";
  const ofOtherKinds = takesWholeFile ? Object.values(FIELDS_BY_KIND).flat() : [];
  const own = [...COMMON_FIELDS, ...FIELDS_BY_KIND[kind]];
  return checkSpelling(change, own, [...MISPLACED_GUARDS, ...ofOtherKinds]);
}

/** Changes come from models and from JavaScript, so their types are checked at run time. */
export function checkChange(change: Change): Refusal | undefined {
  if (typeof change !== "object" || change === null || Array.isArray(change)) {
    return wrongType("change", "an object with a path", change);
  }
  return (
    checkPath("path", change.path) ??
    checkOptional("ifVersion", change.ifVersion, "string") ??
    checkOptional("encoding", change.encoding, "string") ??
    checkKind(change) ??
    checkFields(change)
  );
}
