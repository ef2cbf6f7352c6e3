// What it costs to ask a parser about blocks, in 1,000 lines of real code.

import { execFileSync } from "node:child_process";
import { type ApplyResult, createEditor, createMemoryFileSystem, type SpanChange } from "spanedit";
import { type Case, ensure, type Figure } from "../case.js";
import { compilerFunctions } from "../corpus.js";
import { median, ratioOf } from "../timing.js";

const PATH = "a.ts";
const ROUNDS = 15;
const BATCH_SIZE = 20;

interface Sample {
  readonly text: string;
  readonly deletions: readonly SpanChange[];
}

/** Whole functions of the TypeScript compiler, from the `skipped`th on, to about `lineCount` lines. */
function sampleOf(skipped: number, lineCount = 1_000): Sample {
  let text = "";
  const deletions: SpanChange[] = [];
  for (const { source, name } of compilerFunctions().slice(skipped)) {
    if (text.split("\n").length >= lineCount) break;
    if (source.split("\n").length > 100) continue;
    text += source;
    deletions.push({ path: PATH, oldText: `function ${name}(`, block: true, newText: "" });
  }
  return { text, deletions };
}

async function deleteFrom({ text, deletions }: Sample, count: number): Promise<void> {
  const editor = createEditor({ root: "/", fs: createMemoryFileSystem({ [PATH]: text }) });
  const result: ApplyResult = await editor.apply(deletions.slice(0, count));
  ensure(
    result.ok && result.files[0]?.edits.length === count,
    `deleting blocks${result.ok ? "" : `: ${result.error.message}`}`,
  );
}

function medianOf(times: readonly number[]): Figure {
  return { value: median(times), milliseconds: median(times) };
}

/** Each round has a text of its own, since the latest trees are kept. */
async function loadedEdit(): Promise<Figure> {
  const times: number[] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const sample = sampleOf(100 * round);
    const started = performance.now();
    await deleteFrom(sample, 1);
    if (round > 0) times.push(performance.now() - started);
  }
  return medianOf(times);
}

const IN_NEW_PROCESS = `
const { createEditor, createMemoryFileSystem } = await import(process.argv[1]);
const { text, deletions } = JSON.parse((await import("node:fs")).readFileSync(0, "utf8"));
const editor = createEditor({ root: "/", fs: createMemoryFileSystem({ [deletions[0].path]: text }) });
const started = performance.now();
const { ok } = await editor.edit(deletions[0]);
console.log(ok ? performance.now() - started : NaN);`;

async function firstEdit(): Promise<Figure> {
  const args = ["--input-type=module", "-e", IN_NEW_PROCESS, import.meta.resolve("spanedit")];
  const input = JSON.stringify(sampleOf(0));
  const times = Array.from({ length: 5 }, () =>
    Number(execFileSync(process.execPath, args, { input })),
  );
  ensure(times.every(Number.isFinite), "the first block edit");
  return medianOf(times);
}

function batch(): Promise<Figure> {
  const samples = [0, 500, 1_000].map((skipped) => sampleOf(skipped, 5_000));
  let turn = 0;
  const deleting = (count: number) => async (): Promise<void> =>
    deleteFrom(samples[turn++ % samples.length] as Sample, count);
  return ratioOf(deleting(BATCH_SIZE), deleting(1), 5);
}

export function blockCases(): Case[] {
  return [
    { id: "a block edit in 1,000 lines", unit: "ms", target: 25, measure: loadedEdit },
    { id: "the first block edit of a process", unit: "ms", target: 200, measure: firstEdit },
    { id: `${BATCH_SIZE} block edits in one batch`, unit: "× one", target: 5, measure: batch },
  ];
}
