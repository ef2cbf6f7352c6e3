import type { Splice } from "@spanedit/core";
import { inTerms } from "@spanedit/core/internal";
import type { Warning } from "@spanedit/spans";
import type { Call } from "../call/call.js";
import type { ChangeSet, FileChange } from "../plan/change-set.js";
import { hasDrive, normalisePath, slashed } from "../storage/paths.js";
import { withErrorContext } from "../support/errors.js";
import type { Location } from "../types/location.js";
import type { FileResult } from "../types/results.js";
import { diffOf } from "./diff.js";

export interface FileReport {
  readonly change: FileChange;
  readonly result: FileResult;
  /** The splices that lead back to the text that the file began with. */
  readonly inverse: readonly Splice[];
}

/** Why no undo could restore the file, if none could. */
function whyIrreversible(change: FileChange, inverse: readonly Splice[]): string | undefined {
  if (change.action === "created") {
    return change.after.file.isWritable ? undefined : "it is read-only, so it cannot be deleted";
  }
  if (change.before.file.isLossy) return "the file system could not read all of its bytes as text";
  const isDeleted = change.action === "deleted";
  const texts = isDeleted ? [change.before.file.content.text] : inverse.map(({ text }) => text);
  if (texts.includes(undefined)) return "it is too large for an undo to hold";
  if (texts.every((text) => text?.isWellFormed())) return undefined;
  return "its old text holds half of a surrogate pair, which no change can write";
}

/** The same report, with the warning that the batch has no undo. */
export function withoutUndo(report: FileReport, reason: string): FileReport {
  const { result } = report;
  const message = `This batch has no undo, because of ${result.path}: ${reason}.`;
  const warnings: Warning[] = [...(result.warnings ?? []), { code: "NO_UNDO", message }];
  return { ...report, result: { ...result, warnings } };
}

/** Undefined unless a link makes the path lead elsewhere than its spelling says. */
function realPathOf({ asGiven, absolute, real, relative }: Location): string | undefined {
  const spelled = normalisePath("", hasDrive(real) ? asGiven.replaceAll("\\", "/") : asGiven);
  const isTrue = spelled.startsWith("../")
    ? absolute === real && slashed(real).endsWith(spelled.replace(/^(?:\.\.\/)+/, "/"))
    : spelled === relative || spelled === slashed(real);
  return isTrue ? undefined : (relative ?? real);
}

async function reportOn(
  change: FileChange,
  { pacer, terms }: Call,
  isPlan: boolean,
): Promise<FileReport> {
  const { action, before, after, edits } = change;
  const worded = (warning: Warning): Warning => inTerms(warning, terms);
  // Hashing first lets a write get under way before the lines are counted.
  const version = after ? await after.file.content.version() : null;
  const { diff, inverse } = await diffOf(change, pacer, isPlan);
  const warnings = change.warnings.map(worded);
  const { location } = after ?? before;
  const realPath = action === "moved" && change.isCaseOnlyRename ? undefined : realPathOf(location);
  const result: FileResult = {
    path: location.asGiven,
    ...(realPath !== undefined && { realPath }),
    action,
    ...(action === "moved" && { from: before.location.asGiven }),
    version,
    diff,
    edits: edits.map((edit) => ({
      ...edit,
      line: edit.line(),
      warnings: edit.warnings.map(worded),
    })),
    ...(warnings.length > 0 && { warnings }),
  };
  const report = { change, result, inverse };
  const reason = whyIrreversible(change, inverse);
  return reason === undefined ? report : withoutUndo(report, reason);
}

export async function reportsOn(
  { files }: ChangeSet,
  call: Call,
  isPlan = false,
): Promise<FileReport[]> {
  const reports: FileReport[] = [];
  for (const change of files) {
    await call.pacer.checkpoint();
    reports.push(await withErrorContext(change.context, () => reportOn(change, call, isPlan)));
  }
  return reports;
}
