import type { EditorContext } from "./context.js";
import type { ApplyOptions } from "./options.js";
import { REMATCHED } from "./planning/freshness.js";
import type { DescribedOutcome } from "./planning/outcomes.js";
import type { Workspace } from "./planning/workspace.js";
import type { FileResult } from "./results.js";

/** After a rematch the caller has still not seen the other changes, so the file stays stale. */
function wasRematched({ edits }: FileResult): boolean {
  return edits.flatMap((edit) => edit.warnings).some(({ code }) => code === REMATCHED.code);
}

/** Refreshes recorded paths only, unless the next edit of any file would need a read. */
export function refreshVersions(
  { versions, options }: EditorContext,
  { slots }: Workspace,
  outcomes: readonly DescribedOutcome[],
  call: ApplyOptions,
): void {
  const recordsAll = options.requireRead || call.requireRead;
  const seen = new Set([...slots.values()].filter((slot) => versions.get(slot.location)));
  const reports = new Map(outcomes.map(({ file, result }) => [file, result]));
  for (const slot of slots.values()) {
    const { file, location } = slot;
    if (!file || file.isRespelled) versions.delete(location);
    const report = file && reports.get(file);
    if (!file || !report?.version || wasRematched(report)) continue;
    const origin = file.origin && slots.get(file.origin.location.real);
    if (recordsAll || seen.has(slot) || (origin && seen.has(origin))) {
      versions.set(file.isRespelled ? file.location : location, report.version);
    }
  }
}
