// A batch's result as exact, guarded changes: forwards for a plan, and backwards for an undo.
// Both go in the same order: splices and modes, deletions, moves, creations.

import type { Change } from "@spanedit/spans";
import type { MergeablePlan } from "../input/plan.js";
import type { After, Before, ChangeSet, Rename } from "../plan/change-set.js";
import type { FileData } from "../storage/storage.js";
import type { Pacer } from "../support/pacer.js";
import { type MergeBase, mergeBaseOf } from "../text/merge-base.js";
import type { Location } from "../types/location.js";
import type { FileReport } from "./file-result.js";

interface GuardedTarget {
  readonly path: string;
  readonly ifVersion: string;
  readonly encoding?: string;
}

/** Results must survive JSON unchanged, so they hold no undefined. */
function encodingOf({ encoding }: FileData): { encoding?: string } {
  return encoding === undefined ? {} : { encoding };
}

async function guarded(path: string, file: FileData): Promise<GuardedTarget> {
  return { path, ...encodingOf(file), ifVersion: await file.content.version() };
}

function creation({ location, file }: Before | After, text: string): Change {
  const mode = file.mode === undefined ? {} : { mode: file.mode };
  return {
    kind: "create",
    path: location.asGiven,
    ...encodingOf(file),
    text,
    verbatim: true,
    ...mode,
  };
}

function modeChange(target: GuardedTarget, from: FileData, { mode }: FileData): Change[] {
  return mode === from.mode ? [] : [{ kind: "move", ...target, to: target.path, mode }];
}

/** A file may have been written through a link, but only its own name can be moved or deleted. */
function ownName({ asGiven, isLink, relative, real }: Location): string {
  if (!isLink) return asGiven;
  return relative === undefined ? real : `./${relative}`;
}

/** The spare name never reaches the disk, since a batch writes only its net effect. */
async function move({ file, from, to }: Rename, data: FileData): Promise<Change> {
  const version = await data.content.version();
  const spare = file.before.location.asGiven.replace(/[^\\/]*$/, `.swap-${version}`);
  const source = await guarded(from === "spare" ? spare : ownName(from), data);
  return { kind: "move", ...source, to: to === "spare" ? spare : to.asGiven };
}

export async function forwardChanges({ files, renames }: ChangeSet): Promise<Change[]> {
  const splices: Change[] = [];
  const deletions: Change[] = [];
  const moves: Change[] = [];
  const creations: Change[] = [];
  for (const change of files) {
    if (change.action === "created") {
      creations.push(creation(change.after, change.text));
      continue;
    }
    const target = await guarded(change.before.location.asGiven, change.before.file);
    if (change.action === "deleted") {
      deletions.push({ kind: "delete", ...target });
      continue;
    }
    if (change.splices.length > 0) {
      splices.push({ kind: "splice", ...target, splices: change.splices });
    }
    splices.push(...modeChange(target, change.before.file, change.after.file));
  }
  for (const rename of renames) moves.push(await move(rename, rename.file.before.file));
  return [...splices, ...deletions, ...moves, ...creations];
}

/** Returns no changes if any file cannot be restored, since a partial undo would be of no use. */
export async function undoChanges(
  { renames }: ChangeSet,
  reports: readonly FileReport[],
): Promise<Change[]> {
  const warnings = reports.flatMap(({ result }) => result.warnings ?? []);
  if (warnings.some(({ code }) => code === "NO_UNDO")) return [];
  const splices: Change[] = [];
  const deletions: Change[] = [];
  const moves: Change[] = [];
  const creations: Change[] = [];
  for (const { change, inverse } of reports) {
    if (change.action === "deleted") {
      const { text } = change.before.file.content;
      if (text !== undefined) creations.push(creation(change.before, text));
      continue;
    }
    const target = await guarded(change.after.location.asGiven, change.after.file);
    const path = ownName(change.after.location);
    if (change.action === "created") {
      deletions.push({ kind: "delete", ...target, path });
      continue;
    }
    if (inverse.length > 0) splices.push({ kind: "splice", ...target, splices: inverse });
    splices.push(...modeChange(target, change.after.file, change.before.file));
  }
  for (const { file, from, to } of renames.toReversed()) {
    moves.push(await move({ file, from: to, to: from }, file.after.file));
  }
  return [...splices, ...deletions, ...moves, ...creations];
}

/** Builds the data that lets a plan be committed after other lines of its files have changed. */
export async function mergeDataOf(
  { files }: ChangeSet,
  pacer: Pacer,
): Promise<MergeablePlan["merge"]> {
  const bases: (MergeBase & { path: string })[] = [];
  for (const change of files) {
    const text = change.before?.file.content.text;
    if (change.action !== "edited" || text === undefined) continue;
    const base = await pacer.run(mergeBaseOf(text, change.splices));
    bases.push({ path: change.before.location.asGiven, ...base });
  }
  return { formatVersion: 1, id: crypto.randomUUID(), bases };
}
