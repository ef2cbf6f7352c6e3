import type { Failure, Refusal } from "@spanedit/core";
import { failure, type Terms } from "@spanedit/core/internal";
import type { ApplyResult, Editor } from "@spanedit/editor";
import { type Confirmation, throwIfRefused, toRefusal } from "@spanedit/editor/internal";
import type { Change, SpanChange } from "@spanedit/spans";
import { refusalText, resultText, type ToolResult } from "./result-text.js";
import type { RunOptions } from "./run.js";

/** What one call of a writing tool asks of the editor. */
export interface ToolRequest {
  readonly changes: readonly (Change | SpanChange)[];
  /** The tool's own words for the editor's fields. */
  readonly terms: Terms;
  readonly dryRun?: boolean | undefined;
  readonly requireRead?: boolean | undefined;
  readonly confirmed?: readonly Confirmation[] | undefined;
  /** Set if the arguments are refused, so that the editor is not asked. */
  readonly refusal?: Refusal;
  /** Builds the answer to a refusal, for a tool that adds to the usual text. */
  refusalText?(refusal: Refusal): ToolResult;
}

/** Creates a file, or overwrites one that the model has read and that has not changed since. */
export function writeRequest(
  file: { path: string; text: string; encoding?: string | undefined },
  terms: Terms = {},
): ToolRequest {
  return { changes: [{ kind: "create", ...file, overwrite: true }], terms, requireRead: true };
}

/** What `ask` gives, unless the tool itself refuses first. */
export async function askUnlessRefused<Result>(
  request: ToolRequest,
  ask: () => Promise<Result>,
): Promise<Result | Failure> {
  try {
    throwIfRefused(request.refusal);
    return await ask();
  } catch (thrown) {
    return failure(toRefusal(thrown), request.terms);
  }
}

export function answerTo(request: ToolRequest, result: ApplyResult): ToolResult {
  if (result.ok) return resultText(result);
  return request.refusalText?.(result.error) ?? refusalText(result.error, request.changes.length);
}

export async function runRequest(
  editor: Editor,
  request: ToolRequest,
  options: RunOptions,
): Promise<ToolResult> {
  const { changes, terms, dryRun, requireRead, confirmed } = request;
  const applyOptions = {
    ...options,
    purpose: "run",
    terms,
    dryRun,
    requireRead,
    confirmed,
  } as const;
  const apply = (): Promise<ApplyResult> => editor.apply(changes, applyOptions);
  return answerTo(request, await askUnlessRefused(request, apply));
}
