// Repairs the shapes in which models send a tool's arguments, where a shape has one meaning.

import { refuseField } from "@spanedit/core/internal";
import { CHANGE_KINDS, DESTINATION_FIELDS, EDIT_FIELDS } from "@spanedit/spans/internal";

/**
 * Other names for a field, in lower case and without underscores. A field's own name needs no
 * entry.
 */
const ALIASES: Readonly<Record<string, string>> = {
  oldstr: "oldText",
  oldstring: "oldText",
  newstr: "newText",
  newstring: "newText",
  filepath: "path",
};
const FLAGS = new Set([
  "dryRun",
  "confirm",
  "outline",
  ...Object.values(CHANGE_KINDS)
    .flatMap(({ fields }) => Object.entries(fields))
    .flatMap(([name, { type }]) => (type === "flag" ? name : [])),
]);

const NUMBERS = new Set([
  "line",
  "indent",
  "edit",
  "offset",
  "limit",
  "column",
  "afterLine",
  "insert_line",
]);

/** In these fields an empty value means something, or is a mistake that has its own message. */
const MAY_BE_EMPTY = new Set([
  "oldText",
  "newText",
  "text",
  "content",
  "ifText",
  "ifVersion",
  "afterLine",
  "mode",
  "splices",
  "hint",
  "edits",
]);

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function plain(name: string): string {
  return name.replaceAll("_", "").toLowerCase();
}

const STRING_LITERAL = /"[^"\\]*(?:\\"[^"\\]*)*"?/g;

/**
 * Escapes raw line breaks and tabs inside JSON strings. They show that a level of escaping was
 * lost, which makes any other backslash ambiguous, so a text with one is left alone.
 */
function withEscapedBreaks(json: string): string {
  if (/\\[^"]/.test(json)) return json;
  return json.replace(STRING_LITERAL, (literal) =>
    literal.replace(/[\n\r\t]/g, (raw) => JSON.stringify(raw).slice(1, -1)),
  );
}

/**
 * Parses a JSON string that was sent where an object or an array was wanted. Anything else is left
 * to the schema.
 */
export function unstringified(value: unknown): unknown {
  if (typeof value !== "string") return value;
  try {
    return JSON.parse(withEscapedBreaks(value));
  } catch {
    return value;
  }
}

/** What a model puts in a field that it does not use, if its mode makes it send them all. */
export function isFiller(value: unknown): boolean {
  return typeof value === "object" && value !== null
    ? Object.values(value).every(isFiller)
    : !value;
}

/** An empty destination is a filler only beside the other one. Alone, it may be a move that was cut short. */
export function withoutFillers(fields: Fields): Fields {
  const areDestinationsFilled = "moveTo" in fields && "copyTo" in fields;
  const entries = Object.entries(fields).flatMap(([name, value]): [string, unknown][] => {
    if (name === "edits" && Array.isArray(value)) {
      return [[name, value.map((edit) => (isFields(edit) ? withoutFillers(edit) : edit))]];
    }
    if (MAY_BE_EMPTY.has(name)) return [[name, value]];
    if (!isFields(value) || !/^(?:move|copy)To$/.test(name))
      return isFiller(value) ? [] : [[name, value]];
    const isUnused = isFiller(value) && (areDestinationsFilled || Boolean(fields.newText));
    return isUnused ? [] : [[name, withoutFillers(value)]];
  });
  return Object.fromEntries(entries);
}

function scalarIn(name: string, value: unknown): unknown {
  if (typeof value !== "string") return value;
  if (FLAGS.has(name) && /^(?:true|false)$/i.test(value)) return /^true$/i.test(value);
  return NUMBERS.has(name) && /^-?\d+$/.test(value) ? Number(value) : value;
}

/** Gives each field its proper name among `known`, drops nulls, and reads flags and numbers from strings. */
export function repairFields(
  sent: Fields,
  known: readonly string[],
  aliases: Readonly<Record<string, string>> = {},
): Fields {
  const names = new Map(Object.entries({ ...ALIASES, ...aliases }));
  for (const name of known) names.set(plain(name), name);
  const repaired = new Map<string, unknown>();
  for (const [spelled, raw] of Object.entries(sent)) {
    if (raw === null || raw === undefined) continue;
    const name = names.get(plain(spelled)) ?? spelled;
    const value = scalarIn(name, raw);
    if (value === "" && repaired.has(name)) continue;
    if (repaired.has(name) && repaired.get(name) !== value && repaired.get(name) !== "") {
      refuseField(name, `and ${spelled} are one field, but they disagree.`);
    }
    repaired.set(name, value);
  }
  return Object.fromEntries(repaired);
}

const EDIT_FIELD_NAMES = Object.keys(EDIT_FIELDS);

/** Does what `repairFields` does, and also repairs an edit's destination and wrapper. */
export function repairEdit(sent: Fields, known: readonly string[]): Fields {
  const fields = repairFields(sent, known);
  for (const name of ["moveTo", "copyTo"]) {
    const destination = unstringified(fields[name]);
    if (!isFields(destination)) continue;
    fields[name] = repairFields(destination, DESTINATION_FIELDS);
  }
  const wrap = unstringified(fields.wrap);
  if (isFields(wrap)) fields.wrap = repairFields(wrap, ["before", "after"]);
  return fields;
}

/**
 * Gathers `edits` into an array, whether it came as one, a string, an object or top-level fields.
 */
export function repairEdits(sent: Fields, otherFields: readonly string[]): Fields {
  const fields = repairEdit(sent, [...otherFields, ...EDIT_FIELD_NAMES, "edits"]);
  const entries = Object.entries(fields);
  const topLevel = entries.filter(([name]) => EDIT_FIELD_NAMES.includes(name));
  const { edits: sentEdits, ...others } = Object.fromEntries(
    entries.filter(([name]) => !EDIT_FIELD_NAMES.includes(name)),
  );
  const listed = unstringified(sentEdits);
  const isAbsent =
    listed === undefined || listed === "" || (Array.isArray(listed) && listed.length === 0);
  if (isAbsent) {
    return topLevel.length > 0 ? { ...others, edits: [Object.fromEntries(topLevel)] } : others;
  }

  const [clash] = topLevel.filter(([, value]) => !isFiller(value));
  if (clash) refuseField(clash[0], "belongs inside edits, which was sent too.");
  const edits = isFields(listed) ? [listed] : listed;
  if (!Array.isArray(edits)) return { ...others, edits };
  return {
    ...others,
    edits: edits.map((edit) =>
      isFields(edit) ? repairEdit(edit, [...EDIT_FIELD_NAMES, "path", "edit"]) : edit,
    ),
  };
}
