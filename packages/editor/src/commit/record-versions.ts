import type { Call } from "../call/call.js";
import { carried, type Seen } from "../call/reads.js";
import { isNotebookPath } from "../notebook/notebook.js";
import type { ChangeSet } from "../plan/change-set.js";
import type { FileReport } from "../report/file-result.js";
import type { Location } from "../storage/storage.js";
import { fireAndForget } from "../support/callbacks.js";
import { LineChanges } from "../text/line-ranges.js";
import type { FileResult } from "../types/results.js";

function wasRematched(result: FileResult): boolean {
  return [...result.edits, result].some(({ warnings = [] }) =>
    warnings.some(({ code }) => code === "STALE_REMATCHED"),
  );
}

/**
 * Whether the caller must read the file again: it holds changes that the caller has not seen, from
 * a rematched plan, a merge or a host's undo.
 */
function staysStale(call: Call, { change, result }: FileReport): boolean {
  const { reads } = call.conversation;
  if (
    (wasRematched(result) && call.isCommittingPlan) ||
    (change.after && reads.isUndone(change.after.location))
  ) {
    return true;
  }
  const merge = change.action === "edited" ? change.merge : undefined;
  return Boolean(
    merge && change.after && call.seenOf(change.after.location)?.version !== merge.onto,
  );
}

/** What the caller knows of a file once its own change is made. After a rematch that still lacks the others' changes. */
function seenAfter(
  { conversation }: Call,
  { change }: FileReport,
  version: string,
  seen: Seen | undefined,
): Seen {
  const own = ("seenAfter" in change && change.seenAfter) || {
    version,
    text: change.after?.file.content.text,
  };
  conversation.texts.keep(own.version, own.text);
  if (!seen || change.isWrittenWhole || seen.unseen.length === 0)
    return { version: own.version, unseen: [], changed: [] };
  const before = conversation.texts.get(seen.version) ?? change.before?.file.content.text;
  // A notebook's lines are those of its cells.
  if (
    before === undefined ||
    own.text === undefined ||
    isNotebookPath(change.after?.location.real ?? "")
  )
    return { ...seen, version: own.version };
  return carried(seen, own.version, new LineChanges(before, own.text));
}

/** `versionsBefore` has one entry for each report. */
function record(
  call: Call,
  { paths }: ChangeSet,
  reports: readonly FileReport[],
  versionsBefore: readonly (string | undefined)[],
): void {
  const { reads, turns, texts, undos } = call.conversation;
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
  for (const [index, report] of reports.entries()) {
    const { change, result } = report;
    if (!change.after || !result.version) continue;
    if (change.action === "moved" && change.isCaseOnlyRename) {
      reads.delete(change.before.location);
    }
    if (undos) texts.keep(result.version, change.after.file.content.text);
    if (staysStale(call, report)) continue;

    const seen = change.before && recorded.get(change.before.location.real);
    // Changes that the caller has not written tell it nothing of the rest of the file.
    if (
      call.isIndirect &&
      (!seen || seen.version !== versionsBefore[index] || wasRematched(result))
    ) {
      if (seen) reads.set(change.after.location, seen);
      continue;
    }
    const wasRecorded = change.before && recorded.has(change.before.location.real);
    // The batch may have reached an edited file by several hard links.
    const aliases = change.action === "edited" ? namesById.get(change.before.file.id) : undefined;
    for (const location of aliases ?? [change.after.location]) {
      if (call.requiresRead || wasRecorded || recorded.has(location.real)) {
        const known = seenAfter(call, report, result.version, seen);
        reads.set(location, known);
        turns.noteWrite(location, known.version);
      }
    }
  }
}

/**
 * Updates the versions of the paths that already have one, or of all paths if reads are required.
 * The map is the host's and may throw, which must not fail a batch that has been written.
 */
export async function recordVersions(
  call: Call,
  changeSet: ChangeSet,
  reports: readonly FileReport[],
): Promise<void> {
  const versionsBefore = call.isIndirect
    ? await Promise.all(reports.map(({ change }) => change.before?.file.content.version()))
    : [];
  fireAndForget(() => record(call, changeSet, reports, versionsBefore));
}
