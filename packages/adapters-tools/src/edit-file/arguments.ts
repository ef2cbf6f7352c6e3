// Turns the arguments that a model sent to edit_file into the editor's changes. Each step may throw
// a refusal.

import type { Refusal } from "@spanedit/core";
import { RefusalError, refuseField } from "@spanedit/core/internal";
import { toRefusal } from "@spanedit/editor/internal";
import { type Fields, repairEdits, unstringified, validated } from "@spanedit/formats/internal";
import type { SpanChange } from "@spanedit/spans";
import { CALL, EDIT, type EditCall } from "./definition.js";

export function repairCall(sent: Fields): Fields {
  const { paths, ...fields } = repairEdits(sent, [
    "path",
    "paths",
    "retry",
    "confirm",
    "dryRun",
    "encoding",
  ]);
  const globs = [unstringified(paths) ?? []].flat();
  return paths === undefined ? fields : { ...fields, paths: globs };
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

/**
 * Validation reports only the first fault, so each edit is then checked by itself, and the model
 * hears of all of them.
 */
export function validateCall(fields: Fields): EditCall {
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

export function changesOf(
  { path, paths, edits, encoding }: EditCall,
  pickedIndex?: number,
): SpanChange[] {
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
