import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import fs from "node:fs/promises";
import { join } from "node:path";
import { type Case, ensure, type Figure, type Settings } from "../case.js";
import { textOf } from "../corpus.js";
import { inScratchFolder } from "../scratch.js";
import { median } from "../timing.js";
import { BIN } from "./disk.js";

const ROUNDS = 3;
const REPORT_MEMORY =
  "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

interface HugeEdit {
  readonly time: Figure;
  readonly memory: Figure;
}

function ending(round: number): string {
  return `    finishTheLedger(“all”);\r\n    close(${round});\r\n`;
}

async function timed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Gives the command's peak memory, in MB. */
async function editByCommand(cwd: string, round: number): Promise<number> {
  const dedented = (count: number): string => `finishTheLedger(“all”);\nclose(${count});`;
  const edit = ["edit", "huge.js", "--old", dedented(round), "--new", dedented(round + 1)];
  const log = await fs.open(join(cwd, "memory"), "w");
  execFileSync(process.execPath, ["--import", REPORT_MEMORY, BIN, ...edit], {
    cwd,
    env: {},
    stdio: ["ignore", "ignore", log.fd],
  });
  await log.close();
  return (Number(await fs.readFile(join(cwd, "memory"), "utf8")) * 1_024) / 1e6;
}

async function measureHugeEdit(cwd: string): Promise<HugeEdit> {
  const block = Buffer.from(`${textOf("code", 9_800_000)}\n`.replaceAll("\n", "\r\n"));
  const blocks = Array<Buffer>(Math.ceil(1e9 / block.length)).fill(block);
  await fs.writeFile(join(cwd, "huge.js"), [...blocks, ending(0)], { flush: true });
  const copy = ["if=huge.js", "of=copy", "bs=1048576", "conv=fsync"];

  const times: number[] = [];
  const ratios: number[] = [];
  const peaks: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const reference = await timed(() => execFileSync("dd", copy, { cwd, stdio: "ignore" }));
    await fs.rm(join(cwd, "copy"));
    const time = await timed(async () => peaks.push(await editByCommand(cwd, round)));
    times.push(time);
    ratios.push(time / reference);
  }

  const [wanted, written] = [createHash("sha1"), createHash("sha1")];
  for (const part of [...blocks, ending(ROUNDS)]) wanted.update(part);
  for await (const part of createReadStream(join(cwd, "huge.js"))) written.update(part);
  ensure(wanted.digest().equals(written.digest()), "the edit of a 1 GB file");
  const milliseconds = median(times);
  return {
    time: { value: median(ratios), milliseconds },
    memory: { value: Math.max(...peaks), milliseconds },
  };
}

/** Both rows come from the same edits. Windows has no `dd`. */
export function hugeFileCases({ isQuick }: Settings): Case[] {
  if (isQuick || process.platform === "win32") return [];
  let unreported: Figure | undefined;
  const measureTime = async (): Promise<Figure> => {
    const { time, memory } = await inScratchFolder(measureHugeEdit);
    unreported = memory;
    return time;
  };
  const measureMemory = async (): Promise<Figure> => {
    const memory = unreported ?? (await inScratchFolder(measureHugeEdit)).memory;
    unreported = undefined;
    return memory;
  };
  return [
    {
      id: "a dedented edit in 1 GB, its time",
      unit: "× a durable copy",
      target: 4,
      measure: measureTime,
    },
    { id: "a dedented edit in 1 GB of CRLF", unit: "MB", target: 120, measure: measureMemory },
  ];
}
