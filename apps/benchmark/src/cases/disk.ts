import { execFileSync } from "node:child_process";
import fs from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createEditor, type EditChange } from "spanedit";
import { type Case, ensure, type Figure, type Settings } from "../case.js";
import { textOf } from "../corpus.js";
import { inScratchFolder } from "../scratch.js";
import { ratioOf } from "../timing.js";

export const BIN: string = fileURLToPath(new URL("launch.cjs", import.meta.resolve("spanedit")));

export const DURABLE_WRITE = "× read, write, fsync, rename";

type Sent = Omit<EditChange, "path">;

const [ON, OFF] = ["const benchmarkSwitch = 'on';", "const benchmarkSwitch = 'off';"];
const [FIRST, LAST] = ["openTheBenchmark();", "closeTheBenchmark();"];

/** Each pair is an edit, and the one that undoes it. */
export const PLAIN: readonly Sent[] = [
  { oldText: ON, newText: OFF },
  { oldText: OFF, newText: ON },
];
const RANGE: readonly Sent[] = [OFF, ON].map((middle) => {
  return { oldText: FIRST, through: LAST, newText: `${FIRST}\n${middle}\n${LAST}` };
});
const MOVE: readonly Sent[] = [
  { oldText: ON, newText: "", moveTo: { after: LAST } },
  { oldText: ON, newText: "", moveTo: { after: FIRST } },
];

function inTurn(edits: readonly Sent[]): () => Sent {
  let turn = 0;
  return () => edits[turn++ % edits.length] as Sent;
}

/** 10 MB of real code. */
export function tenMegabytes(heading = ""): string {
  const half = textOf("code", 5_000_000);
  return `${heading}${half}\n${FIRST}\n${ON}\n${LAST}\n${half}`;
}

async function editing(
  root: string,
  path: string,
  text: string,
  edits: readonly Sent[],
): Promise<() => Promise<void>> {
  await fs.writeFile(join(root, path), text);
  const editor = createEditor({ root });
  const next = inTurn(edits);
  return async () => ensure((await editor.edit({ path, ...next() })).ok, "a durable edit");
}

/** The least that a durable edit must do. */
export async function rewriting(root: string, text: string): Promise<() => Promise<void>> {
  await fs.writeFile(join(root, "copied"), text);
  return async () => {
    const bytes = await fs.readFile(join(root, "copied"));
    const handle = await fs.open(join(root, "temporary"), "w");
    await handle.writeFile(bytes);
    await handle.sync();
    await handle.close();
    await fs.rename(join(root, "temporary"), join(root, "copied"));
  };
}

function durableEdit(id: string, heading: string): Case {
  const measure = async (root: string): Promise<Figure> => {
    const text = tenMegabytes(heading);
    return ratioOf(await editing(root, "edited", text, PLAIN), await rewriting(root, text), 21);
  };
  return { id, unit: DURABLE_WRITE, target: 2, measure: () => inScratchFolder(measure) };
}

function spanEdit(id: string, edits: readonly Sent[]): Case {
  const measure = async (root: string): Promise<Figure> => {
    const text = tenMegabytes();
    const plain = await editing(root, "plain", text, PLAIN);
    return ratioOf(await editing(root, "edited", text, edits), plain, 11);
  };
  return { id, unit: "× a plain edit", target: 2, measure: () => inScratchFolder(measure) };
}

function commandEdit(id: string, target: number, flags: readonly string[]): Case {
  const measure = async (cwd: string): Promise<Figure> => {
    await fs.writeFile(join(cwd, "small.js"), `${ON}\n`);
    const next = inTurn(PLAIN);
    const run = (...args: string[]): unknown =>
      execFileSync(process.execPath, args, { cwd, env: {} });
    const edit = (): unknown => {
      const { oldText = "", newText = "" } = next();
      return run(BIN, "edit", "small.js", "--old", oldText, "--new", newText, ...flags);
    };
    return ratioOf(edit, () => run("-e", "0"), 15);
  };
  return { id, unit: "× node -e 0", target, measure: () => inScratchFolder(measure) };
}

/** Real files. These depend on the disk as much as on the code, so the quick form leaves them out. */
export function diskCases({ isQuick }: Settings): Case[] {
  if (isQuick) return [];
  return [
    durableEdit("a durable edit of 10 MB", ""),
    durableEdit("a durable edit of 10 MB with a curly quote", "// It’s not ASCII.\n"),
    spanEdit("a range edit of 10 MB", RANGE),
    spanEdit("a move in 10 MB", MOVE),
    commandEdit("spanedit edit, a small file", 2.5, []),
    commandEdit("spanedit edit, with no syntax check", 2, ["--no-syntax-check"]),
  ];
}
