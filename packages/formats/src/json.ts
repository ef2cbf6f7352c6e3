import { type Change, countLineBreaks } from "@spanedit/core";
import { messageOf, RefusalError } from "@spanedit/core/internal";
import * as z from "zod";
import { isFields, repairEdits, repairFields, unstringified, validated } from "./arguments.js";
import { type ParseResult, parsed, parseError } from "./parse-result.js";

const count = z.int().nonnegative();
const target = {
  path: z.string(),
  ifVersion: z.string().optional(),
  encoding: z.string().optional(),
};
const edit = {
  oldText: z.string(),
  newText: z.string(),
  replaceAll: z.boolean().optional(),
  wholeLines: z.boolean().optional(),
  lines: z.tuple([count, count]).optional(),
};
const hint = z.strictObject({
  line: count.optional(),
  after: z.array(z.string()).optional(),
  atEnd: z.boolean().optional(),
});

const KINDS = [
  z.strictObject({ kind: z.literal("edit").optional(), ...target, ...edit, hint: hint.optional() }),
  z.strictObject({
    kind: z.literal("create"),
    ...target,
    text: z.string(),
    overwrite: z.boolean().optional(),
    verbatim: z.boolean().optional(),
    mode: count.optional(),
  }),
  z.strictObject({
    kind: z.literal("insert"),
    ...target,
    afterLine: z.union([count, z.literal("end")]),
    text: z.string(),
    verbatim: z.boolean().optional(),
  }),
  z.strictObject({ kind: z.literal("delete"), ...target, ifText: z.string().optional() }),
  z.strictObject({ kind: z.literal("move"), ...target, to: z.string() }),
  z.strictObject({
    kind: z.literal("splice"),
    ...target,
    ifVersion: z.string(),
    splices: z.array(z.strictObject({ start: count, end: count, text: z.string() })),
  }),
] as const;

const CHANGE: z.ZodType<Change> = z.discriminatedUnion("kind", KINDS);
const CHANGE_FIELDS: string[] = KINDS.flatMap((kind) => Object.keys(kind.shape));
const FILE_EDITS = z.strictObject({ ...target, edits: z.array(z.strictObject(edit)).min(1) });

function changesIn(item: unknown): Change[] {
  if (!isFields(item)) return [validated(CHANGE, item, "change")];
  if (item.edits === undefined || item.edits === null) {
    return [validated(CHANGE, repairFields(item, CHANGE_FIELDS), "change")];
  }
  const { edits, ...file } = validated(
    FILE_EDITS,
    repairEdits(item, Object.keys(target)),
    "change",
  );
  return edits.map((one) => ({ ...file, ...one }));
}

/** JSON.parse names a position, or else quotes the text around the fault. */
function lineOfFault(text: string, message: string): number {
  const position = /position (\d+)/.exec(message)?.[1];
  const quoted = /, (?:\.{3})?"(.+)"(?:\.{3})? is not valid JSON$/s.exec(message)?.[1];
  const quotedAt = quoted
    ? text.indexOf(quoted) + Math.min(quoted.length, 10)
    : text.trimEnd().length;
  return countLineBreaks(text.slice(0, position ? Number(position) : quotedAt));
}

export function readJson(text: string): Change[] {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (thrown) {
    const message = messageOf(thrown);
    parseError(lineOfFault(text, message), `This is not valid JSON (${message}).`);
  }
  const isWrapped = isFields(value) && Object.keys(value).join() === "changes";
  const listed = isFields(value) && isWrapped ? unstringified(value.changes) : value;
  return (Array.isArray(listed) ? listed : [listed]).flatMap((item, index) => {
    try {
      return changesIn(item);
    } catch (thrown) {
      throw thrown instanceof RefusalError
        ? new RefusalError({ ...thrown.refusal, index })
        : thrown;
    }
  });
}

/** A change, an array of them, `{ changes }`, or `{ path, edits }`. */
export function parseJsonChanges(input: string): ParseResult {
  return parsed(input, readJson);
}
