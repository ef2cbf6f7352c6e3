// What a model sends for a task, against what it would send if it retyped each span.

import { createEditor, createMemoryFileSystem } from "spanedit";
import { createTools } from "spanedit/tools";
import { type Case, ensure, type Figure } from "../case.js";
import { type Files, type Task, tasks } from "./tasks.js";

async function filesAfter(files: Files, calls: readonly object[]): Promise<string> {
  const memory = createMemoryFileSystem(files);
  const { edit_file } = createTools(createEditor({ root: "/", fs: memory }));
  for (const call of calls) {
    const { ok, text } = await edit_file.run(call);
    ensure(ok, text);
  }
  return JSON.stringify([...memory.files].sort());
}

function lengthOf(calls: readonly object[]): number {
  return calls.reduce((sum: number, call) => sum + JSON.stringify(call).length, 0);
}

async function measure(chosen: readonly Task[]): Promise<Figure> {
  const started = performance.now();
  for (const { name, files, call, retyping } of chosen) {
    ensure((await filesAfter(files, [call])) === (await filesAfter(files, retyping)), name);
  }
  const sent = lengthOf(chosen.map(({ call }) => call));
  const retyped = lengthOf(chosen.flatMap(({ retyping }) => retyping));
  const milliseconds = performance.now() - started;
  return { value: (100 * sent) / retyped, milliseconds, characters: { sent, retyped } };
}

export function characterCases(): Case[] {
  const all = tasks();
  const unit = "% of retyping";
  return [
    ...all.map((task) => ({ id: `characters/${task.name}`, unit, measure: () => measure([task]) })),
    { id: "characters sent, six tasks", unit, target: 10, measure: () => measure(all) },
  ];
}
