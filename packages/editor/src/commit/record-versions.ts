import type { Call } from "../call/call.js";
import type { Seen } from "../call/reads.js";
import type { ChangeSet } from "../plan/change-set.js";
import type { FileReport } from "../report/file-result.js";
import type { Location } from "../storage/storage.js";
import { fireAndForget } from "../support/callbacks.js";
import type { FileResult } from "../types/results.js";

/** After a rematch the caller has still not seen the other changes, so the file stays stale. */
function wasRematched({ edits }: FileResult): boolean {
  return edits.flatMap((edit) => edit.warnings).some(({ code }) => code === "STALE_REMATCHED");
}

/**
 * Whether the caller must read the file again: it holds changes that the caller has not seen, from
 * a rematch, a merge or a host's undo.
 */
function staysStale(call: Call, { change, result }: FileReport): boolean {
  const { reads } = call.conversation;
  if (wasRematched(result) || (change.after && reads.isUndone(change.after.location))) {
    return true;
  }
  const merge = change.action === "edited" ? change.merge : undefined;
  return Boolean(
    merge && change.after && call.seenOf(change.after.location)?.version !== merge.onto,
  );
}

function record(call: Call, { paths }: ChangeSet, reports: readonly FileReport[]): void {
  const { reads, turns } = call.conversation;
  if (call.purpose === "undo") {
    for (const { location } of paths.values()) reads.markUndone(location);
    return;
  }
  const recorded = new Map<string, Seen | undefined>();
  const namesById = new Map<string, Location[]>();
  for (const [real, { location, before, holdsFileAfter }] of paths) {
    turns.noteChange(location);
    if (reads.get(location)) recorded.set(real, call.seenOf(location));
    if (!holdsFileAfter) reads.delete(location);
    if (before) namesById.set(before.id, [...(namesById.get(before.id) ?? []), location]);
  }
  for (const report of reports) {
    const { change, result } = report;
    if (!change.after || !result.version) continue;
    if (change.action === "moved" && change.isCaseOnlyRename) {
      reads.delete(change.before.location);
    }
    if (staysStale(call, report)) continue;

    const seen = change.before && recorded.get(change.before.location.real);
    const unseen = change.isWrittenWhole ? [] : (seen?.unseen ?? []);
    const wasRecorded = change.before && recorded.has(change.before.location.real);
    // The batch may have reached an edited file by several hard links.
    const aliases = change.action === "edited" ? namesById.get(change.before.file.id) : undefined;
    for (const location of aliases ?? [change.after.location]) {
      if (call.requiresRead || wasRecorded || recorded.has(location.real)) {
        reads.set(location, { version: result.version, unseen });
        turns.noteWrite(location, result.version);
      }
    }
  }
}

/**
 * Updates the versions of the paths that already have one, or of all paths if reads are required.
 * The map is the host's and may throw, which must not fail a batch that has been written.
 */
export function recordVersions(
  call: Call,
  changeSet: ChangeSet,
  reports: readonly FileReport[],
): void {
  fireAndForget(() => record(call, changeSet, reports));
}
