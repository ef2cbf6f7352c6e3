import fs from "node:fs";
import { createEditor, createNodeFileSystem } from "spanedit";
import { describe, expect, test } from "vitest";
import { contentsOf, folderWith } from "../../../test/support/folder.ts";
import { recoverTree } from "../src/internal.ts";
import { BATCHES, create, edit, move, projectWith, remove } from "./batches.ts";
import { crashedBeforeCommit, crashesDuring } from "./crashes.ts";

/** Each gives a file system that is `disk`, but for `methods`. */
const WRAPPINGS = {
  assignment: (disk, methods) => Object.assign(disk, methods),
  inheritance: (disk, methods) => Object.assign(Object.create(disk), methods),
  "a proxy": (disk, methods) => new Proxy(disk, { get: (_, key) => methods[key] ?? disk[key] }),
  spreading: (disk, methods) => ({ ...disk, ...methods }),
  delegation: ({ readText, writeText, remove }, methods) => ({
    readText: (...args) => readText(...args),
    writeText: (...args) => writeText(...args),
    remove: (...args) => remove(...args),
    ...methods,
  }),
};

/** The disk behind a writeText that calls `before` first. */
function watched(before = () => undefined, wrap = WRAPPINGS.spreading) {
  const disk = createNodeFileSystem();
  const { writeText } = disk;
  return wrap(disk, {
    async writeText(...args) {
      await before(...args);
      return writeText(...args);
    },
  });
}

describe.each(Object.entries(WRAPPINGS))("a file system wrapped by %s", (_, wrap) => {
  test("is obeyed", async () => {
    const root = folderWith({ a: "old", secret: "old" });
    const forbid = (path) => path.endsWith("secret") && Promise.reject(new Error("not allowed"));
    const { error } = await createEditor({ root, fs: watched(forbid, wrap) }).apply([
      edit("a"),
      edit("secret"),
    ]);
    expect(error).toMatchObject({
      code: "IO_ERROR",
      path: "secret",
      message: expect.stringContaining("not allowed"),
    });
    expect(contentsOf(root)).toEqual({ a: "old", secret: "old" });
  });

  test("keeps the lock", async () => {
    const root = folderWith({ a: "old" });
    const rivals = [];
    const compete = async () => {
      rivals.push(
        await createEditor({ root }).edit(remove("a"), { signal: AbortSignal.timeout(30) }),
      );
    };
    await createEditor({ root, fs: watched(compete, wrap) }).edit(edit("a"));
    expect(rivals[0].error.code).toBe("ABORTED");
    expect(contentsOf(root)).toEqual({ a: "newer" });
  });

  test("takes back an interrupted batch before it reads", async () => {
    const root = await crashedBeforeCommit(BATCHES["a swap"]);
    expect(await createEditor({ root, fs: watched(undefined, wrap) }).read("a")).toMatchObject({
      text: "old a",
      warnings: [{ code: "INTERRUPTED_BATCH" }],
    });
  });
});

test.each(["readText", "writeText", "remove", "list", "realPath"])(
  "%s is obeyed when it is replaced after the editor was made",
  async (method) => {
    const root = folderWith({ a: "old" });
    const disk = createNodeFileSystem();
    const editor = createEditor({ root, fs: disk });
    disk[method] = () => Promise.reject(new Error("replaced"));
    const { error } = await (method === "list" ? editor.list(".") : editor.edit(move("a", "b")));
    expect(error.message).toMatch(/replaced/);
    expect(contentsOf(root).a).toBe("old");
  },
);

test.each(["a swap", "edits and a deletion", "new folders"])(
  "%s through a wrapper is all or nothing wherever it stops",
  async (name) => {
    const { before, changes, after } = BATCHES[name];
    const root = projectWith(before);
    const crashes = await crashesDuring(root, () =>
      createEditor({ root, fs: watched() }).apply(changes),
    );
    expect(contentsOf(root)).toEqual(after);
    for (const crashed of crashes) {
      await recoverTree(crashed);
      expect([before, after]).toContainEqual(contentsOf(crashed));
    }
  },
);

