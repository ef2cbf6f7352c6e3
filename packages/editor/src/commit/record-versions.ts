// Notes what a caller knows of each file once its batch is written.

import { applySplices, runToEnd } from "@spanedit/core/internal";
import type { Call } from "../call/call.js";
import { carried, type Seen } from "../call/reads.js";
import { shownText } from "../notebook/shown-text.js";
import type { ChangeSet, FileChange } from "../plan/change-set.js";
import type { FileReport } from "../report/file-result.js";
import { fireAndForget } from "../support/callbacks.js";
import { TextContent } from "../text/content.js";
import { LineChanges } from "../text/line-ranges.js";
import { rebase } from "../text/rebase.js";
import type { Location } from "../types/location.js";

/** A file's text as its caller knows it. It lacks the changes of others that the caller has not read. */
interface Known {
  readonly version: string;
  readonly text: string | undefined;
}

/** Whether the change may have been made in a version that the caller has not seen. */
function mayHaveMetOthers(call: Call, { change, result }: FileReport): boolean {
  const warnings = [...result.edits, result].flatMap((part) => part.warnings ?? []);
  const wasMerged = change.action === "edited" && change.merge !== undefined;
  return call.isIndirect || wasMerged || warnings.some(({ code }) => code === "STALE_REMATCHED");
}

/** The seen text with only the caller's own change. Undefined if that cannot be told. */
async function withOwnChange(
  { conversation }: Call,
  change: FileChange,
  seen: Seen,
): Promise<Known | undefined> {
  const [text, before] = [conversation.texts.get(seen.version), change.before?.file.content.text];
  if (text === undefined || before === undefined || !("splices" in change)) return undefined;
  const rebased = runToEnd(rebase(before, change.splices, [], text));
  if (!("splices" in rebased)) return undefined;
  const after = applySplices(text, rebased.splices);
  return { version: await new TextContent(after).version(), text: after };
}

/** Undefined if the caller has learnt nothing of the file. */
async function knownAfter(call: Call, report: FileReport): Promise<Known | undefined> {
  const { change, result } = report;
  if (!change.after || !result.version) return undefined;
  const written = { version: result.version, text: change.after.file.content.text };
  if (!mayHaveMetOthers(call, report)) return written;
  if ("seenAfter" in change && change.seenAfter && !call.isIndirect) return change.seenAfter;
  const seen = change.before && call.seenOf(change.before.location);
  if (!seen) return undefined;
  const isCurrent = seen.version === (await change.before?.file.content.version());
  return isCurrent ? written : withOwnChange(call, change, seen);
}

/** The lines that were not read move with the change. */
function seenAfter(
  { conversation }: Call,
  change: FileChange,
  { version, text }: Known,
  seen: Seen | undefined,
): Seen {
  if (!seen || change.isWrittenWhole || seen.unseen.length === 0)
    return { version, unseen: [], changed: [] };
  const before = conversation.texts.get(seen.version) ?? change.before?.file.content.text;
  if (before === undefined || text === undefined) return { ...seen, version };
  const path = change.after?.location.real ?? "";
  return carried(seen, version, new LineChanges(shownText(path, before), shownText(path, text)));
}

/** `knowledge` has one entry for each report. */
function record(
  call: Call,
  { paths }: ChangeSet,
  reports: readonly FileReport[],
  knowledge: readonly (Known | undefined)[],
): void {
  const { reads, turns, texts, undos, renumbered } = call.conversation;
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
  for (const [index, { change, result }] of reports.entries()) {
    if (!change.after || !result.version) continue;
    if (change.action === "moved" && change.isCaseOnlyRename) reads.delete(change.before.location);
    if (undos) texts.keep(result.version, change.after.file.content.text);
    // After a host's undo the caller must read the file again.
    if (reads.isUndone(change.after.location)) continue;

    const known = knowledge[index];
    const seen = change.before && recorded.get(change.before.location.real);
    const now = known ? seenAfter(call, change, known, seen) : seen;
    const wasRecorded = change.before && recorded.has(change.before.location.real);
    // The batch may have reached an edited file by several hard links.
    const aliases = change.action === "edited" ? namesById.get(change.before.file.id) : undefined;
    for (const location of aliases ?? [change.after.location]) {
      if (!now || !(call.requiresRead || wasRecorded || recorded.has(location.real))) continue;
      if (known) texts.keep(known.version, known.text);
      if (now.version !== result.version) renumbered.add(location.real);
      // A read that has ended meanwhile may know more than this call did.
      if (known || change.action === "moved") reads.set(location, now);
      if (known) turns.noteWrite(location, now.version);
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
  const knowledge = await Promise.all(
    reports.map((report) => knownAfter(call, report).catch(() => undefined)),
  );
  fireAndForget(() => record(call, changeSet, reports, knowledge));
}
