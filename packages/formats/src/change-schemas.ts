// The schemas of JSON changes, built from the table of spans of kinds.

import type { Edit } from "@spanedit/core";
import type { Change, EditChange } from "@spanedit/spans";
import {
  CHANGE_KINDS,
  EDIT_FIELDS,
  type Field,
  type FieldType,
  TARGET_FIELDS,
} from "@spanedit/spans/internal";
import * as z from "zod";

type FileEdits = Pick<EditChange, keyof typeof TARGET_FIELDS | "paths"> & {
  readonly edits: (Edit & { readonly path?: string })[];
};

const count = z.int().nonnegative();

const strings = z.union([z.string(), z.array(z.string())]);
const anchors = z.array(z.string()).optional();
const contextHunks = z.array(z.strictObject({ text: z.string(), after: anchors })).optional();
const hunk = z.strictObject({
  number: count,
  line: count.optional(),
  heading: z.string().optional(),
  above: contextHunks,
  below: contextHunks,
  index: z.strictObject({ before: z.string(), after: z.string() }).optional(),
  exactEnd: z.boolean().optional(),
  endsInput: z.enum(["cleanly", "abruptly"]).optional(),
});

const SCHEMA_BY_TYPE: Readonly<Record<FieldType, z.ZodType>> = {
  path: z.string(),
  string: z.string(),
  text: z.string(),
  flag: z.boolean(),
  strings,
  line: count,
  destination: z.strictObject({
    path: z.string().optional(),
    before: z.string().optional(),
    after: z.string().optional(),
    block: z.boolean().optional(),
    within: strings.optional(),
    line: count.optional(),
    ifVersion: z.string().optional(),
    encoding: z.string().optional(),
  }),
  wrapper: z.strictObject({ before: z.string(), after: z.string().optional() }),
  levels: z.int(),
  lineRange: z.tuple([count, count]),
  hint: z.strictObject({
    line: count.optional(),
    after: anchors,
    atEnd: z.boolean().optional(),
    hunk: hunk.optional(),
  }),
  mode: count,
  modeChange: z.union([count, z.enum(["+x", "-x"])]),
  afterLine: z.union([count, z.literal("end")]),
  splices: z.array(z.strictObject({ start: count, end: count, text: z.string() })),
};

function shapeOf(fields: Readonly<Record<string, Field>>): Record<string, z.ZodType> {
  const entries = Object.entries(fields).map(([name, { type, isRequired }]) => {
    const schema = SCHEMA_BY_TYPE[type];
    return [name, isRequired ? schema : schema.optional()];
  });
  return Object.fromEntries(entries);
}

const { edit, ...otherKinds } = CHANGE_KINDS;
const anyChange: z.ZodType = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("edit").optional(), ...shapeOf(edit.fields) }),
  ...Object.entries(otherKinds).map(([kind, { fields }]) =>
    z.strictObject({ kind: z.literal(kind), ...shapeOf(fields) }),
  ),
]);
const fileEdits: z.ZodType = z.strictObject({
  ...shapeOf(TARGET_FIELDS),
  paths: strings.optional(),
  edits: z.array(z.strictObject({ ...shapeOf(EDIT_FIELDS), path: z.string().optional() })).min(1),
});

// zod cannot infer a type from a table, but the compiler holds the table to these types.
export const CHANGE = anyChange as z.ZodType<Change>;
export const FILE_EDITS = fileEdits as z.ZodType<FileEdits>;

export const CHANGE_FIELDS: readonly string[] = [
  "kind",
  ...Object.values(CHANGE_KINDS).flatMap(({ fields }) => Object.keys(fields)),
];
