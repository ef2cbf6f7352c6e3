// Each kind of change is described here once. The editor checks changes by this table, and the
// JSON format builds its schemas from it.

import type { Refusal } from "@spanedit/core";
import { invalidField } from "@spanedit/core/internal";
import type { Change } from "./change.js";
import { checkSpanEdit, checkWholeFileEdit } from "./check-span-edit.js";
import { type CompleteEdit, isPlainEdit, takesWholeFile } from "./span-edit.js";

export type ChangeKind = NonNullable<Change["kind"]>;

export type ChangeOf<Kind extends ChangeKind> = Extract<Change, { kind?: Kind | undefined }>;

/** A "text" is a string that will be written, so it must be well formed. */
export type FieldType =
  | "path"
  | "string"
  | "text"
  | "flag"
  | "strings"
  | "line"
  | "destination"
  | "wrapper"
  | "levels"
  | "lineRange"
  | "hint"
  | "mode"
  | "modeChange"
  | "afterLine"
  | "splices";

export interface Field {
  readonly type: FieldType;
  readonly isRequired: boolean;
}

export interface KindDescription<Described> {
  /** The compiler checks that these are exactly the fields of the kind's interface. */
  readonly fields: Readonly<Record<Exclude<keyof Described, "kind">, Field>>;
  /** True for a change that acts on the file as a whole, so that the file need not be text. */
  readonly takesWholeFile: boolean;
  /**
   * Checks the rules that go beyond the fields' types. It runs before the types are checked, so it
   * cannot rely on them.
   */
  check?(change: Described): Refusal | undefined;
}

function required(type: FieldType): Field {
  return { type, isRequired: true };
}

function optional(type: FieldType): Field {
  return { type, isRequired: false };
}

export const TARGET_FIELDS: Readonly<
  Record<"path" | "ifVersion" | "encoding" | "fromModel", Field>
> = {
  path: required("path"),
  ifVersion: optional("string"),
  encoding: optional("string"),
  fromModel: optional("flag"),
};

export const EDIT_FIELDS: Readonly<Record<keyof CompleteEdit, Field>> = {
  oldText: required("string"),
  newText: required("text"),
  replaceAll: optional("flag"),
  wholeLines: optional("flag"),
  lines: optional("lineRange"),
  through: optional("string"),
  until: optional("string"),
  block: optional("flag"),
  inside: optional("flag"),
  keepComments: optional("flag"),
  within: optional("strings"),
  line: optional("line"),
  wholeWord: optional("flag"),
  insertBefore: optional("string"),
  insertAfter: optional("string"),
  append: optional("flag"),
  unwrap: optional("flag"),
  wrap: optional("wrapper"),
  indent: optional("levels"),
  moveTo: optional("destination"),
  copyTo: optional("destination"),
  renameTo: optional("path"),
  deleteFile: optional("flag"),
};

export const CHANGE_KINDS: { readonly [Kind in ChangeKind]: KindDescription<ChangeOf<Kind>> } = {
  edit: {
    fields: {
      ...TARGET_FIELDS,
      ...EDIT_FIELDS,
      paths: optional("strings"),
      hint: optional("hint"),
    },
    takesWholeFile: false,
    check: (change) =>
      (takesWholeFile(change)
        ? checkWholeFileEdit(change, [...Object.keys(EDIT_FIELDS), "paths"])
        : checkSpanEdit(change)) ??
      (change.hint && !isPlainEdit(change)
        ? invalidField("hint", "is for the hunks of a patch, which have no span fields.")
        : undefined),
  },
  create: {
    fields: {
      ...TARGET_FIELDS,
      text: required("text"),
      overwrite: optional("flag"),
      ifAbsent: optional("flag"),
      copyOf: optional("path"),
      verbatim: optional("flag"),
      mode: optional("mode"),
      hint: optional("hint"),
    },
    takesWholeFile: false,
    check: ({ copyOf, text }) =>
      copyOf !== undefined && text ? invalidField("text", 'must be "" beside copyOf.') : undefined,
  },
  insert: {
    fields: {
      ...TARGET_FIELDS,
      afterLine: required("afterLine"),
      inCells: optional("flag"),
      text: required("text"),
      verbatim: optional("flag"),
      hint: optional("hint"),
    },
    takesWholeFile: false,
    check: ({ text }) =>
      text === "" ? invalidField("text", 'is empty. Send "\\n" for a blank line.') : undefined,
  },
  delete: {
    fields: { ...TARGET_FIELDS, ifText: optional("string") },
    takesWholeFile: true,
  },
  move: {
    fields: { ...TARGET_FIELDS, to: required("path"), mode: optional("modeChange") },
    takesWholeFile: true,
  },
  splice: {
    fields: { ...TARGET_FIELDS, ifVersion: required("string"), splices: required("splices") },
    takesWholeFile: false,
  },
};
