// The edit that agents make most: a few lines of a small source file, through edit_file.

import nodeFs from "node:fs";
import fs from "node:fs/promises";
import { join } from "node:path";
import { type Check, createEditor, type Edit } from "spanedit";
import { createSyntaxCheck } from "spanedit/syntax";
import { createTools } from "spanedit/tools";
import { type Case, ensure, type Figure } from "../case.js";
import { compilerFunctions } from "../corpus.js";
import { type Call, replaceCalls } from "../replace-calls.js";
import { inScratchFolder } from "../scratch.js";
import { ratioOf } from "../timing.js";
import { DURABLE_WRITE, rewriting } from "./disk.js";

export const USUAL_PATH = "usual.ts";
const FILE_LENGTH = 10_000;

/** Whole functions, and edits of 3 to 8 of their lines. Each edit is followed by the one that undoes it. */
export function usualEdits(): { text: string; nextEdit: () => Edit } {
  let text = "";
  for (const { source } of compilerFunctions().slice(2_000)) {
    if (text.length >= FILE_LENGTH) break;
    if (source.length < FILE_LENGTH / 5) text += source;
  }
  const lines = text.split("\n");
  const edits: Edit[] = [];
  for (let first = 0; first < lines.length - 8; first += 7) {
    const taken = lines.slice(first, first + 3 + (first % 6));
    const oldText = taken.join("\n");
    const newText = taken.with(1, `${taken[1]} // checked`).join("\n");
    if (text.split(oldText).length === 2)
      edits.push({ oldText, newText }, { oldText: newText, newText: oldText });
  }
  let turn = 0;
  return { text, nextEdit: () => edits[turn++ % edits.length] as Edit };
}

/** Writes the file, has the model read it, and returns the work of one edit. */
export async function usualEditing(
  root: string,
  checks: readonly Check[],
): Promise<() => Promise<void>> {
  const { text, nextEdit } = usualEdits();
  await fs.writeFile(join(root, USUAL_PATH), text);
  const { read_file, edit_file } = createTools(createEditor({ root, checks }));
  await read_file.run({ path: USUAL_PATH });
  return async () => {
    const { ok } = await edit_file.run({ path: USUAL_PATH, edits: [nextEdit()] });
    ensure(ok, "the usual edit");
  };
}

function usualCase(id: string, target: number, checks: readonly Check[]): Case {
  const measure = async (root: string): Promise<Figure> =>
    ratioOf(await usualEditing(root, checks), await rewriting(root, usualEdits().text), 31, 20);
  return { id, unit: DURABLE_WRITE, target, measure: () => inScratchFolder(measure) };
}

/** A ratio to the disk varies too much between machines to show that an edit has gone back to the thread pool. */
async function countTrips(root: string): Promise<Figure> {
  const edit = await usualEditing(root, []);
  let trips = 0;
  const counting =
    (call: Call): Call =>
    (...args) => {
      trips++;
      return call(...args);
    };
  const restorers = [nodeFs, fs].map((module) =>
    replaceCalls(module, (name) => /^[a-z]+$/.test(name), counting),
  );
  let fewest = { value: Infinity, milliseconds: 0 };
  for (let round = 0; round < 200; round++) {
    const [before, started] = [trips, performance.now()];
    await edit();
    if (trips - before <= fewest.value)
      fewest = { value: trips - before, milliseconds: performance.now() - started };
  }
  for (const restore of restorers) restore();
  return fewest;
}

export function usualCases(): Case[] {
  return [
    usualCase("the usual edit", 2, []),
    usualCase("the usual edit, with the syntax check", 3, [createSyntaxCheck()]),
    {
      id: "the usual edit, its trips to the thread pool",
      unit: "trips",
      isCount: true,
      target: 2,
      measure: () => inScratchFolder(countTrips),
    },
  ];
}
