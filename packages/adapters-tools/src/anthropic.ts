import type { Refusal } from "@spanedit/core";
import type { Editor, Plan } from "@spanedit/editor";
import { type Fields, isFiller, repairFields, unstringified } from "@spanedit/formats/internal";
import * as z from "zod";
import type { ToolPlanResult } from "./approval.js";
import { isAboutTheFile } from "./preview/file-refusals.js";
import { textSoFar } from "./preview/partial-text.js";
import type { PartialRequest } from "./preview/preview.js";
import type { StreamedJson } from "./preview/streamed-json.js";
import { type ToolRequest, writeRequest } from "./request.js";
import { withResending } from "./resending.js";
import type { ToolResult } from "./result-text.js";
import { catchingRefusals, inputOf, type Run, type RunOptions } from "./run.js";
import { ANTHROPIC } from "./terms.js";
import { view } from "./view.js";
import { type Writing, writingMethods } from "./writing.js";

export interface AnthropicToolResult {
  type: "tool_result";
  tool_use_id: string;
  content: string;
  is_error: boolean;
}

export interface AnthropicTextEditor extends Writing {
  /** For the `tools` of a request. */
  readonly definition: { type: "text_editor_20250728"; name: "str_replace_based_edit_tool" };
  /** Takes a tool_use block's `input`. */
  readonly run: Run;
  /** Takes a whole tool_use block, and gives the block that answers it. */
  respond(
    toolUse: { id: string; input: unknown },
    options?: RunOptions,
  ): Promise<AnthropicToolResult>;
}

const path = z.string();
const COMMAND = z.discriminatedUnion("command", [
  z.object({
    command: z.literal("view"),
    path,
    view_range: z.tuple([z.int().min(1), z.int().min(-1)]).optional(),
  }),
  z.object({ command: z.literal("create"), path, file_text: z.string() }),
  z.object({
    command: z.literal("str_replace"),
    path,
    old_str: z.string(),
    new_str: z.string().optional(),
  }),
  z.object({
    command: z.literal("insert"),
    path,
    insert_line: z.int().min(0),
    insert_text: z.string(),
  }),
]);
const FIELDS = [
  "command",
  "path",
  "view_range",
  "file_text",
  "old_str",
  "new_str",
  "insert_line",
  "insert_text",
];

/** Models send the other commands' fields too, left empty. */
function withoutUnused(sent: Fields): Fields {
  const used = sent.command === "create" ? /^file_?text$/i : /^(?:old|new)_?(?:str|string|text)$/i;
  const isUnused = ([name, value]: [string, unknown]): boolean =>
    (Array.isArray(value) && isFiller(value)) ||
    (/^view_?range$/i.test(name) && isFiller(value)) ||
    (value === "" && (sent.command === "insert" || !used.test(name)));
  return Object.fromEntries(Object.entries(sent).filter((entry) => !isUnused(entry)));
}

function repair(sent: Fields): Fields {
  // An insertion's text may also arrive as new_str, which is its name in older documentation.
  const newText = sent.command === "insert" ? "insert_text" : "new_str";
  const known = FIELDS.filter((name) => name !== "new_str");
  const aliases = {
    oldtext: "old_str",
    oldstring: "old_str",
    newstr: newText,
    newtext: newText,
    newstring: newText,
  };
  const fields = repairFields(withoutUnused(sent), known, aliases);
  const insertsBlankLine =
    sent.command === "insert" && (sent.insert_text === "" || sent.new_str === "");
  const defaults = insertsBlankLine ? { insert_text: "\n" } : {};

  // An absent new_str deletes the text. A null, or text under an unknown name, may be a mistake, so
  // it is passed on as null for the schema to refuse.
  const hasOtherText = Object.entries(fields).some(
    ([name, value]) =>
      typeof value === "string" && value !== "" && !["command", "path", "old_str"].includes(name),
  );
  const hasNull = Object.entries(sent).some(
    ([name, value]) => value === null && /^new/i.test(name),
  );
  const isInDoubt = sent.command === "str_replace" && !fields.new_str && (hasOtherText || hasNull);
  // An empty text may be a filler, if the text that was meant stands in another command's field.
  const textless =
    sent.command === "create" && !fields.file_text && hasOtherText ? { file_text: null } : {};
  const range = unstringified(fields.view_range);
  return {
    ...defaults,
    ...fields,
    ...(isInDoubt && { new_str: null }),
    ...textless,
    view_range: Array.isArray(range) ? range.map(unstringified) : range,
  };
}

