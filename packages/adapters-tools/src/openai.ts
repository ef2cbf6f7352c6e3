import type { Change } from "@spanedit/core";
import { throwRefusal } from "@spanedit/core/internal";
import type { Editor } from "@spanedit/editor";
import { rewordResult } from "@spanedit/editor/internal";
import { parseApplyPatch } from "@spanedit/formats";
import { repairFields } from "@spanedit/formats/internal";
import * as z from "zod";
import { refusalText, resultText } from "./result-text.js";
import { type Run, type RunOptions, runnerOf } from "./tool.js";
import { OPENAI } from "./vocabularies.js";

export interface OpenAIPatchOutput {
  type: "apply_patch_call_output";
  call_id: string;
  status: "completed" | "failed";
  output: string;
}

export interface OpenAIApplyPatch {
  /** For the `tools` of a request. */
  readonly definition: { type: "apply_patch" };
  /** Takes an apply_patch_call's `operation`. */
  readonly run: Run;
  /** Takes a whole apply_patch_call item, and gives the item that answers it. */
  respond(
    call: { call_id: string; operation: unknown },
    options?: RunOptions,
  ): Promise<OpenAIPatchOutput>;
}

// Both are set into a patch, where a line break or a header would add an operation of its own.
const path = z.string().regex(/^[^\r\n]+$/, "It must be one line");
const isHeader = (line: string): boolean =>
  /^\*\*\* (?:\w+ File:|Move to:|(?:Begin|End) Patch)/.test(line.trimStart());
const diff = z
  .string()
  .refine(
    (text) => !text.split("\n").some(isHeader),
    'It may hold hunks only, and no "***" header',
  );

const OPERATION = z.discriminatedUnion("type", [
  z.object({ type: z.literal("create_file"), path, diff }),
  z.object({ type: z.literal("update_file"), path, diff, moveTo: path.optional() }),
  z.object({ type: z.literal("delete_file"), path }),
]);

function sectionFor(operation: z.infer<typeof OPERATION>): string {
  if (operation.type === "delete_file") return `*** Delete File: ${operation.path}`;
  if (operation.type === "create_file") return `*** Add File: ${operation.path}\n${operation.diff}`;
  const move = operation.moveTo === undefined ? "" : `*** Move to: ${operation.moveTo}\n`;
  return `*** Update File: ${operation.path}\n${move}${operation.diff}`;
}

/** Codex puts a hunk without context at the file's end, and OpenAI's own SDK at its start. */
async function refuseIfUnplaced(
  editor: Editor,
  changes: readonly Change[],
  options: RunOptions,
): Promise<void> {
  if (!changes.some(({ kind }) => kind === "insert")) return;
  const preview = await editor.apply(changes, { ...options, dryRun: true });
  const warnings = preview.ok ? preview.files.flatMap((file) => file.warnings ?? []) : [];
  if (!warnings.some(({ code }) => code === "APPENDED")) return;
  throwRefusal(
    "PARSE_ERROR",
    'A hunk only adds lines, so its place is unclear. Add a line of context, or end it with "*** ' +
      'End of File". Nothing was applied.',
  );
}

/** Handles the apply_patch tool of OpenAI's Responses API. */
export function createOpenAIApplyPatch(editor: Editor): OpenAIApplyPatch {
  const run = runnerOf({
    schema: OPERATION,
    repair: (sent) => repairFields(sent, ["type", "path", "diff", "moveTo"]),
    async handle(operation, options) {
      const parsed = parseApplyPatch(`*** Begin Patch\n${sectionFor(operation)}\n*** End Patch`);
      if (parsed.ok) {
        await refuseIfUnplaced(editor, parsed.changes, options);
        const result = await editor.apply(parsed.changes, options);
        return resultText(rewordResult(result, OPENAI), parsed.changes.length);
      }
      // The line is one of the patch made here, which the model never saw.
      return refusalText({
        ...parsed.error,
        message: parsed.error.message.replace(/^Line \d+: /, ""),
      });
    },
  });
  return {
    definition: { type: "apply_patch" },
    run,
    async respond({ call_id, operation }, options) {
      const { ok, text } = await run(operation, options);
      return {
        type: "apply_patch_call_output",
        call_id,
        status: ok ? "completed" : "failed",
        output: text,
      };
    },
  };
}
