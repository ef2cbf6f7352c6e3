// What a model is told of edit_file. It pays for this text in every request, so a test bounds it.

import * as z from "zod";
import { ENCODING, WITHIN } from "../tool.js";

export const DESCRIPTION: string = [
  "Replaces text in files. Most calls need only the plain pair: " +
    '{"path":"a.py","edits":[{"oldText":"port = 80","newText":"port = 81"}]}',
  "Edits apply in order, all or none. Each text that you name is copied from the file, " +
    "without line numbers, and must match one place. Send the least that is unique. " +
    "Never retype what you only delete, move, wrap or insert beside.",
  'Delete a class, or replace it: {"oldText":"class Old","block":true,"newText":""}',
  'Other long spans: {"oldText":"first line","through":"last line","newText":"..."}',
  'Add a method: {"insertAfter":"def save(","block":true,"newText":"def load(self):\\n    pass"}',
  'Move: {"oldText":"function f(","block":true,"moveTo":{"path":"b.ts","before":"function g("}}',
  'Extract: {"oldText":"a()","through":"b()","wrap":{"before":"def f():"},"moveTo":{"before":"def g("},"newText":"f()"}',
  'Rename: paths ["src/**/*.ts"], {"oldText":"foo","newText":"bar","wholeWord":true,"replaceAll":true}',
  "With block, append, wrap and moveTo, depth, blank lines and commas are fitted: write new lines " +
    "at the margin. Other edits are literal: write at the file's indentation.",
  "After a refusal, send its retry id and only the " +
    'fields that change: {"retry":"id","edits":[{"edit":2,"line":30}]}',
].join("\n");

const text = z.string().optional();
const flag = z.boolean().optional();
const number = z.int().min(1).optional();

const destination = z
  .strictObject({
    path: text,
    before: text,
    after: text,
    block: flag,
    within: WITHIN,
    line: number,
  })
  .optional();

/** Models write fields in the schema's order, so a preview learns the place before the new text. */
export const EDIT = z.strictObject({
  edit: number.describe("With retry: which edit, from 1"),
  path: text.describe("This edit's own file"),
  oldText: text,
  through: text.describe("The span runs from oldText through this, which must occur once after it"),
  until: text.describe("Like through, but this text stays"),
  block: flag.describe(
    "oldText and through each start the first line of a whole function, statement, key, list " +
      "item or section. Comments above are deleted or moved with it",
  ),
  inside: flag.describe("With block: only its body. With through: only the lines between"),
  keepComments: flag,
  within: WITHIN.describe("Search only the block that this opens; a list goes inwards"),
  line: number.describe("Picks among equal matches"),
  wholeWord: flag,
  replaceAll: flag,
  insertBefore: text.describe("In place of oldText: newText goes in as whole lines"),
  insertAfter: text,
  append: flag.describe("In place of oldText: newText goes at the end of within, or of the file"),
  newText: text.describe('Replaces the whole span; "" deletes. With moveTo, it stays behind'),
  wrap: z
    .strictObject({ before: z.string(), after: text })
    .optional()
    .describe("Puts the span's lines between these, one level deeper"),
  unwrap: flag.describe("Replaces oldText's block with its body, dropping any else or catch"),
  indent: z.int().optional().describe("Shifts the span by levels; negative goes out"),
  moveTo: destination.describe(
    "Whole lines go before or after a text (or its block), or else to the end of within or of path, which may be new",
  ),
  copyTo: destination.describe("Like moveTo"),
  renameTo: text.describe("Renames the file; an edit of its own"),
  deleteFile: flag,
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
