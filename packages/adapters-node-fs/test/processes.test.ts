import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { createEditor } from "spanedit";
import { expect, onTestFinished, test } from "vitest";
import { BIN, BUILT_INDEX, contentsOf, folderWith } from "../../../test/support/folder.ts";

function worker(root, body) {
  const script = `const { createEditor } = await import("${BUILT_INDEX}"); const editor = createEditor({ root: "." }); ${body}`;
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
])("two processes that share %s lose none of %d edits", async (_, count, pathsByWorker) => {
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
    ),
  );
  expect(await Promise.all(workers.map((child) => once(child, "exit")))).toEqual([
    [0, null],
    [0, null],
  ]);
  expect(contentsOf(root)).toEqual(
    Object.fromEntries(names.map((name) => [name, rows("new", count)])),
  );
});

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

// KILLS=100 for the long form.
test("after a kill at any moment each file is wholly old or wholly new, and the next edit cleans up", async () => {
  const body = "x".repeat(300_000);
  const whole = ["A", "BB"].map((mark) => `${mark}\n${body}\n${mark}\n`);
  for (const delay of fc.sample(fc.noBias(fc.nat(60)), Number(process.env.KILLS ?? 8))) {
    const root = folderWith({ a: whole[0], b: whole[0] });
    const child = worker(
      root,
      `for (let [oldText, newText] = ["A", "BB"]; ; [oldText, newText] = [newText, oldText]) {
      await editor.apply(["a", "b"].map((path) => ({ path, oldText, newText, replaceAll: true })));
      console.log();
    }`,
    );
    await once(child.stdout, "data");
    await sleep(delay);
    child.kill("SIGKILL");
    await once(child, "exit");
    for (const name of ["a", "b"])
      expect(whole.includes(fs.readFileSync(`${root}/${name}`, "utf8"))).toBe(true);
    const result = await createEditor({ root }).apply(
      ["a", "b"].map((path) => ({ kind: "insert", path, afterLine: 0, text: "top" })),
    );
    expect(result.error).toBeUndefined();
    expect(fs.readdirSync(root)).toEqual(["a", "b"]);
  }
}, 600_000);

test("a hard-linked file that a kill has torn is refused until it is recovered", async () => {
  const root = folderWith({ a: "old old old" });
  fs.linkSync(`${root}/a`, `${root}/link`);
  const child = worker(
    root,
    `const handle = await (await import("node:fs/promises")).open("a");
    Object.getPrototypeOf(handle).truncate = () => process.kill(process.pid, "SIGKILL");
    await editor.edit({ path: "a", oldText: "old old old", newText: "NEW" });`,
  );
  await once(child, "exit");
  const change = { path: "a", oldText: "old old", newText: "x", replaceAll: true };
  const { error } = await createEditor({ root }).edit(change);
  fs.copyFileSync(/Copy (\S+\.before)/.exec(error.message)[1], `${root}/a`);
  await createEditor({ root }).edit(change);
  expect(contentsOf(root)).toEqual({ a: "x old", link: "x old" });
});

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
