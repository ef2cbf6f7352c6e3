import fs from "node:fs";
import promises from "node:fs/promises";
import { createEditor } from "spanedit";
import { afterEach, expect, test, vi } from "vitest";
import { contentsOf, folderWith } from "../../../test/support/folder.ts";

afterEach(() => vi.restoreAllMocks());

const failure = (code) => Object.assign(new Error(`injected ${code}`), { code });
const CALLS = [
  "open",
  "rename",
  "link",
  "unlink",
  "mkdir",
  "rmdir",
  "rm",
  "stat",
  "readdir",
  "writeFile",
  "utimes",
];

/** Routes every call to the real file system through `intercept(name, args, proceed)`. */
async function intercepting(intercept) {
  const handle = await promises.open(process.execPath);
  const targets = [
    [promises, CALLS],
    [Object.getPrototypeOf(handle), ["write", "sync", "truncate", "chmod"]],
  ];
  await handle.close();
  for (const [target, names] of targets) {
    for (const name of names) {
      const real = target[name];
      vi.spyOn(target, name).mockImplementation(async function (...args) {
        return intercept(name, args, (...others) =>
          real.apply(this, others.length > 0 ? others : args),
        );
      });
    }
  }
}

const BEFORE = { plain: "old", linked: "old", twin: "old", doomed: "old", mover: "old" };
const edit = (path) => ({ path, oldText: "old", newText: "newer" });

function project() {
  const { twin: _, ...files } = BEFORE;
  const root = folderWith(files);
  fs.linkSync(`${root}/linked`, `${root}/twin`);
  return root;
}

test.each([
  [
    [edit("plain"), edit("linked"), edit("mover")],
    { plain: "newer", linked: "newer", twin: "newer", mover: "newer" },
  ],
  [
    [
      { kind: "create", path: "new/deep/f", text: "x" },
      { kind: "delete", path: "doomed" },
      { kind: "move", path: "mover", to: "moved" },
    ],
    { "new/deep/f": "x", doomed: undefined, mover: undefined, moved: "old" },
  ],
])(
  "a failure at each step of a three-file commit changes all or nothing",
  async (changes, difference) => {
    let countdown = -1;
    await intercepting((_, __, proceed) =>
      countdown-- === 0 ? Promise.reject(failure("EIO")) : proceed(),
    );
    let refusals = 0;
    for (let step = 0; step === 0 || countdown < 0; step++) {
      const root = project();
      countdown = step;
      const result = await createEditor({ root }).apply(changes);
      expect(contentsOf(root), `step ${step}`).toEqual(
        result.ok ? { ...BEFORE, ...difference } : BEFORE,
      );
      if (!result.ok) refusals++;
    }
    expect(refusals).toBeGreaterThan(30);
  },
);

test("short writes are continued", async () => {
  await intercepting((name, [bytes, offset, length, position], proceed) =>
    name === "write" ? proceed(bytes, offset, Math.min(length, 2), position) : proceed(),
  );
  const root = project();
  await createEditor({ root }).apply([edit("plain"), edit("linked")]);
  expect(contentsOf(root)).toMatchObject({ plain: "newer", twin: "newer" });
});

test("the bytes are synced before the rename, and the folder after it", async () => {
  const order = [];
  await intercepting((name, _, proceed) => order.push(name) && proceed());
  await createEditor({ root: project() }).edit(edit("plain"));
  expect(order.filter((name) => /sync|rename/.test(name))).toEqual(["sync", "rename", "sync"]);
});

test("a rename that is blocked for a moment is retried", async () => {
  const blocks = ["EPERM", "EBUSY", "EACCES"];
  await intercepting((name, _, proceed) =>
    name === "rename" && blocks.length > 0 ? Promise.reject(failure(blocks.pop())) : proceed(),
  );
  const root = project();
  await createEditor({ root }).edit(edit("plain"));
  expect(contentsOf(root)).toEqual({ ...BEFORE, plain: "newer" });
});

test("a disk without hard links works", async () => {
  await intercepting((name, _, proceed) =>
    name === "link" ? Promise.reject(failure("EPERM")) : proceed(),
  );
  const root = folderWith({ a: "old", b: "old" });
  await createEditor({ root }).apply([edit("a"), { kind: "move", path: "b", to: "c" }]);
  expect(contentsOf(root)).toEqual({ a: "newer", c: "old" });
});

test("a rollback that fails keeps the original and says where", async () => {
  let renames = 0;
  await intercepting((name, _, proceed) =>
    name === "rename" && ++renames > 1 ? Promise.reject(failure("EIO")) : proceed(),
  );
  const { error } = await createEditor({ root: project() }).apply([edit("plain"), edit("mover")]);
  expect(error.changedPaths).toEqual(["plain"]);
  expect(fs.readFileSync(/original is at (.*)\./.exec(error.message)[1], "utf8")).toBe("old");
});

test("a move that changes only case is one rename, where the disk ignores case", async () => {
  const root = folderWith({ "notes.txt": "old" });
  for (const name of ["lstat", "stat", "realpath"]) {
    const real = promises[name];
    vi.spyOn(promises, name).mockImplementation((path, options) =>
      real(path.replace("NOTES", "notes"), options),
    );
  }
  const result = await createEditor({ root }).apply([
    edit("notes.txt"),
    { kind: "move", path: "notes.txt", to: "NOTES.txt" },
  ]);
  expect(result.files).toMatchObject([{ action: "moved", from: "notes.txt", path: "NOTES.txt" }]);
  expect(contentsOf(root)).toEqual({ "NOTES.txt": "newer" });
});
