// What a model is told of edit_file. It pays for this text in every request, so a test bounds it.

import * as z from "zod";
import { ENCODING } from "../tool.js";

export const DESCRIPTION: string = [
  "Edits apply in order, all or none. Each text that you name is copied from the file, " +
    "without line numbers, and must match one place. Send the least that is unique. " +
    "Never retype what you only delete, move or insert beside.",
  'Change: {"oldText":"port = 80","newText":"port = 81"}',
  'Delete a class, or replace it: {"oldText":"class Old","block":true,"newText":""}',
  'Other long spans: {"oldText":"first line","through":"last line","newText":"..."}',
  'Add a method: {"insertAfter":"def save(","block":true,"newText":"\\n    def load(self): ..."}',
  'Move: {"oldText":"function f(","block":true,"moveTo":{"path":"b.ts","before":"function g("}}',
  'Rename: paths ["src/**/*.ts"], {"oldText":"foo","newText":"bar","wholeWord":true,"replaceAll":true}',
  'Blank lines around a span stay, and none are added. To take those above it too, start oldText with them: "\\n\\nclass Old".',
  "Write newText at the file's indentation. After a refusal, send its retry id and only the " +
    'fields that change: {"retry":"id","edits":[{"edit":2,"line":30}]}',
].join("\n");

const text = z.string().optional();
const flag = z.boolean().optional();
const number = z.int().min(1).optional();
const within = z.union([z.string(), z.array(z.string())]).optional();

const destination = z
  .strictObject({ path: text, before: text, after: text, block: flag, within, line: number })
  .optional();

/** Models write fields in the schema's order, so a preview learns the place before the new text. */
export const EDIT = z.strictObject({
  edit: number.describe("With retry: which edit, from 1"),
  path: text.describe("This edit's own file"),
  oldText: text,
  through: text.describe("The span runs from oldText through this, which must occur once after it"),
  until: text.describe("Like through, but this text stays"),
  block: flag.describe(
    "The span is the function, class, loop, YAML key or Markdown section that the line opens. " +
      "Comments and decorators go with it, unless it is replaced",
  ),
  within: within.describe("Search only the block that this opens; a list goes inwards"),
  line: number.describe("Picks among equal matches"),
  wholeWord: flag,
  replaceAll: flag,
  insertBefore: text.describe("In place of oldText: newText goes in as whole lines"),
  insertAfter: text,
  newText: text.describe('Replaces the whole span, literally; "" deletes'),
  moveTo: destination.describe(
    "In place of newText. Whole lines go before or after a text, or into a new file",
  ),
  copyTo: destination.describe("Like moveTo"),
});

export const CALL = z.strictObject({
  path: text,
  paths: z
    .array(z.string())
    .optional()
    .describe("Globs, in place of path. Files with no match are passed over"),
  edits: z.array(EDIT).min(1),

  dryRun: flag.describe("Only show the diff"),
  encoding: ENCODING,
});

export type EditCall = z.infer<typeof CALL>;
