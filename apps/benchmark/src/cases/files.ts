import fs from "node:fs/promises";
import { join } from "node:path";
import { type Change, createEditor, createMemoryFileSystem, type Editor } from "spanedit";
import { type Case, ensure, type Figure, type Settings } from "../case.js";
import { inScratchFolder } from "../scratch.js";

const FEW_FILES = 1_000;
const ROUNDS = 3;

/** Prepares a batch of `count` files, and returns the work to time. It can be run only once. */
type Batch = (editor: Editor, count: number) => Promise<() => Promise<{ ok: boolean }>>;
type EditorMaker = (root: string) => Editor;

function creations(count: number): Change[] {
  return Array.from({ length: count }, (_, index) => {
    return { kind: "create", path: `part${index % 10}/file${index}.txt`, text: "old\n" };
  });
}

const creating: Batch = async (editor, count) => () => editor.apply(creations(count));

const committing: Batch = async (editor, count) => {
  await editor.apply(creations(count));
  const edits = creations(count).map(({ path }) => ({ path, oldText: "old", newText: "new" }));
  const planned = await editor.plan(edits);
  return async () => (planned.ok ? editor.commit(planned.plan) : planned);
};

/** The best of a few runs, each in a folder of its own. */
async function millisecondsFor(
  batch: Batch,
  editorAt: EditorMaker,
  count: number,
): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await inScratchFolder(async (root) => {
      for (let part = 0; part < 10; part++) await fs.mkdir(join(root, `part${part}`));
      const work = await batch(editorAt(root), count);
      const started = performance.now();
      ensure((await work()).ok, `a batch of ${count} files`);
      times.push(performance.now() - started);
    });
  }
  return Math.min(...times);
}

async function tenfold(batch: Batch, editorAt: EditorMaker): Promise<Figure> {
  const few = await millisecondsFor(batch, editorAt, FEW_FILES);
  const milliseconds = await millisecondsFor(batch, editorAt, 10 * FEW_FILES);
  return { value: milliseconds / few, milliseconds };
}

/** How the cost of a batch grows from 1,000 files to 10,000. */
export function fileCountCases({ isQuick }: Settings): Case[] {
  if (isQuick) return [];
  const places: Record<string, EditorMaker> = {
    "on disk": (root) => createEditor({ root }),
    "in memory": (root) => createEditor({ root, fs: createMemoryFileSystem() }),
  };
  const batches: Record<string, Batch> = { created: creating, "of a plan": committing };
  return Object.entries(places).flatMap(([place, editorAt]) =>
    Object.entries(batches).map(([name, batch]) => ({
      id: `tenfold, files ${name} ${place}`,
      unit: "× the time",
      target: 15,
      measure: () => tenfold(batch, editorAt),
    })),
  );
}
