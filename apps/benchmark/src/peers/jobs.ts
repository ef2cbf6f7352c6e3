// The benchmark's harder rows, each beside the fastest peer that gets it right.

import fs from "node:fs/promises";
import { join } from "node:path";
import type { Edit } from "spanedit";
import { PLAIN, tenMegabytes } from "../cases/disk.js";
import { replacingHits } from "../cases/growth.js";
import { needlesOf, withNeedlesApplied } from "../cases/needles.js";
import { USUAL_PATH, usualEdits } from "../cases/usual.js";
import { flat, realCode, type Shape, textOf } from "../corpus.js";
import { readFixtures } from "../data-files.js";
import { rounded, type Table } from "../report/tables.js";
import { median } from "../timing.js";
import type { Contestant } from "./peers.js";

const ROUNDS = 7;
/** An even number, so that the last edit undoes the one before it. */
const USUAL_EDITS = 200;
/** A job that takes this long is not repeated. */
const SLOW_MS = 1_000;

/** Gives the milliseconds of one run, or undefined if its result is not the wanted one. */
type Job = (contestant: Contestant) => Promise<number | undefined>;

function inMemory(text: string, [first, ...rest]: readonly Edit[], want: string | undefined): Job {
  return async (contestant) => {
    const started = performance.now();
    const result = first && (await contestant.edit(text, first, ...rest));
    const milliseconds = performance.now() - started;
    return result === want ? milliseconds : undefined;
  };
}

function fixtureIn(shape: Shape, name: string): Job {
  const fixture = readFixtures(undefined).find((one) => one.name === name);
  if (!fixture) throw new Error(`No fixture is named "${name}".`);
  const half = `${textOf(shape, 4_500_000)};\n`;
  const { text, oldText, newText, want } = fixture;
  const wanted = want === undefined ? undefined : half + want + half;
  return inMemory(flat(half, text, half), [{ oldText, newText }], wanted);
}

function onDisk(path: string): Job {
  const text = tenMegabytes();
  const [{ oldText = "", newText = "" } = {}] = PLAIN;
  return async (contestant) => {
    await fs.writeFile(path, text, { flush: true });
    const started = performance.now();
    await contestant.editsIn?.(path)({ oldText, newText });
    const milliseconds = performance.now() - started;
    const isRight = (await fs.readFile(path, "utf8")) === text.replace(oldText, newText);
    return isRight ? milliseconds : undefined;
  };
}

/** Each contestant keeps its tool between the edits, as an agent does. */
function usualEdit(folder: string): Job {
  return async ({ editsIn }) => {
    if (!editsIn) return undefined;
    const { text, nextEdit } = usualEdits();
    const path = join(folder, USUAL_PATH);
    await fs.writeFile(path, text, { flush: true });
    const edit = editsIn(path);
    const times: number[] = [];
    while (times.length < USUAL_EDITS) {
      const started = performance.now();
      await edit(nextEdit());
      times.push(performance.now() - started);
    }
    const { oldText, newText } = nextEdit();
    await edit({ oldText, newText });
    const isRight = (await fs.readFile(path, "utf8")) === text.split(oldText).join(newText);
    return isRight ? median(times) : undefined;
  };
}

function batch(): Job {
  const needles = needlesOf(1_000);
  const want = withNeedlesApplied(realCode(), needles);
  const edits = needles.map(({ oldText, newText }) => ({ oldText, newText }));
  return inMemory(realCode(), edits, want);
}

function manyHits(): Job {
  const { text, edit, want } = replacingHits(100_000);
  return inMemory(text, [edit], want);
}

async function timeOf(job: Job, contestant: Contestant): Promise<number | undefined> {
  const times: number[] = [];
  while (times.length < ROUNDS && (times[0] ?? 0) < SLOW_MS) {
    const milliseconds = await job(contestant);
    if (milliseconds === undefined) return undefined;
    times.push(milliseconds);
  }
  return median(times);
}

export async function compareJobs(
  ours: Contestant,
  peers: readonly Contestant[],
  scratch: string,
): Promise<Table> {
  const jobs: Record<string, () => Job> = {
    "the usual edit": () => usualEdit(scratch),
    "an edit of 10 MB on disk": () => onDisk(join(scratch, "ten-megabytes.txt")),
    "9 MB, exact": () => fixtureIn("code", "exact"),
    "9 MB, a miss": () => fixtureIn("code", "miss"),
    "9 MB, tabs against spaces": () => fixtureIn("code", "tabs"),
    "9 MB minified, exact": () => fixtureIn("minified", "exact"),
    "9 MB minified, indent": () => fixtureIn("minified", "indent"),
    "1,000 edits in one file": batch,
    "replaceAll with 100,000 hits": manyHits,
  };
  const rows = [["work", "spanedit", "fastest peer that gets it right", "peer"]];
  for (const [name, prepare] of Object.entries(jobs)) {
    const job = prepare();
    const own = await timeOf(job, ours);
    if (own === undefined) throw new Error(`Wrong result: ${name}.`);
    let fastest = { name: "none", time: Infinity };
    for (const peer of peers) {
      const time = (await timeOf(job, peer)) ?? Infinity;
      if (time < fastest.time) fastest = { name: peer.name, time };
    }
    rows.push([
      name,
      rounded(own),
      fastest.name,
      fastest.time < Infinity ? rounded(fastest.time) : "-",
    ]);
  }
  return { title: "Peers: milliseconds for the same work", rows };
}
