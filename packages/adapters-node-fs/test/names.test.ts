import fs from "node:fs";
import { createEditor, createNodeFileSystem } from "spanedit";
import { describe, expect, onTestFinished, test } from "vitest";
import { contentsOf, folderWith } from "../../../test/support/folder.ts";
import { create, edit, move } from "./batches.ts";

const disk = createNodeFileSystem();

describe.each([
  ["the disk", disk],
  ["a wrapper", { ...disk, list: (path) => disk.list(path) }],
])("on %s", (_, fileSystem) => {
  function setUp() {
    const top = folderWith({
      "in/x": "old top",
      "in/deep/x": "old deep",
      "in/deep/er/y": "",
      "out/er/y": "",
      "out/x": "old",
    });
    const root = `${top}/in`;
    fs.symlinkSync("deep/er", `${root}/link`);
    fs.symlinkSync("../out/er", `${root}/away`);
    fs.symlinkSync("link/../new", `${root}/dangling`);
    const read = (name) => fs.readFileSync(`${root}/${name}`, "utf8");
    return { root, read, editor: createEditor({ root, fs: fileSystem }) };
  }

  test.each([
    "link/../x",
    "./link/..//x",
    "link/../../link/../x",
    "ROOT/link/../x",
    "missing/../deep/x",
  ])("%s is the file that the system would open", async (path) => {
    const { root, read, editor } = setUp();
    await editor.edit(edit(path.replace("ROOT", root)));
    expect([read("x"), read("deep/x")]).toEqual(["old top", "newer deep"]);
  });

  test("so is a link's own target", async () => {
    const { read, editor } = setUp();
    await editor.edit(create("dangling"));
    expect(read("deep/new")).toBe("created");
  });

  test("and it is refused if that is outside the root", async () => {
    expect((await setUp().editor.edit(edit("away/../x"))).error.code).toBe("OUTSIDE_ROOT");
  });

  test.each([
    ["path", create(".spanedit-ca978112ca1b")],
    ["path", create("d/.SPANEDIT-0123456789AB/0123456789abcdef.journal")],
    ["path", create("sly/x")],
    ["to", move("a", ".spanedit-0123456789ab/a")],
  ])("a lock's name is refused as %s of %j", async (field, change) => {
    const root = folderWith({ a: "old" });
    fs.symlinkSync(".spanedit-0123456789ab", `${root}/sly`);
    const { error } = await createEditor({ root, fs: fileSystem }).edit(change);
    expect(error).toMatchObject({
      code: "INVALID_INPUT",
      field,
      message: expect.stringContaining("reserves"),
    });
    expect(fs.readdirSync(root)).toEqual(["a", "sly"]);
  });

  test("a name that only resembles a lock's, or that only Windows reserves, is free", async () => {
    const root = folderWith();
    await createEditor({ root, fs: fileSystem }).apply([
      create(".spanedit-notes.md"),
      create("aux.c"),
    ]);
    expect(Object.keys(contentsOf(root))).toEqual([".spanedit-notes.md", "aux.c"]);
  });

  test("but not on Windows", async () => {
    const platform = Object.getOwnPropertyDescriptor(process, "platform");
    onTestFinished(() => Object.defineProperty(process, "platform", platform));
    Object.defineProperty(process, "platform", { value: "win32" });
    const { error } = await createEditor({ root: folderWith(), fs: fileSystem }).edit(
      create("aux.c"),
    );
    expect(error.message).toMatch(/"aux.c", which Windows reserves/);
  });
});

test("a root with .. after a link is where the system says", async () => {
  const top = folderWith({ x: "old top", "deep/x": "old deep", "deep/er/y": "" });
  fs.symlinkSync("deep/er", `${top}/link`);
  expect((await createEditor({ root: `${top}/link/..` }).read("x")).text).toBe("old deep");
});
