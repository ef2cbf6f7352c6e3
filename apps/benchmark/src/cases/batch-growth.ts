// Ten times the changes, in ten times the text, through an editor on a file in memory.

import { type Change, createEditor, createMemoryFileSystem, parseChanges } from "spanedit";
import { type Case, ensure, type Settings } from "../case.js";
import { ratioOf } from "../timing.js";

/** The changes that make `return 1` of each named function's `return 0`, or add a line above it. */
type Batch = (names: readonly string[]) => readonly Change[];

const PATH = "/big.py";
const FILLER = "    total = total + step(total)\n".repeat(6);
const LINES_PER_FUNCTION = 10;

function functionNamed(name: string, ending: string): string {
  return `def ${name}():\n${FILLER}    log("${name}")\n${ending}\n\n`;
}

function anchoredHunks(names: readonly string[]): readonly Change[] {
  const hunks = names.map((name) => `@@ def ${name}():\n-    return 0\n+    return 1\n`);
  const patch = `*** Begin Patch\n*** Update File: ${PATH}\n${hunks.join("")}*** End Patch\n`;
  const parsed = parseChanges(patch);
  return parsed.ok ? parsed.changes : [];
}

const edits: Batch = (names) =>
  names.map((name) => ({
    path: PATH,
    oldText: `log("${name}")\n    return 0`,
    newText: `log("${name}")\n    return 1`,
  }));

const hintedEdits: Batch = (names) =>
  names.map((name) => ({
    path: PATH,
    oldText: "return 0",
    newText: "return 1",
    hint: { after: [`def ${name}():`] },
  }));

const insertions: Batch = (names) =>
  names.map((_, index) => ({
    kind: "insert",
    path: PATH,
    afterLine: index * (LINES_PER_FUNCTION + 1) + 8,
    text: "    done()\n",
  }));

async function prepare(
  batch: Batch,
  ending: string,
  count: number,
): Promise<() => Promise<unknown>> {
  const names = Array.from({ length: count }, (_, index) => `task_${index}`);
  const textWith = (last: string): string =>
    names.map((name) => functionNamed(name, last)).join("");
  const text = textWith("    return 0");
  const work = async (): Promise<string | undefined> => {
    const fs = createMemoryFileSystem({ [PATH]: text });
    await createEditor({ root: "/", fs }).apply(batch(names));
    return fs.files.get(PATH);
  };
  ensure((await work()) === textWith(ending), `a batch of ${count} changes to one file`);
  return work;
}

export function batchGrowthCases({ isQuick }: Settings): Case[] {
  const batches: readonly [name: string, batch: Batch, ending: string][] = [
    ["anchored hunks", anchoredHunks, "    return 1"],
    ["edits in one file", edits, "    return 1"],
    ["edits with hint.after", hintedEdits, "    return 1"],
    ["insertions", insertions, "    done()\n    return 0"],
  ];
  const count = isQuick ? 200 : 1_000;
  return batches.map(([name, batch, ending]) => ({
    id: `tenfold, ${name}`,
    unit: "× the time",
    target: 15,
    measure: async () =>
      ratioOf(await prepare(batch, ending, 10 * count), await prepare(batch, ending, count), 5),
  }));
}
