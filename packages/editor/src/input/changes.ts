import type { Refusal, Splice } from "@spanedit/core";
import {
  checkLineRange,
  checkOptional,
  checkSpelling,
  invalidField,
  wrongType,
} from "@spanedit/core/internal";
import type {
  Change,
  ContextHunk,
  Destination,
  EditChange,
  HunkHint,
  PlaceHint,
} from "@spanedit/spans";
import {
  CHANGE_KINDS,
  type Field,
  type FieldType,
  type KindDescription,
  TARGET_FIELDS,
} from "@spanedit/spans/internal";
import { checkPath } from "./paths.js";
import { isIntegerFrom, isStringList } from "./values.js";

function areContextHunks(value: unknown): boolean {
  const isContextHunk = (hunk: ContextHunk): boolean =>
    typeof hunk?.text === "string" && hunk.text !== "" && isStringList(hunk.after ?? []);
  return Array.isArray(value) && value.every(isContextHunk);
}

function isHunkHint(hunk: HunkHint): boolean {
  const { number, line = 0, heading = "", above = [], below = [], index } = { ...hunk };
  return (
    isIntegerFrom(1, number) &&
    isIntegerFrom(0, line) &&
    typeof heading === "string" &&
    areContextHunks(above) &&
    areContextHunks(below) &&
    (index === undefined || isStringList([index?.before, index?.after]))
  );
}

function checkHint(field: string, hint: unknown): Refusal | undefined {
  if (typeof hint !== "object" || hint === null) return wrongType(field, "an object", hint);
  const { line = 1, after = [], atEnd, hunk }: PlaceHint = hint;
  if (!isIntegerFrom(1, line)) return invalidField("hint.line", "must be a number from 1.");
  if (!isStringList(after)) return invalidField("hint.after", "must be an array of strings.");
  if (hunk !== undefined && !isHunkHint(hunk)) {
    return invalidField("hint.hunk", "must be as a parser gave it.");
  }
  return (
    checkOptional("hint.atEnd", atEnd, "boolean") ??
    checkSpelling(hint, ["line", "after", "atEnd", "hunk"])
  );
}

type FieldCheck = (field: string, value: unknown) => Refusal | undefined;

/**
 * Fields that look as if they protect a change, and so are refused where they would have no effect.
 */
const MISPLACED_GUARDS = ["version", "ifText", "lines", "dryRun", "requireRead", "signal", "allow"];
const FOR_ONE_FILE = ["path", "ifVersion", "line", "lines", "hint", "moveTo", "copyTo"] as const;
const FIELDS_OF_ALL_KINDS = Object.values(CHANGE_KINDS).flatMap(({ fields }) =>
  Object.keys(fields),
);

function isCount(value: unknown): value is number {
  return isIntegerFrom(0, value);
}

function isMode(value: unknown): value is number {
  return isCount(value) && value <= 0o777;
}

function checkText(field: string, text: unknown): Refusal | undefined {
  if (typeof text !== "string") return wrongType(field, "a string", text);
  if (text.isWellFormed()) return undefined;
  return invalidField(field, "holds half of a surrogate pair, which no file can store.");
}

function checkSplices(field: string, value: unknown): Refusal | undefined {
  if (!Array.isArray(value)) return wrongType(field, "an array", value);
  const splices: readonly Splice[] = value;
  let previousEnd = 0;
  for (const splice of splices) {
    const isRange = isCount(splice?.start) && isCount(splice.end) && splice.start <= splice.end;
    if (!isRange || splice.start < previousEnd) {
      return invalidField(field, "must be { start, end, text }, in order and not overlapping.");
    }
    const badText = checkText(field, splice.text);
    if (badText) return badText;
    previousEnd = splice.end;
  }
  return undefined;
}

/** Checks the fields of a destination that name its file. Spans checks the others. */
function checkTarget(field: string, destination: unknown): Refusal | undefined {
  const { path, ifVersion, encoding } = destination as Destination;
  if (path === undefined && (ifVersion !== undefined || encoding !== undefined)) {
    return invalidField(`${field}.path`, "is needed with its ifVersion or encoding.");
  }
  return (
    (path === undefined ? undefined : checkPath(`${field}.path`, path)) ??
    checkOptional(`${field}.ifVersion`, ifVersion, "string") ??
    checkOptional(`${field}.encoding`, encoding, "string")
  );
}

const CHECK_BY_TYPE: Readonly<Record<FieldType, FieldCheck>> = {
  path: checkPath,
  string: (field, value) =>
    typeof value === "string" ? undefined : wrongType(field, "a string", value),
  text: checkText,
  flag: (field, value) => checkOptional(field, value, "boolean"),
  // The kind's own check has already validated these four types.
  strings: () => undefined,
  wrapper: () => undefined,
  levels: () => undefined,
  line: () => undefined,
  destination: checkTarget,
  lineRange: (_, value) => checkLineRange(value),
  hint: checkHint,
  mode: (field, value) =>
    isMode(value) ? undefined : invalidField(field, "must be permission bits from 0 to 0o777."),
  modeChange: (field, value) =>
    value === "+x" || value === "-x" || (isMode(value) && (value & 0o222) !== 0)
      ? undefined
      : invalidField(field, 'must be "+x", "-x", or permission bits that leave it writable.'),
  afterLine: (field, value) =>
    value === "end" || isCount(value)
      ? undefined
      : invalidField(field, 'must be a line number, 0 for the top, or "end".'),
  splices: checkSplices,
};

function checkFields(change: Change, fields: Readonly<Record<string, Field>>): Refusal | undefined {
  for (const [name, { type, isRequired }] of Object.entries(fields)) {
    const value: unknown = Reflect.get(change, name);
    const problem = (isRequired || value !== undefined) && CHECK_BY_TYPE[type](name, value);
    if (problem) return problem;
  }
  return undefined;
}

function checkKind(change: Change): Refusal | undefined {
  const { kind = "edit" } = change;
  if (!Object.hasOwn(CHANGE_KINDS, kind)) {
    return invalidField("kind", `must be one of ${Object.keys(CHANGE_KINDS).join(", ")}.`);
  }
  const description: KindDescription<Change> = CHANGE_KINDS[kind];
  const { fields, takesWholeFile } = description;
  // A deletion with an oldText, say, is not meant for the whole file.
  const misplaced = takesWholeFile
    ? [...MISPLACED_GUARDS, ...FIELDS_OF_ALL_KINDS]
    : MISPLACED_GUARDS;
  return (
    description.check?.(change) ??
    checkFields(change, fields) ??
    checkSpelling(change, ["kind", ...Object.keys(fields)], misplaced)
  );
}

/** Changes come from models and from JavaScript, so their types are checked at run time. */
export function checkChange(change: Change): Refusal | undefined {
  if (typeof change !== "object" || change === null || Array.isArray(change)) {
    return wrongType("change", "an object with a path", change);
  }
  return checkFields(change, TARGET_FIELDS) ?? checkKind(change);
}

/** Checks an edit that has `paths`. */
export function checkGlobEdit(change: EditChange): Refusal | undefined {
  const clash = FOR_ONE_FILE.find((field) => change[field]);
  if (clash) return invalidField(clash, "concerns one file, so it cannot be used with paths.");
  const globs: unknown[] = [change.paths].flat();
  if (globs.length === 0) return invalidField("paths", "is empty. Send at least one glob.");
  const badGlob = globs.map((glob) => checkPath("paths", glob)).find(Boolean);
  return badGlob ?? checkChange({ ...change, path: "." });
}
