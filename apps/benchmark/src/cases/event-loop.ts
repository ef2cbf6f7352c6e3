// How long the host's event loop is held, since some calls to the disk are synchronous.

import nodeFs from "node:fs";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { type Change, createEditor } from "spanedit";
import { type Case, ensure, type Figure, type Settings } from "../case.js";
import { type Call, replaceCalls } from "../replace-calls.js";
import { inScratchFolder } from "../scratch.js";
import { usualEditing } from "./usual.js";

const SLOW_CALL_MS = 30;

async function longestHoldIn(work: () => Promise<unknown>): Promise<Figure> {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  await sleep(5);
  const started = performance.now();
  await work();
  const milliseconds = performance.now() - started;
  await sleep(5);
  delays.disable();
  return { value: delays.max / 1e6, milliseconds };
}

/** Makes every synchronous call to the disk slow. The others hold no loop, so they need not be. */
function withSlowDisk<Value>(work: () => Promise<Value>): Promise<Value> {
  const timer = new Int32Array(new SharedArrayBuffer(4));
  const slowed =
    (call: Call): Call =>
    (...args) => {
      Atomics.wait(timer, 0, 0, SLOW_CALL_MS);
      return call(...args);
    };
  const restore = replaceCalls(nodeFs, (name) => name.endsWith("Sync"), slowed);
  return work().finally(restore);
}

async function onSlowDisk(root: string): Promise<Figure> {
  const edit = await usualEditing(root, []);
  const tenEdits = async (): Promise<void> => {
    for (let count = 0; count < 10; count++) await edit();
  };
  await tenEdits();
  return withSlowDisk(() => longestHoldIn(tenEdits));
}

async function inLargeBatch(root: string): Promise<Figure> {
  const paths = Array.from({ length: 1_000 }, (_, index) => `file${index}.txt`);
  for (const path of paths) nodeFs.writeFileSync(`${root}/${path}`, "old\n");
  const changes = paths.map((path): Change => ({ path, oldText: "old", newText: "new" }));
  return longestHoldIn(async () =>
    ensure((await createEditor({ root }).apply(changes)).ok, "a large batch"),
  );
}

export function eventLoopCases({ isQuick }: Settings): Case[] {
  if (isQuick) return [];
  const measures = {
    "a disk that turns slow": onSlowDisk,
    "1,000 files in one batch": inLargeBatch,
  };
  return Object.entries(measures).map(([name, measure]) => ({
    id: `the event loop held, ${name}`,
    unit: "ms",
    target: 50,
    measure: () => inScratchFolder(measure),
  }));
}
