import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { createEditor } from "spanedit";
import { createLspListener } from "spanedit/lsp";
import { describe, expect, onTestFinished, test } from "vitest";
import { BUILT_INDEX, contentsOf, folderWith, spanedit } from "../../../test/support/folder.ts";
import { PYRIGHT, TYPESCRIPT } from "./real-servers.ts";

const local = (path) => fileURLToPath(new URL(path, import.meta.url));
const scripted = (mode) => [process.execPath, local("scripted-server.mjs"), mode];

function setUp(files, server, options) {
  const root = folderWith(files);
  const listener = createLspListener({ root, servers: [server], timeoutMs: 90_000, ...options });
  onTestFinished(() => listener.close());
  const editor = createEditor({ root, listeners: [listener], allow: ["ALREADY_PRESENT"] });
  const diagnose = async (change) => (await editor.edit(change)).files[0].diagnostics;
  return { root, listener, diagnose };
}

test.each([
  ["é #1.py", { command: PYRIGHT }, (name, value) => `${name}: int = ${value}`],
  [
    "é #1.ts",
    { command: TYPESCRIPT, initializationOptions: { disableAutomaticTypingAcquisition: true } },
    (name, value) => `export const ${name}: number = ${value};`,
  ],
])("a real server reports only what an edit of %s adds", async (path, server, declare) => {
  const { root, diagnose } = setUp(
    { [path]: `\ufeff${declare("first", 1)}\r\n${declare("broken", '"🐝"')}\r\n` },
    server,
  );
  const clean = { status: "checked", items: [] };
  expect(await diagnose({ kind: "insert", path, afterLine: 0, text: declare("zero", 0) })).toEqual(
    clean,
  );
  expect(await diagnose({ path, oldText: "= 1", newText: '= "🐝"' })).toMatchObject({
    status: "checked",
    items: [{ severity: "error", line: 2, message: expect.stringMatching(/not assignable/) }],
  });
  expect(
    await diagnose({ path, oldText: declare("first", '"🐝"'), newText: declare("first", 2) }),
  ).toEqual(clean);
  fs.appendFileSync(`${root}/${path}`, `${declare("theirs", "[]")}\r\n`);
  expect(await diagnose({ path, oldText: "= 2", newText: "= 3" })).toEqual(clean);
  expect(await diagnose({ kind: "move", path, to: `moved${path.slice(-3)}` })).toEqual(clean);
  expect(
    (await diagnose({ kind: "create", path, text: declare("fresh", "[]") })).items,
  ).toHaveLength(1);
});

test("--lsp prints new diagnostics under the diff, and the exit code stays 0", () => {
  const root = folderWith({ "a.py": "size: int = 1\n" });
  const run = spanedit(root, [
    "edit",
    "a.py",
    "--old",
    "1",
    "--new",
    "sise",
    "--lsp",
    `"${PYRIGHT[0]}" --stdio`,
  ]);
  expect(run).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/\(exact\)\na.py:1:13: error: "sise" is not defined\n$/),
  });
  const missing = spanedit(root, ["apply", "--json", "--lsp", "no-such-server"], {
    input: '{"path":"a.py","oldText":"sise","newText":"2"}',
  });
  expect([missing.status, JSON.parse(missing.stdout).files[0].diagnostics.status]).toEqual([
    0,
    "unknown",
  ]);
});

describe("a server that misbehaves", () => {
  const change = { path: "é.txt", oldText: "fine", newText: "BAD fine" };
  const pidsIn = (root) => (contentsOf(root).pids ?? "").split("\n").filter(Boolean);
  // A zombie has ended, and only waits for a parent that a container may not have.
  const isRunning = (pid) =>
    /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim());
  const expectNoProcess = (root) =>
    expect.poll(() => pidsIn(root).filter(isRunning), { timeout: 20_000 }).toEqual([]);

  test.each([
    ["noisy", { status: "checked", items: [{ line: 1 }] }],
    ["two-wave", { status: "checked", items: [{ line: 1 }] }],
    ["unversioned", { status: "unconfirmed", items: [{ line: 1 }] }],
    ["crashing", { status: "unknown", reason: expect.stringContaining("exit code 3") }],
    ["garbling", { status: "unknown", reason: expect.stringContaining("not LSP") }],
    [
      "silent",
      { status: "unknown", reason: expect.stringContaining("no answer within 1500 ms") },
      1_500,
    ],
    [
      "hanging",
      { status: "unknown", reason: expect.stringContaining("no answer within 1500 ms") },
      1_500,
    ],
  ])(
    "a %s one fails no edit and leaves no process",
    async (mode, diagnostics, timeoutMs = 90_000) => {
      const { root, listener, diagnose } = setUp(
        { "é.txt": "fine" },
        { command: scripted(mode) },
        { timeoutMs },
      );
      expect(await diagnose(change)).toMatchObject(diagnostics);
      expect(contentsOf(root)["é.txt"]).toBe("BAD fine");
      await listener.close();
      await expectNoProcess(root);
    },
  );

  test("one that keeps crashing is given up", async () => {
    const { root, diagnose } = setUp(
      { "é.txt": "fine" },
      { command: scripted("crashing") },
      { maxRestarts: 1 },
    );
    await diagnose(change);
    await diagnose(change);
    expect((await diagnose(change)).reason).toMatch(/will not be started again/);
    expect(pidsIn(root)).toHaveLength(4);
  });

  test("a server starts once, only for its own files, and is shut down in order", async () => {
    const { root, listener, diagnose } = setUp(
      { "é.txt": "fine", "a.md": "fine" },
      { command: scripted("sound"), extensions: ["txt"] },
    );
    expect(await diagnose({ ...change, path: "a.md" })).toBeUndefined();
    expect(pidsIn(root)).toEqual([]);
    await Promise.all([diagnose(change), diagnose(change)]);
    await listener.close();
    expect([pidsIn(root).length, contentsOf(root).log]).toEqual([2, "shutdown exit"]);
  });

  test("a host that forgets to close still exits, and takes the server along", async () => {
    const root = folderWith({ "é.txt": "fine" });
    const script = `import { createEditor } from "${BUILT_INDEX}";
      import { createLspListener } from "${BUILT_INDEX.replace("index.js", "lsp.js")}";
      const listeners = [createLspListener({ root: ".", servers: [{ command: ${JSON.stringify(scripted("sound"))} }] })];
      console.log((await createEditor({ root: ".", listeners }).edit(${JSON.stringify(change)})).files[0].diagnostics.status);`;
    expect(
      spawnSync(process.execPath, ["--input-type=module", "-e", script], {
        cwd: root,
        encoding: "utf8",
        timeout: 60_000,
      }),
    ).toMatchObject({ status: 0, stdout: "checked\n" });
    await expectNoProcess(root);
  });
});
