// Feeds every parser deep and repetitive texts, each language in a process with a small heap.
//
//   npm run build && node scripts/syntax/fuzz.mjs [EXTENSION...]
//
// LENGTH sets the size of the texts. It exits with 1 if a process dies or hangs, if a parser crashes, if a call takes
// longer than its parses may, or if a process grows past the limit on memory.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const EXTENSIONS =
  "ts tsx js json yaml md py go rs java c cpp cs rb php lua kt sh css html vue toml txt ipynb replies";
const LENGTH = Number(process.env.LENGTH ?? 200_000);
const HEAP_MEGABYTES = 512;
const MAX_MEGABYTES = 1_300;
/** A call may parse the text before and after its edit, for its block and for the check. */
const MAX_CALL_MS = 9_000;
const MAX_PROCESS_MS = 600_000;

const UNITS = [
  ..."( [ { < \" ` ' \\ # > - : ? @ * ! , _ a".split(" "),
  ...[
    "- ",
    "? ",
    "> ",
    "a: [",
    '["]",',
    "<T>(",
    "a<",
    "<a>",
    "</a>",
    "(a)=>",
    "async(",
    "a?(b):",
    "${`",
    "$(",
    "<<A\n",
    "/*",
    "a.b",
    "a+",
  ],
  ...[
    "if(a)",
    "if a:\n ",
    "do ",
    "{a:",
    "[[a]]\n",
    "&a [*a,",
    "a: 1\n",
    "# a\n",
    "| a ",
    "1. ",
    "\n",
    "// ... rest\n",
    "}\n",
  ],
];

function* texts() {
  for (const unit of UNITS) {
    for (const length of [150, 3_000, LENGTH])
      yield [JSON.stringify(unit), `x = ${unit.repeat(length / unit.length)}\n`];
    yield [`only ${JSON.stringify(unit)}`, `${unit.repeat(LENGTH / unit.length)}\n`];
  }
  yield [
    "stairs",
    Array.from({ length: Math.sqrt(2 * LENGTH) }, (_, depth) => `${" ".repeat(depth)}a:\n`).join(
      "",
    ),
  ];
}

async function callsFor(extension) {
  const sdk = await import("../../packages/spanedit/dist/index.js");
  const { createSyntaxCheck } = await import("../../packages/spanedit/dist/syntax.js");
  const path = `a.${extension}`;
  const edit = (files, change) =>
    sdk
      .createEditor({
        root: "/",
        fs: sdk.createMemoryFileSystem(files),
        checks: [createSyntaxCheck()],
      })
      .edit({ path, ...change });
  if (extension !== "replies") {
    return [
      (text) => edit({}, { kind: "create", text }),
      (text) =>
        edit({ [path]: `${text}mark {\n}\n` }, { oldText: "mark", block: true, newText: "" }),
    ];
  }
  const replies = [
    "",
    "a\n<<<<<<< SEARCH\n",
    "*** Begin Patch\n*** Update File: a\n",
    "--- a\n+++ a\n@@\n+",
  ];
  return [
    ...replies.map((start) => (text) => sdk.parseChanges(start + text)),
    (text) => sdk.applyEdit("if a:\n  b\n  c\n", { oldText: "b", newText: `b\n${text}` }),
    (text) => sdk.takeOffer({ oldText: `${text} b`, newText: `${text} b c` }, `${text} d`),
  ];
}

async function fuzz(extension) {
  const calls = await callsFor(extension);
  const { parsers } = await import("../../packages/spanedit/dist/syntax.js");
  await parsers.load(`a.${extension}`);
  const parses = () => parsers.read("a\n", `a.${extension}`) !== undefined;
  const parsesAtFirst = parses();
  let slowest = { ms: 0 };
  for (const [name, text] of texts()) {
    for (const [number, call] of calls.entries()) {
      console.error(`${name} in call ${number}, of ${text.length}`);
      const start = performance.now();
      const { error } = await call(text);
      const ms = Math.round(performance.now() - start);
      if (/^(?:INTERNAL|STRATEGY)_ERROR/.test(error?.code)) throw new Error(error.message);
      if (parses() !== parsesAtFirst) throw new Error("The parser no longer works.");
      if (ms > slowest.ms) slowest = { ms, name, number };
    }
  }
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1_024);
  console.log(
    `${extension}: at most ${slowest.ms} ms (${slowest.name}, call ${slowest.number}) and ${megabytes} MB`,
  );
  process.exitCode = slowest.ms > MAX_CALL_MS || megabytes > MAX_MEGABYTES ? 1 : 0;
}

const [first, ...rest] = process.argv.slice(2);
if (first === "--one") await fuzz(rest[0]);
for (const extension of first === "--one" ? [] : first ? [first, ...rest] : EXTENSIONS.split(" ")) {
  const args = [
    `--max-old-space-size=${HEAP_MEGABYTES}`,
    fileURLToPath(import.meta.url),
    "--one",
    extension,
  ];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    encoding: "utf8",
    timeout: MAX_PROCESS_MS,
  });
  const lines = stderr.trim().split("\n");
  const last = lines.findLastIndex((line) => / in call \d/.test(line));
  console.log(
    stdout.trim() ||
      `${extension}: died at ${lines
        .slice(last, last + 8)
        .join(" ")
        .slice(0, 500)}`,
  );
  if (status !== 0) process.exitCode = 1;
}
