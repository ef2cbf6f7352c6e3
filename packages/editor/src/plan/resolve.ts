import type { Refusal } from "@spanedit/core";
import { refuseField, throwRefusal, wrongType } from "@spanedit/core/internal";
import type { Allowed, Change, EditChange, SpanChange, Warning } from "@spanedit/spans";
import {
  destinationOf,
  Faults,
  type Remark,
  takesWholeFile,
  withOmittedText,
} from "@spanedit/spans/internal";
import type { Call } from "../call/call.js";
import { pathsNamedIn } from "../call/turns.js";
import { checkChange, checkGlobEdit } from "../input/changes.js";
import { checkNotReserved } from "../input/paths.js";
import { type ErrorContext, throwIfRefused, toRefusal } from "../support/errors.js";
import type { Location } from "../types/location.js";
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
  readonly allow: Allowed;
  /** Records the doubts among the remarks on this change, and returns the warnings. */
  review(remarks: readonly Remark[], path?: string): Warning[];
}

type Standing = Pick<ResolvedChange, "index" | "allow" | "review">;

/** Every later change would fail in the same way. */
const ENDS_THE_CALL: readonly string[] = ["ABORTED", "IO_ERROR", "INTERNAL_ERROR"];

/** Runs `work` for one change, and records its refusal. It throws if planning cannot continue. */
export async function attempt(
  faults: Faults,
  change: Change,
  context: ErrorContext,
  work: () => Promise<void>,
): Promise<void> {
  try {
    await work();
  } catch (thrown) {
    const refusal: Refusal = { ...context, ...toRefusal(thrown) };
    faults.add(refusal, change);
    if (ENDS_THE_CALL.includes(refusal.code)) throwIfRefused(faults.refusal);
  }
  if (faults.isFull) throwIfRefused(faults.refusal);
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
  standing: Standing,
  locate: Locate,
): Promise<ResolvedChange> {
  throwIfRefused(checkChange(change));
  const at = await locate("path", change.path);
  const resolved = { ...standing, change, at, to: at, from: at };
  if (change.kind === "move") return { ...resolved, to: await locate("to", change.to) };
  if (change.kind === "create" && change.copyOf !== undefined) {
    return { ...resolved, from: await locate("copyOf", change.copyOf) };
  }
  if (!isEdit(change)) return resolved;
  if (takesWholeFile(change)) {
    const { path, ifVersion, encoding, renameTo } = change;
    // An edit has none of the exemptions that a version gives to a plan's or an undo's changes.
    const target = { path, ifVersion, encoding, fromModel: true };
    if (renameTo === undefined) return { ...resolved, change: { ...target, kind: "delete" } };
    const to = await locate("renameTo", renameTo);
    return { ...resolved, to, change: { ...target, kind: "move", to: renameTo } };
  }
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
  const isHostsOwn = !call.isForModel && !change.fromModel && saysWhatItReplaces(change);
  if (isHostsOwn || !call.conversation.reads.isUndone(location)) return;
  throwRefusal(
    "STALE_CONTENT",
    `An earlier change to "${location.asGiven}" was undone. Read it to see how it stands, and ` +
      "redo that change only if it is still wanted.",
  );
}

async function resolveGlobEdit(
  call: Call,
  change: EditChange,
  standing: Standing,
  earlier: readonly ResolvedChange[],
): Promise<ResolvedChange[]> {
  throwIfRefused(checkGlobEdit(change));
  const touched = earlier.map(({ to }) => to);
  const files = await filesToSearch(call, change, touched);
  return files.map((at) => ({
    ...standing,
    change: { ...change, path: at.asGiven },
    review: (remarks) => standing.review(remarks, at.asGiven),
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

  const located = await call.askAhead(pathsNamedIn(sentChanges), (path) =>
    call.storage.locate(path),
  );
  const locations = new Map<string, Location>();
  const locate: Locate = async (field, path) => {
    const location = locations.get(path) ?? (await call.locate(path, field, located.get(path)));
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
    const allow = call.allowedFor(index);
    const standing: Standing = {
      index,
      allow,
      review: (remarks, path = change.path) => faults.review(remarks, allow, { path, index }),
    };
    await attempt(faults, change, context, async () => {
      if (isGlobEdit(change)) {
        changes = changes.concat(await resolveGlobEdit(call, change, standing, changes));
      } else {
        const resolved = await resolveChange(change, standing, locate);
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