type Command = z.infer<typeof COMMAND>;

/** A view changes nothing, so its plan has no files, and committing it shows the file. */
interface ViewPlan extends Plan {
  readonly view?: Command;
}

function viewBy(
  editor: Editor,
  command: Command & { command: "view" },
  options: RunOptions,
): Promise<ToolResult> {
  const [from, last] = command.view_range ?? [1, -1];
  const count = last === -1 ? Infinity : last - from + 1;
  // This tool has no field for a column, but a line that is asked for alone is shown much further.
  const continuation = (line: number, column?: number): string =>
    `view_range [${line}, ${column === undefined ? -1 : line}]`;
  return view(editor, { path: command.path, from, count, continuation, terms: ANTHROPIC }, options);
}

function requestFor(args: unknown): ToolRequest {
  const command = inputOf(COMMAND, repair, args);
  const { path } = command;
  switch (command.command) {
    case "view":
      return { changes: [], terms: ANTHROPIC };
    case "create":
      return writeRequest({ path, text: command.file_text }, ANTHROPIC);
    case "str_replace":
      return {
        changes: [{ path, oldText: command.old_str, newText: command.new_str ?? "" }],
        terms: ANTHROPIC,
      };
    case "insert": {
      const { insert_line: afterLine, insert_text: text } = command;
      return {
        changes: [{ kind: "insert", path, afterLine, text, inCells: true }],
        terms: ANTHROPIC,
      };
    }
  }
}

/**
 * Whether no later field could fix the refusal. That includes an ambiguity, since this tool has no
 * field that picks among matches.
 */
function isSure(refusal: Refusal): boolean {
  return (
    isAboutTheFile(refusal) || refusal.code === "NOT_FOUND" || refusal.code === "MULTIPLE_MATCHES"
  );
}

function soFar(json: StreamedJson): PartialRequest[] {
  const { file_text, new_str, insert_text } = json.fields;
  const whole = json.wholeFieldsOf(json.fields, []);
  const field = { create: "file_text", insert: "insert_text" }[String(whole.command)] ?? "new_str";
  const text = textSoFar(file_text || new_str || insert_text);
  return [{ ...requestFor({ [field]: text, ...whole }), isSure }];
}

/** Handles the text editor tool that Claude models are trained on. */
export function createAnthropicTextEditor(editor: Editor): AnthropicTextEditor {
  const writer = writingMethods(editor, withResending(editor, requestFor), () => ({ soFar }));
  const run: Run = catchingRefusals((args, options) => {
    const command = inputOf(COMMAND, repair, args);
    return command.command === "view"
      ? viewBy(editor, command, options)
      : writer.run(args, options);
  });
  const plan = catchingRefusals(async (args, options): Promise<ToolPlanResult> => {
    const command = inputOf(COMMAND, repair, args);
    if (command.command !== "view") return writer.plan(args, options);
    const viewPlan: ViewPlan = { formatVersion: 1, files: [], changes: [], view: command };
    return { ok: true, text: `Would read ${JSON.stringify(command.path)}.`, plan: viewPlan };
  });
  const commit = (planned: ViewPlan, options?: RunOptions): Promise<ToolResult> =>
    planned?.view?.command === "view"
      ? run(planned.view, options)
      : writer.commit(planned, options);
  return {
    definition: { type: "text_editor_20250728", name: "str_replace_based_edit_tool" },
    ...writer,
    run,
    plan,
    commit,
    async respond({ id, input }, options) {
      const { ok, text } = await run(input, options);
      return { type: "tool_result", tool_use_id: id, content: text, is_error: !ok };
    },
  };
}
