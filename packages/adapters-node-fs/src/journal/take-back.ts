// Undoes steps according to what is on the disk, and not according to how far they were known to
// have run. So it works after a failure and after a kill, and can itself be interrupted and run
// again.

import fs from "node:fs/promises";
import path from "node:path";
import { toRefusal } from "@spanedit/editor/internal";
import { addIgnoreFile } from "../locking/ignore-file.js";
import { lockFolderOf } from "../locking/lock-folders.js";
import { ignoring } from "../system/calls.js";
import { copyFile, overwrite, placeAtFreeName, rename } from "../system/durable.js";
import { isListedAs } from "../system/paths.js";
import { type Entry, inspect, isAsLeftBy } from "./inspect.js";
import { hasBackup, type PlacedStep } from "./steps.js";
import { isTorn } from "./torn.js";

/** Leaves room for the suffix in a name of 255 bytes, at four bytes a character. */
const MAX_KEPT_NAME_LENGTH = 59;

/** A file that somebody else has written or deleted since the batch began. It is left as it is. */
export interface KeptFile {
  readonly path: string;
  /** Where the text from before the batch is now. Absent if the batch was to create the file. */
  readonly original?: string;
}

export interface TakeBack<Kind> {
  readonly kept: KeptFile[];
  /** The steps that could not be undone. */
  readonly failures: { readonly step: Kind; readonly problem: string }[];
}

async function copyOfBackup({ backup }: PlacedStep): Promise<string> {
  const copy = `${backup}.copy`;
  await fs.rm(copy, { force: true });
  await copyFile(backup, copy);
  return copy;
}

async function keepBoth(step: PlacedStep): Promise<KeptFile> {
  const name = [...path.basename(step.path)].slice(-MAX_KEPT_NAME_LENGTH).join("");
  // The name follows from the batch and the step, so a second run finds its own copy.
  const suffix = `.original-${path.basename(step.backup).slice(0, 4)}-${step.slot.toString(36)}`;
  // In a scratch folder of its own, the copy is kept from git and from models, as its file may be.
  const folder = lockFolderOf(path.join(path.dirname(step.path), name + suffix));
  const original = path.join(folder, name + suffix);
  await fs.mkdir(folder, { recursive: true });
  await addIgnoreFile(folder);
  if (!(await inspect(original))) await placeAtFreeName(await copyOfBackup(step), original);
  return { path: step.path, original };
}

async function restore(step: PlacedStep, backup: Entry): Promise<void> {
  if (step.kind === "overwrite") return overwrite(step.path, step.backup);
  // A moved file is a hard link to its backup. If a person has edited it at its new name, it stays
  // there, and the old name must get a copy and not another link.
  const isEdited = step.before !== undefined && (await backup.version()) !== step.before;
  const source = isEdited ? await copyOfBackup(step) : step.backup;
  return step.kind === "remove" ? placeAtFreeName(source, step.path) : rename(source, step.path);
}

async function restoreOriginal(
  step: PlacedStep,
  isCutShort: boolean,
): Promise<KeptFile | undefined> {
  const backup = await inspect(step.backup);
  const current = await inspect(step.path);
  if (!backup || backup.id === current?.id) return undefined;
  if (!(await isAsLeftBy(step, current))) {
    if ((await current?.version()) === (await backup.version())) return undefined;
    const mayBeTorn = step.kind === "overwrite" && current?.isFile;
    if (!mayBeTorn || !(isCutShort || (await isTorn(step)))) return keepBoth(step);
  }
  await restore(step, backup);
  return undefined;
}

async function removeCreated(step: PlacedStep): Promise<KeptFile | undefined> {
  const current = await inspect(step.path);
  if (!current) return undefined;
  if (!(await isAsLeftBy(step, current))) return { path: step.path };
  await fs.unlink(step.path);
  return undefined;
}

async function takeBackStep(step: PlacedStep, isCutShort: boolean): Promise<KeptFile | undefined> {
  const { kind, to = step.path } = step;
  if (kind === "create") return removeCreated(step);
  if (kind === "makeFolder") {
    await fs.rmdir(step.path).catch(ignoring("ENOENT", "ENOTEMPTY", "EEXIST", "ENOTDIR"));
  } else if (kind === "rename") {
    if ((await isListedAs(to)) && !(await isListedAs(step.path))) await rename(to, step.path);
  } else {
    return restoreOriginal(step, isCutShort);
  }
  return undefined;
}

/**
 * `cutShort` is a step that this process has just seen fail, so its file's content cannot be a
 * person's edit.
 */
export async function takeBack<Kind extends PlacedStep>(
  steps: readonly Kind[],
  cutShort?: Kind,
): Promise<TakeBack<Kind>> {
  const outcome: TakeBack<Kind> = { kept: [], failures: [] };
  for (const step of steps.toReversed()) {
    try {
      const kept = await takeBackStep(step, step === cutShort);
      if (kept) outcome.kept.push(kept);
    } catch (thrown) {
      const original = hasBackup(step) ? ` Its original is at ${step.backup}.` : "";
      outcome.failures.push({ step, problem: toRefusal(thrown).message + original });
    }
  }
  return outcome;
}
