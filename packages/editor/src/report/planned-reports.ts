// A plan's changes do not record how they were matched, so the plan's own reports are carried over
// to the result.

import { throwRefusal } from "@spanedit/core/internal";
import type { Merge } from "../plan/change-set.js";
import type { EditReport, FileResult, Plan } from "../types/results.js";
import type { FileReport } from "./file-result.js";

function refuseAsAltered(): never {
  throwRefusal(
    "INVALID_INPUT",
    "The plan's changes do not give the files that it shows. Plan again.",
  );
}

function mergeOf({ change }: FileReport): Merge | undefined {
  return change.action === "edited" ? change.merge : undefined;
}

/**
 * Refuses if a link now leads elsewhere. A stored plan may lack `realPath`, and then only its
 * diff's header names the link's target.
 */
function requireSameTarget(planned: FileResult, own: FileResult): void {
  if (planned.realPath === own.realPath) return;
  const header = own.diff.split("\n", 2).join("\n");
  if (planned.realPath === undefined && `${planned.diff}`.startsWith(`${header}\n`)) return;
  const message = "The path leads to another file than when the change was planned. Plan it again.";
  throwRefusal("STALE_CONTENT", message, { path: own.path });
}

function shifted(edit: EditReport, { shiftAt }: Merge): EditReport {
  const shift = shiftAt(edit.line);
  const { taken } = edit;
  const moved = taken && { firstLine: taken.firstLine + shift, lastLine: taken.lastLine + shift };
  return { ...edit, line: edit.line + shift, ...(taken && { taken: { ...taken, ...moved } }) };
}

function withPlanned(report: FileReport, planned: FileResult): FileReport {
  const merge = mergeOf(report);
  if (!merge && planned.version !== report.result.version) refuseAsAltered();
  requireSameTarget(planned, report.result);
  const own = report.result.warnings ?? [];
  const carried = planned.warnings?.filter(({ code }) => !own.some((one) => one.code === code));
  const warnings = carried?.length ? { warnings: [...carried, ...own] } : {};
  const edits = merge ? planned.edits.map((edit) => shifted(edit, merge)) : planned.edits;
  return { ...report, result: { ...report.result, edits, ...warnings } };
}

/**
 * Adds the plan's edits and warnings to the reports. It refuses if they do not describe the files
 * that the plan shows.
 */
export function reportsAsPlanned(plan: Plan, reports: readonly FileReport[]): FileReport[] {
  const keyOf = ({ path, action }: FileResult): string => `${action} ${path}`;
  const unmatched = new Map(reports.map((report) => [keyOf(report.result), report]));
  const matched = plan.files.map((planned) => {
    const report = unmatched.get(keyOf(planned)) ?? refuseAsAltered();
    unmatched.delete(keyOf(planned));
    return withPlanned(report, planned);
  });
  return matched.length === reports.length ? matched : refuseAsAltered();
}
