import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { createEditor } from "spanedit";
import { expect, test } from "vitest";
import { contentsOf, folderWith } from "../../../test/support/folder.ts";
import { create, edit, projectWith } from "./batches.ts";
import { intercepting } from "./calls.ts";

/** Runs `look` while a batch holds its locks. */
async function whileLocked(root, changes, look) {
  const looks = [];
  const format = async () => {
    if (looks.length === 0) looks.push(await look());
  };
  expect((await createEditor({ root, format }).apply(changes)).error).toBeUndefined();
  return looks[0];
}

const entriesIn = (root) =>
  Object.keys(contentsOf(root)).filter((name) => name.startsWith(".spanedit"));
const soon = () => ({ signal: AbortSignal.timeout(60) });

// Every release must find these names, or two would not exclude each other.
test("a lock is named after its file or its first new folder, and its entry after its owner", async () => {
  const root = folderWith({ A: "old" });
  const owner = `[0-9a-f]{8}-${process.pid}-\\d+-[0-9a-f]{12}`;
  expect(
    await whileLocked(root, [edit("A"), create("new/deep/f")], async () => entriesIn(root)),
  ).toEqual([
    expect.stringMatching(`^\\.spanedit-11507a0e2f5e/${owner}$`),
    expect.stringMatching(`^\\.spanedit-ca978112ca1b/${owner}$`),
  ]);
});

test("one heartbeat keeps all of a batch's entries fresh, and ends with it", async () => {
  const root = folderWith({ a: "old", b: "old", c: "old" });
  let beats = 0;
  const look = async () => {
    const entries = entriesIn(root).map((name) => `${root}/${name}`);
    for (const entry of entries) fs.utimesSync(entry, 0, 0);
    while (fs.statSync(entries[0]).mtimeMs === 0) await sleep(20);
    return { beats, stale: entries.filter((entry) => fs.statSync(entry).mtimeMs === 0) };
  };
  const seen = await intercepting(
    (name, _, proceed) => {
      if (name === "utimes") beats++;
      return proceed();
    },
    () => whileLocked(root, ["a", "b", "c"].map(edit), look),
  );
  expect(seen).toEqual({ beats: 1, stale: [] });
});

test("an owner on another machine keeps the lock while its heartbeat is fresh", async () => {
  const entry = ".spanedit-ca978112ca1b/00000000-1-1-000000000000";
  const root = folderWith({ a: "old", [entry]: "" });
  const editor = createEditor({ root });
  expect((await editor.edit(edit("a"), soon())).error.code).toBe("ABORTED");
  expect((await editor.read("a", soon())).text).toBe("old");
  expect(contentsOf(root)).toEqual({ a: "old", [entry]: "" });
  fs.utimesSync(`${root}/${entry}`, 0, 0);
  await editor.edit(edit("a"));
  expect(contentsOf(root)).toEqual({ a: "newer" });
});

test("an owner is dead if its process is gone, or its id is another's now", async () => {
  const root = folderWith({ a: "old" });
  const [entry] = await whileLocked(root, [edit("a")], async () => entriesIn(root));
  for (const stale of [
    entry.replace(/-\d+-(\d+)-/, "-4194999-$1-"),
    entry.replace(/-\d+-(\w+)$/, "-1-$1"),
  ]) {
    const other = folderWith({ a: "old", [stale]: "" });
    await createEditor({ root: other }).edit(edit("a"), { signal: AbortSignal.timeout(2_000) });
    expect(contentsOf(other)).toEqual({ a: "newer" });
  }
});

test("a file is locked against its other hard links", async () => {
  const root = projectWith({ linked: "old", twin: "old" });
  const other = await whileLocked(root, [edit("linked")], () =>
    createEditor({ root }).edit(edit("twin"), soon()),
  );
  expect(other.error.code).toBe("ABORTED");
});

test("a read waits for a batch that is being written, and so never sees half of it", async () => {
  const root = folderWith({ a: "old", b: "old" });
  const readings = [];
  await intercepting(
    async (name, [, to], proceed) => {
      if (name === "rename" && to === `${root}/b`) {
        readings.push(createEditor({ root }).read("b"));
        await sleep(30);
      }
      return proceed();
    },
    () => createEditor({ root }).apply([edit("a"), edit("b")]),
  );
  expect(await readings[0]).toMatchObject({ text: "newer" });
  expect(contentsOf(root)).toEqual({ a: "newer", b: "newer" });
});

test("a call that waited while its folder was made locks the file itself", async () => {
  const root = folderWith();
  const { second } = await whileLocked(root, [create("new/a")], async () => {
    const waiting = whileLocked(root, [create("new/b")], async () => fs.readdirSync(`${root}/new`));
    await sleep(30);
    return { second: waiting };
  });
  expect(await second).toEqual([".spanedit-3e23e8160039", "a"]);
});

test("a lock folder is as open to other users as the folder that it is in", async () => {
  const root = folderWith({ a: "old" });
  fs.chmodSync(root, 0o1777);
  const look = async () => fs.statSync(`${root}/.spanedit-ca978112ca1b`).mode & 0o7777;
  expect(await whileLocked(root, [edit("a")], look)).toBe(0o1777);
});

test("a file in the place of a lock folder is named", async () => {
  const root = folderWith({ a: "old", ".spanedit-ca978112ca1b": "" });
  expect((await createEditor({ root }).edit(edit("a"))).error.message).toMatch(
    /ca1b is in the way/,
  );
});

test("a batch of a hundred files lands whole, or on a signal not at all", async () => {
  const names = Array.from({ length: 100 }, (_, index) => `d${index % 3}/f${index}`);
  const filesWith = (text) => Object.fromEntries(names.map((name) => [name, text]));
  const root = folderWith(filesWith("old"));
  const controller = new AbortController();
  let syncs = 0;
  const { error } = await intercepting(
    (name, _, proceed) => {
      if (name === "sync" && ++syncs === 10) controller.abort();
      return proceed();
    },
    () => createEditor({ root }).apply(names.map(edit), { signal: controller.signal }),
  );
  expect([error.code, syncs < 20]).toEqual(["ABORTED", true]);
  expect(contentsOf(root)).toEqual(filesWith("old"));
  await createEditor({ root }).apply(names.map(edit));
  expect(contentsOf(root)).toEqual(filesWith("newer"));
});
