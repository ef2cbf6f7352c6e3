import { PATCH_VOCABULARY, reword, rewordRefusal, type Vocabulary } from "@spanedit/core/internal";
import type { Change } from "@spanedit/spans";
import type { ApplyResult, EditReport } from "../types/results.js";

/** The same result, with its refusal or its warnings in the caller's own words. */
export function rewordResult(result: ApplyResult, vocabulary: Vocabulary): ApplyResult {
  if (!result.ok) return { ...result, error: rewordRefusal(result.error, vocabulary) };
  const rewordEdit = (edit: EditReport): EditReport => ({
    ...edit,
    warnings: edit.warnings.map(({ code, message }) => ({
      code,
      message: reword(message, vocabulary),
    })),
  });
  const files = result.files.map((file) => ({ ...file, edits: file.edits.map(rewordEdit) }));
  return { ...result, files };
}

/**
 * Picks the wording for parsed changes. Blocks and hunks, which match whole lines, get a patch's
 * terms. JSON has the fields that messages already name.
 */
export function vocabularyOf(parsed: readonly Change[]): Vocabulary {
  const isPatch = parsed.every((change) => !("oldText" in change) || change.wholeLines);
  return isPatch ? PATCH_VOCABULARY : [];
}
