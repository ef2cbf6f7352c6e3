import { RefusalError, withMessage } from "@spanedit/core/internal";
import type { Editor } from "@spanedit/editor";
import { parseApplyPatch } from "@spanedit/formats";
import { type Fields, repairFields, withoutFillers } from "@spanedit/formats/internal";
import * as z from "zod";
import { patchesSoFar, textSoFar } from "./preview/partial-text.js";
import type { PartialRequest } from "./preview/preview.js";
import type { StreamedJson } from "./preview/streamed-json.js";
import type { ToolRequest } from "./request.js";
import { withResending } from "./resending.js";
import { inputOf, type Run, type RunOptions } from "./run.js";
import { OPENAI } from "./terms.js";
import { type Writing, writingMethods } from "./writing.js";

export interface OpenAIPatchOutput {
  type: "apply_patch_call_output";
  call_id: string;
  status: "completed" | "failed";
  output: string;
}

export interface OpenAIApplyPatch extends Writing {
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

// The path and the diff are pasted into a patch, where a line break or a header would add another
// operation.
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

function repair(sent: Fields): Fields {
  const { diff, ...others } = repairFields(sent, ["type", "path", "diff", "moveTo"]);
  return { ...withoutFillers(others), diff };
}

function patchFor(args: unknown): string {
  return `*** Begin Patch\n${sectionFor(inputOf(OPERATION, repair, args))}`;
}

function requestFor(args: unknown): ToolRequest {
  const parsed = parseApplyPatch(`${patchFor(args)}\n*** End Patch`);
  if (!parsed.ok) {
    // The line is one of the patch made here, which the model never saw.
    const message = parsed.error.message.replace(/^Line \d+: /, "");
    throw new RefusalError(withMessage(parsed.error, message));
  }
  return { changes: parsed.changes, terms: OPENAI };
}

function soFar(json: StreamedJson): PartialRequest[] {
  const patch = patchFor({
    ...json.wholeFieldsOf(json.fields, []),
    diff: textSoFar(json.fields.diff),
  });
  return patchesSoFar(patch).map((partial) => ({ ...partial, terms: OPENAI }));
}

/** Handles the apply_patch tool of OpenAI's Responses API. */
export function createOpenAIApplyPatch(editor: Editor): OpenAIApplyPatch {
  const writer = writingMethods(editor, withResending(editor, requestFor), () => ({ soFar }));
  return {
    definition: { type: "apply_patch" },
    ...writer,
    async respond({ call_id, operation }, options) {
      const { ok, text } = await writer.run(operation, options);
      return {
        type: "apply_patch_call_output",
        call_id,
        status: ok ? "completed" : "failed",
        output: text,
      };
    },
  };
}