test("a wrapper that writes in place still has its batch taken back", async () => {
  const inPlace = {
    ...createNodeFileSystem(),
    writeText: (path, text) => fs.writeFileSync(path, text),
  };
  const root = await crashedBeforeCommit(BATCHES["a swap"], { fs: inPlace });
  await recoverTree(root);
  expect(contentsOf(root)).toEqual(BATCHES["a swap"].before);
});

describe("through a wrapper, a file keeps its bytes and its mode", () => {
  const files = {
    image: Buffer.from("89504e4700ff", "hex"),
    wide: Buffer.from("\ufeffold", "utf16le"),
  };
  const swap = [move("image", "t"), move("wide", "image"), move("t", "wide")];
  const stateOf = (root, name) => [
    contentsOf(root, "hex")[name],
    fs.statSync(`${root}/${name}`).mode & 0o777,
  ];
  const setUp = () => {
    const root = folderWith(files);
    fs.chmodSync(`${root}/wide`, 0o750);
    return { root, image: stateOf(root, "image"), wide: stateOf(root, "wide") };
  };

  test("when it is moved", async () => {
    const { root, image, wide } = setUp();
    await createEditor({ root, fs: watched() }).apply([...swap, { ...create("new"), mode: 0o700 }]);
    expect([stateOf(root, "image"), stateOf(root, "wide")]).toEqual([wide, image]);
    expect(stateOf(root, "new")[1]).toBe(0o700);
  });

  test("when the move is rolled back", async () => {
    const { root, image, wide } = setUp();
    const failLast = (path) => path.endsWith("new") && Promise.reject(new Error("no"));
    await createEditor({ root, fs: watched(failLast) }).apply([...swap, create("new")]);
    expect([stateOf(root, "image"), stateOf(root, "wide")]).toEqual([image, wide]);
  });
});

test("a wrapper may write other files as well, in a new folder too", async () => {
  const root = folderWith();
  const disk = createNodeFileSystem();
  const keepCopy = (path, text) => disk.writeText(`${path}.bak`, text);
  await createEditor({ root, fs: watched(keepCopy) }).edit(create("new/a"));
  expect(contentsOf(root)).toEqual({ "new/a": "created", "new/a.bak": "created" });
});

test("a wrapper may keep its files off the disk", async () => {
  const root = folderWith({ a: "old" });
  const buffers = new Map();
  const disk = createNodeFileSystem();
  const overlay = {
    ...disk,
    readText: (path, options) => buffers.get(path) ?? disk.readText(path, options),
    writeText: (path, text) => buffers.set(path, text),
  };
  await createEditor({ root, fs: overlay }).apply([edit("a"), create("new/b")]);
  expect([...buffers.values()]).toEqual(["newer", "created"]);
  expect(contentsOf(root)).toEqual({ a: "old" });
});

test("the disk's own writeText keeps an encoding, and spares what is read-only or no text", async () => {
  const root = folderWith({
    wide: Buffer.from("\ufeffa", "utf16le"),
    locked: "a",
    image: Buffer.from([255]),
  });
  fs.chmodSync(`${root}/locked`, 0o444);
  const disk = createNodeFileSystem();
  await disk.writeText(`${root}/wide`, "\ufeffb");
  await expect(disk.writeText(`${root}/locked`, "b")).rejects.toMatchObject({ code: "EACCES" });
  await expect(disk.writeText(`${root}/image`, "b")).rejects.toThrow(/not valid UTF-8/);
  expect(contentsOf(root, "hex")).toEqual({ wide: "fffe6200", locked: "61", image: "ff" });
});

test.each([
  { kind: "move", path: "a", to: "b" },
  { kind: "delete", path: "a" },
  { path: "a", oldText: "old", newText: "new" },
])(
  "a wrapper that reads from a buffer of its own leaves the disk as it was: %j",
  async (change) => {
    const root = folderWith({ a: "old" });
    const disk = createNodeFileSystem();
    const readText = (path, options) =>
      path === `${root}/a` ? "old" : disk.readText(path, options);
    const { error } = await createEditor({ root, fs: { ...disk, readText } }).edit(change);
    expect([error.code, contentsOf(root)]).toEqual(["IO_ERROR", { a: "old" }]);
  },
);
