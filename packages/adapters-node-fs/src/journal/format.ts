// The journal and its pointers, as stored: { formatVersion, checksum, body }, in JSON. Their paths
// start from the folder that they are in, so a tree can be moved, or mounted elsewhere.

import fs from "node:fs/promises";
import path from "node:path";
import { throwRefusal } from "@spanedit/core/internal";
import { shortHash } from "../system/hashing.js";
import { STEP_KINDS, type Step } from "./steps.js";

const FORMAT_VERSION = 1;

/** Refuses to recover the batch that `file` belongs to. */
export function refuseJournal(file: string, problem: string): never {
  throwRefusal(
    "IO_ERROR",
    `An earlier batch was interrupted, and its files may be half changed. It was not taken back, ` +
      `because ${file} ${problem}. The originals are the *.before files in the .spanedit-* ` +
      "folders beside the files. To go on as things are, remove those folders.",
  );
}

function checksumOf(body: unknown): string {
  return shortHash(JSON.stringify(body) ?? "", 16);
}

function withChecksum(body: unknown): Buffer {
  const record = { formatVersion: FORMAT_VERSION, checksum: checksumOf(body), body };
  return Buffer.from(`${JSON.stringify(record)}\n`);
}

function parsedOrEmpty(text: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

async function readBody(file: string): Promise<unknown> {
  // Reading a pipe, or a link to a device, might never end.
  const text = (await fs.lstat(file)).isFile() ? await fs.readFile(file, "utf8") : "";
  const { formatVersion, checksum, body } = parsedOrEmpty(text);
  if (typeof formatVersion === "number" && formatVersion !== FORMAT_VERSION) {
    refuseJournal(file, `has format ${formatVersion}, which needs a later spanedit`);
  }
  const isWhole = formatVersion === FORMAT_VERSION && checksum === checksumOf(body);
  return isWhole ? body : refuseJournal(file, "is damaged");
}

function relativePath(folder: string, target: string): string {
  return path.relative(folder, target).replaceAll(path.sep, "/");
}

export function pointerBytes(folder: string, journalFolder: string): Buffer {
  return withChecksum(relativePath(folder, journalFolder));
}

/** The lock folder that a pointer says the journal is in. */
export async function readPointer(file: string): Promise<string> {
  const way = await readBody(file);
  if (typeof way !== "string" || way.includes("\0")) refuseJournal(file, "is damaged");
  return path.resolve(path.dirname(file), way);
}

export function journalBytes(folder: string, steps: readonly Step[]): Buffer {
  return withChecksum(
    steps.map((step) => {
      const { kind, slot, before, after, to } = step;
      return {
        kind,
        path: relativePath(folder, step.path),
        slot,
        before,
        after,
        to: to && path.basename(to),
      };
    }),
  );
}

function isStep(step: Step | undefined): boolean {
  const isName = (name: unknown): name is string =>
    typeof name === "string" && !name.includes("\0");
  if (!step || !STEP_KINDS.includes(step.kind) || !isName(step.path)) return false;
  return Number.isSafeInteger(step.slot) && (step.kind === "rename" ? isName(step.to) : !step.to);
}

export async function readSteps(file: string): Promise<Step[]> {
  const body = await readBody(file);
  if (!Array.isArray(body) || !body.every(isStep)) refuseJournal(file, "is damaged");
  return body.map((step: Step) => {
    const target = path.resolve(path.dirname(file), step.path);
    const to = step.to && path.join(path.dirname(target), path.basename(step.to));
    return { ...step, path: target, to };
  });
}
