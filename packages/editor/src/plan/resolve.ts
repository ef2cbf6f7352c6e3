import { refuseField, throwRefusal, wrongType } from "@spanedit/core/internal";
import type { Change, EditChange, SpanChange } from "@spanedit/spans";
import { destinationOf, withOmittedText } from "@spanedit/spans/internal";
import type { Call } from "../call/call.js";
import { checkChange, checkGlobEdit } from "../input/changes.js";
import { checkNotReserved } from "../input/paths.js";
import type { Location } from "../storage/storage.js";
import { throwIfRefused } from "../support/errors.js";
import { Faults } from "./faults.js";
import { filesToSearch } from "./globs/files-to-search.js";

/** A change that is well formed, with its paths resolved and inside the root. */
export interface ResolvedChange<Kind extends Change = Change> {
  readonly change: Kind;
  /**
   * The index of the change as it was sent. A change with `paths` appears once for each of its
   * files, with the same index.
   */
  readonly index: number;
  readonly at: Location;
  /** Where the file or the lines that it moves are afterwards. */
  readonly to: Location;
  /** Where the text comes from. Only a copy makes that another place. */
  readonly from: Location;
}

export interface ResolvedBatch {
  /** The changes that were not refused. */
  readonly changes: readonly ResolvedChange[];
  readonly faults: Faults;
}

type Locate = (field: string, path: string) => Promise<Location>;

export function isEdit(change: Change): change is EditChange {
  return change.kind === undefined || change.kind === "edit";
}

export function isGlobEdit(change: Change): change is EditChange & { paths: string | string[] } {
  return Boolean(change) && isEdit(change) && change.paths !== undefined;
}

/** Whatever is still missing after this is refused by the checks. */
function completedChange(sent: Change | SpanChange): Change {
  const change = sent as Change;
  return change && isEdit(change) ? withOmittedText(change) : change;
}

async function resolveChange(
  change: Change,
  index: number,
  locate: Locate,
): Promise<ResolvedChange> {
  throwIfRefused(checkChange(change));
  const at = await locate("path", change.path);
  const resolved = { change, index, at, to: at, from: at };
  if (change.kind === "move") return { ...resolved, to: await locate("to", change.to) };
  if (change.kind === "create" && change.copyOf !== undefined) {
    return { ...resolved, from: await locate("copyOf", change.copyOf) };
  }
  if (!isEdit(change)) return resolved;
  const target = destinationOf(change)?.path;
  if (target === undefined) return resolved;
  const field = change.moveTo ? "moveTo.path" : "copyTo.path";
  return { ...resolved, to: await locate(field, target) };
}

function writtenBy({ change, at, to }: ResolvedChange): Location[] {
  return at === to || (isEdit(change) && change.copyTo) ? [to] : [at, to];
}

/**
 * Whether the change states exactly what it replaces, as the changes of a host's own plan or undo
 * do.
 */
function saysWhatItReplaces(change: Change): boolean {
  return change.ifVersion !== undefined || (change.kind === "create" && Boolean(change.verbatim));
}

export async function requireChangeable(
  call: Call,
  location: Location,
  change: Change,
): Promise<void> {
  await call.access.requireWritable(location);
  const isHostsOwn = !call.isForModel && saysWhatItReplaces(change);
  if (isHostsOwn || !call.conversation.versions.isUndone(location)) return;
  throwRefusal(
    "STALE_CONTENT",
    `An earlier change to "${location.asGiven}" was undone. Read it to see how it stands, and ` +
      "redo that change only if it is still wanted.",
  );
}

async function resolveGlobEdit(
  call: Call,
  change: EditChange,
  index: number,
  earlier: readonly ResolvedChange[],
): Promise<ResolvedChange[]> {
  throwIfRefused(checkGlobEdit(change));
  const touched = earlier.map(({ to }) => to);
  const files = await filesToSearch(call, change, touched);
  return files.map((at) => ({
    change: { ...change, path: at.asGiven },
    index,
    at,
    to: at,
    from: at,
  }));
}

export async function resolveChanges(
  call: Call,
  sentChanges: readonly (Change | SpanChange)[],
): Promise<ResolvedBatch> {
  if (!Array.isArray(sentChanges)) throwIfRefused(wrongType("changes", "an array", sentChanges));
  if (sentChanges.length === 0) refuseField("changes", "is empty. Send at least one.");

  const locations = new Map<string, Location>();
  const locate: Locate = async (field, path) => {
    const location = locations.get(path) ?? (await call.locate(path, field));
    throwIfRefused(checkNotReserved(field, location.real));
    locations.set(path, location);
    return location;
  };
  let changes: ResolvedChange[] = [];
  const faults = new Faults();
  for (const [index, sent] of sentChanges.entries()) {
    await call.pacer.checkpoint();
    const change = completedChange(sent);
    const context =
      typeof change?.path === "string" && !isGlobEdit(change)
        ? { path: change.path, index }
        : { index };
    await faults.attempt(change, context, async () => {
      if (isGlobEdit(change)) {
        changes = changes.concat(await resolveGlobEdit(call, change, index, changes));
      } else {
        const resolved = await resolveChange(change, index, locate);
        for (const location of writtenBy(resolved)) await requireChangeable(call, location, change);
        changes.push(resolved);
      }
    });
  }
  return { changes, faults };
}

export function locationsOf({ changes }: ResolvedBatch): Location[] {
  return [...new Set(changes.flatMap(({ at, to, from }) => [at, to, from]))];
}
