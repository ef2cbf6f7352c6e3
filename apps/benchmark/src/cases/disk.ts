import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import fs from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createEditor } from "spanedit";
import { type Case, ensure, type Figure, type Settings } from "../case.js";
import { textOf } from "../corpus.js";
import { inScratchFolder } from "../scratch.js";
import { ratioOf } from "../timing.js";

const BIN = fileURLToPath(new URL("../bin/spanedit.js", import.meta.resolve("spanedit")));
const REPORT_MEMORY =
  "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

/** Each call gives the edit that undoes the one before. */
function toggling(): () => { oldText: string; newText: string } {
  let [oldText, newText] = ["const benchmarkSwitch = 'off';", "const benchmarkSwitch = 'on';"];
  return () => {
    [oldText, newText] = [newText, oldText];
    return { oldText, newText };
  };
}

async function durableEdit(root: string): Promise<Figure> {
  const half = textOf("code", 5_000_000);
  const next = toggling();
  for (const name of ["edited", "copied"]) {
    await fs.writeFile(join(root, name), `${half}\nconst benchmarkSwitch = 'on';\n${half}`);
  }
  const editor = createEditor({ root });
  const edit = async (): Promise<void> =>
    ensure((await editor.edit({ path: "edited", ...next() })).ok, "a durable edit");
  const rewrite = async (): Promise<void> => {
    const bytes = await fs.readFile(join(root, "copied"));
    const handle = await fs.open(join(root, "temporary"), "w");
    await handle.writeFile(bytes);
    await handle.sync();
    await handle.close();
    await fs.rename(join(root, "temporary"), join(root, "copied"));
  };
  return ratioOf(edit, rewrite, 21);
}

async function commandStart(cwd: string): Promise<Figure> {
  await fs.writeFile(join(cwd, "small.js"), "const benchmarkSwitch = 'on';\n");
  const next = toggling();
  const run = (...args: string[]): unknown =>
    execFileSync(process.execPath, args, { cwd, env: {} });
  const edit = (): unknown => {
    const { oldText, newText } = next();
    return run(BIN, "edit", "small.js", "--old", oldText, "--new", newText);
  };
  return ratioOf(edit, () => run("-e", "0"), 15);
}

async function hugeEdit(cwd: string): Promise<Figure> {
  const block = Buffer.from(`${textOf("code", 9_800_000)}\n`.replaceAll("\n", "\r\n"));
  const blocks = Array<Buffer>(Math.ceil(1e9 / block.length)).fill(block);
  const ending = (last: string): string => `    finishTheLedger(“all”);\r\n    ${last}\r\n`;
  await fs.writeFile(join(cwd, "huge.js"), [...blocks, ending("close();")]);

  const edit = [
    "--old",
    "finishTheLedger(“all”);\nclose();",
    "--new",
    "finishTheLedger(“all”);\nflush();\nclose();",
  ];
  const memoryLog = await fs.open(join(cwd, "memory"), "w");
  const started = performance.now();
  execFileSync(process.execPath, ["--import", REPORT_MEMORY, BIN, "edit", "huge.js", ...edit], {
    cwd,
    env: {},
    stdio: ["ignore", "ignore", memoryLog.fd],
  });
  const milliseconds = performance.now() - started;
  await memoryLog.close();

  const [wanted, written] = [createHash("sha1"), createHash("sha1")];
  for (const part of [...blocks, ending("flush();\r\n    close();")]) wanted.update(part);
  for await (const part of createReadStream(join(cwd, "huge.js"))) written.update(part);
  ensure(wanted.digest().equals(written.digest()), "the edit of a 1 GB file");
  return {
    value: (Number(await fs.readFile(join(cwd, "memory"), "utf8")) * 1_024) / 1e6,
    milliseconds,
  };
}

/** Real files. These depend on the disk as much as on the code, so the quick form leaves them out. */
export function diskCases({ isQuick }: Settings): Case[] {
  if (isQuick) return [];
  return [
    {
      id: "a durable edit of 10 MB",
      unit: "× read, write, fsync, rename",
      target: 2,
      measure: () => inScratchFolder(durableEdit),
    },
    {
      id: "spanedit edit, a small file",
      unit: "× node -e 0",
      target: 3,
      measure: () => inScratchFolder(commandStart),
    },
    {
      id: "a dedented edit in 1 GB of CRLF",
      unit: "MB",
      target: 200,
      measure: () => inScratchFolder(hugeEdit),
    },
  ];
}
