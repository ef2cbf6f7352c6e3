// A batch on a file system whose every call is slow, as that of a remote sandbox is.

import { setTimeout as sleep } from "node:timers/promises";
import { type Change, createEditor, createMemoryFileSystem, type FileSystem } from "spanedit";
import { type Case, ensure, type Figure } from "../case.js";

const WAITS = { unit: "waits in a row", isCount: true };
const WAIT_MS = 50;

/** Each call counts as one wait more than the longest chain of calls that had ended when it began. */
function slowed(fs: FileSystem, counter: { waits: number }): FileSystem {
  async function afterWait<Value>(work: () => Value): Promise<Awaited<Value>> {
    const waits = counter.waits + 1;
    await sleep(WAIT_MS);
    counter.waits = Math.max(counter.waits, waits);
    return await work();
  }
  return {
    readText: (path) => afterWait(() => fs.readText(path)),
    writeText: (path, text) => afterWait(() => fs.writeText(path, text)),
    remove: (path) => afterWait(() => fs.remove?.(path)),
    list: (path) => afterWait(() => fs.list?.(path) ?? []),
    realPath: (path) => afterWait(() => path),
  };
}

async function measure(fileCount: number): Promise<Figure> {
  const paths = Array.from(
    { length: fileCount },
    (_, index) => `/project/part${index % 10}/file${index}.txt`,
  );
  const fs = createMemoryFileSystem(Object.fromEntries(paths.map((path) => [path, "old\n"])));
  const counter = { waits: 0 };
  const editor = createEditor({ root: "/project", fs: slowed(fs, counter) });
  const changes = paths.map((path): Change => ({ path, oldText: "old", newText: "new" }));
  const started = performance.now();
  await editor.apply(changes);
  const milliseconds = performance.now() - started;
  ensure(
    paths.every((path) => fs.files.get(path) === "new\n"),
    "a batch on a slow file system",
  );
  return { value: counter.waits, milliseconds };
}

export function remoteCases(): Case[] {
  return [
    { id: "10 files on a remote fs", ...WAITS, target: 8, measure: () => measure(10) },
    // Five calls for each file, 32 at a time.
    { id: "100 files on a remote fs", ...WAITS, target: 20, measure: () => measure(100) },
  ];
}
