import type { Change } from "@spanedit/core";
import type { Editor } from "@spanedit/editor";
import { rewordResult } from "@spanedit/editor/internal";
import { type Fields, repairFields, unstringified } from "@spanedit/formats/internal";
import * as z from "zod";
import { resultText, type ToolResult } from "./result-text.js";
import { type Run, type RunOptions, runnerOf } from "./tool.js";
import { view } from "./view.js";
import { ANTHROPIC } from "./vocabularies.js";
import { write } from "./write.js";

export interface AnthropicToolResult {
  type: "tool_result";
  tool_use_id: string;
  content: string;
  is_error: boolean;
}

export interface AnthropicTextEditor {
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
    (Array.isArray(value) && value.length === 0) ||
    (value === "" && (sent.command === "insert" || !used.test(name)));
  return Object.fromEntries(Object.entries(sent).filter((entry) => !isUnused(entry)));
}

function repair(sent: Fields): Fields {
  // Older documentation calls an insertion's text new_str.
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

  // Only a new_str that is plainly left out deletes: not a null, and not text under another name.
  const hasOtherText = Object.entries(fields).some(
    ([name, value]) => typeof value === "string" && !["command", "path", "old_str"].includes(name),
  );
  const hasNull = Object.entries(sent).some(
    ([name, value]) => value === null && /^new/i.test(name),
  );
  const doubt =
    sent.command === "str_replace" && (hasOtherText || hasNull) ? { new_str: null } : {};
  return { ...defaults, ...doubt, ...fields, view_range: unstringified(fields.view_range) };
}

async function handle(
  editor: Editor,
  input: z.infer<typeof COMMAND>,
  options: RunOptions,
): Promise<ToolResult> {
  const edit = async (change: Change): Promise<ToolResult> =>
    resultText(rewordResult(await editor.edit(change, options), ANTHROPIC));
  switch (input.command) {
    case "view": {
      const [from, to] = input.view_range ?? [1, -1];
      const continuation = (line: number): string => `view_range [${line}, -1]`;
      return view(
        editor,
        {
          path: input.path,
          from,
          to: to === -1 ? Infinity : to,
          continuation,
          vocabulary: ANTHROPIC,
        },
        options,
      );
    }
    case "create":
      return write(editor, { path: input.path, text: input.file_text }, options, ANTHROPIC);
    case "str_replace":
      return edit({ path: input.path, oldText: input.old_str, newText: input.new_str ?? "" });
    case "insert":
      return edit({
        kind: "insert",
        path: input.path,
        afterLine: input.insert_line,
        text: input.insert_text,
      });
  }
}

/** Handles the text editor tool that Claude models are trained on. */
export function createAnthropicTextEditor(editor: Editor): AnthropicTextEditor {
  const run = runnerOf({
    schema: COMMAND,
    repair,
    handle: (input, options) => handle(editor, input, options),
  });
  return {
    definition: { type: "text_editor_20250728", name: "str_replace_based_edit_tool" },
    run,
    async respond({ id, input }, options) {
      const { ok, text } = await run(input, options);
      return { type: "tool_result", tool_use_id: id, content: text, is_error: !ok };
    },
  };
}
