import type { Refusal, SpanChange } from "@spanedit/core";
import { failure, RefusalError, refuseField, wrongType } from "@spanedit/core/internal";
import type { ApplyResult, Editor } from "@spanedit/editor";
import { rewordResult, toRefusal } from "@spanedit/editor/internal";
import {
  type Fields,
  isFields,
  repairEdits,
  unstringified,
  validated,
} from "@spanedit/formats/internal";
import { refusalText, resultText, type ToolResult } from "../result-text.js";
import { type RunOptions, type Tool, toolOf } from "../tool.js";
import { EDIT_FILE } from "../vocabularies.js";
import { CALL, DESCRIPTION, EDIT, type EditCall } from "./definition.js";
import { KeptCalls } from "./kept-calls.js";
import { type Retried, retried } from "./retry.js";

function repaired(args: unknown): Fields {
  const sent = unstringified(args);
  if (!isFields(sent)) throw new RefusalError(wrongType("arguments", "an object", sent));
  const { paths, ...fields } = repairEdits(sent, ["path", "paths", "retry", "dryRun", "encoding"]);
  const globs = [unstringified(paths) ?? []].flat();
  return globs.length === 0 ? fields : { ...fields, paths: globs };
}

function faultsOfShape(edits: unknown): Refusal[] {
  return (Array.isArray(edits) ? edits : []).flatMap((edit, index) => {
    try {
      validated(EDIT, edit, "edit");
      return [];
    } catch (thrown) {
      return { ...toRefusal(thrown), index };
    }
  });
}

/** The schema stops at its first fault, and the model is to hear of all. */
function checked(fields: Fields): EditCall {
  try {
    return validated(CALL, fields, "arguments");
  } catch (thrown) {
    const first = toRefusal(thrown);
    const others = faultsOfShape(fields.edits).filter(
      ({ index }) => !first.field?.startsWith(`edits[${index}]`),
    );
    throw new RefusalError({ ...first, others });
  }
}

function changesOf({ path, paths, edits, encoding }: EditCall, pickedIndex?: number): SpanChange[] {
  return edits.map(({ edit: number, line, moveTo, copyTo, ...edit }, index) => {
    if (number !== undefined && number !== index + 1) {
      refuseField(`edits[${index}].edit`, "is for a retry, so send retry too.");
    }
    const inEncoding = (target: typeof moveTo): object | undefined =>
      target?.path === undefined ? target : { ...target, encoding };
    const change = {
      ...(edit.path === undefined && { path, paths }),
      ...edit,
      ...(index === pickedIndex ? { lines: [line, line] } : { line }),
      moveTo: inEncoding(moveTo),
      copyTo: inEncoding(copyTo),
      encoding,
    };
    // The editor checks which fields go together.
    return change as SpanChange;
  });
}

async function apply(
  editor: Editor,
  { fields, pickedIndex }: Retried,
  options: RunOptions | undefined,
): Promise<ApplyResult> {
  try {
    const call = checked(fields);
    const changes = changesOf(call, pickedIndex);
    return await editor.apply(changes, { signal: options?.signal, dryRun: call.dryRun });
  } catch (thrown) {
    return failure(toRefusal(thrown));
  }
}

async function run(editor: Editor, args: unknown, options?: RunOptions): Promise<ToolResult> {
  const calls = KeptCalls.of(editor);
  const sent = repaired(args);
  const call = sent.retry ? retried(calls, sent) : { fields: sent };
  const result = rewordResult(await apply(editor, call, options), EDIT_FILE);
  if (result.ok) return resultText(result);
  const { edits, ...fields } = call.fields;
  if (!Array.isArray(edits)) return refusalText(result.error);
  const retry = edits.every(isFields) ? calls.keep(fields, edits, result.error) : undefined;
  return refusalText(result.error, edits.length, retry);
}

export function editFile(editor: Editor): Tool {
  return toolOf("edit_file", DESCRIPTION, CALL, (args, options) =>
    run(editor, args, options).catch((thrown: unknown) => refusalText(toRefusal(thrown))),
  );
}
