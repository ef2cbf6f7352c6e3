import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createEditor } from "spanedit";
import { expect, onTestFinished, test } from "vitest";
import { BIN, BUILT_INDEX, contentsOf, folderWith } from "../../../test/support/folder.ts";

function worker(root, body, fileSystem = "disk") {
  const script = `const { createEditor, createNodeFileSystem } = await import("${BUILT_INDEX}");
    const disk = createNodeFileSystem();
    const editor = createEditor({ root: ".", fs: ${fileSystem} });
    ${body}`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", script], {
    cwd: root,
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => child.kill("SIGKILL"));
  return child;
}

const rows = (word, count) =>
  Array.from({ length: count }, (_, index) => `${word} ${index};\n`).join("");

test.each([
  ["one file", 200, [["a"], ["a"]]],
  [
    "two files in opposite orders",
    40,
    [
      ["a", "b"],
      ["b", "a"],
    ],
  ],
  ["two hard links", 40, [["a"], ["link"]]],
  ["one file through copies of the file system", 100, [["a"], ["a"]], "{ ...disk }"],
  [
    "two files through wrappers",
    40,
    [
      ["a", "b"],
      ["b", "a"],
    ],
    "{ ...disk, writeText: (path, text) => disk.writeText(path, text) }",
  ],
])(
  "two processes that share %s lose none of %d edits",
  async (_, count, pathsByWorker, fileSystem) => {
    const names = [...new Set(pathsByWorker.flat())];
    const root = folderWith(
      Object.fromEntries(
        names.filter((name) => name !== "link").map((name) => [name, rows("old", count)]),
      ),
    );
    if (names.includes("link")) fs.linkSync(`${root}/a`, `${root}/link`);
    const workers = pathsByWorker.map((paths, first) =>
      worker(
        root,
        `for (let row = ${first}; row < ${count}; row += 2) {
      const result = await editor.apply(${JSON.stringify(paths)}.map((path) => ({ path, oldText: "old " + row + ";", newText: "new " + row + ";" })));
      if (!result.ok) throw new Error(result.error.message);
    }`,
        fileSystem,
      ),
    );
    expect(await Promise.all(workers.map((child) => once(child, "exit")))).toEqual([
      [0, null],
      [0, null],
    ]);
    expect(contentsOf(root)).toEqual(
      Object.fromEntries(names.map((name) => [name, rows("new", count)])),
    );
  },
);

test.each([false, true])(
  "a write cut short by a file-size limit changes nothing (hard-linked: %s)",
  (isLinked) => {
    const files = { small: "old", large: `${"x".repeat(3_000)}old` };
    const root = folderWith(files);
    if (isLinked) fs.linkSync(`${root}/large`, `${root}/link`);
    const before = contentsOf(root);
    const input = JSON.stringify([
      { path: "small", oldText: "old", newText: "new" },
      { path: "large", oldText: "old", newText: "y".repeat(50_000) },
    ]);
    const run = spawnSync(
      "sh",
      ["-c", 'ulimit -f 16; exec "$0" "$1" apply', process.execPath, BIN],
      { cwd: root, input, encoding: "utf8" },
    );
    expect(run).toMatchObject({
      status: 3,
      stderr: expect.stringMatching(/IO_ERROR in large.*limit on file size/),
    });
    expect(contentsOf(root)).toEqual(before);
  },
);

test("a living holder keeps its lock, a waiter can be cancelled, and a kill frees it", async () => {
  const root = folderWith({ a: "old" });
  const change = { path: "a", oldText: "old", newText: "new" };
  const child = worker(
    root,
    `await createEditor({ root: ".", format() { console.log(); for (;;); } }).edit(${JSON.stringify(change)});`,
  );
  await once(child.stdout, "data");
  const [lock] = fs.readdirSync(root);
  const [entry] = fs.readdirSync(`${root}/${lock}`);
  fs.utimesSync(`${root}/${lock}/${entry}`, 0, 0);
  const editor = createEditor({ root });
  expect((await editor.edit(change, { signal: AbortSignal.timeout(200) })).error.code).toBe(
    "ABORTED",
  );

  // An owner on another machine whose heartbeat stopped long ago.
  const stranger = `${root}/${lock}/00000000-1-1-000000000000`;
  fs.writeFileSync(stranger, "");
  fs.utimesSync(stranger, 0, 0);
  child.kill("SIGKILL");
  await editor.edit(change);
  expect(contentsOf(root)).toEqual({ a: "new" });
});
