import fs from "node:fs";
import { createEditor, createNodeFileSystem } from "spanedit";
import { describe, expect, onTestFinished, test } from "vitest";
import { contentsOf, folderWith } from "../../../test/support/folder.ts";
import { create, edit, move, remove } from "./batches.ts";

const IMAGE = "89504e470d0a1a0a0000ff";
const streaming = createNodeFileSystem({ maxHeldBytes: 4 });
const modeOf = (file) => fs.statSync(file).mode & 0o777;

describe("a file that is no text", () => {
  test.each([
    ["an image", IMAGE],
    ["text in an unnamed encoding", "636166e9"],
  ])("can be moved and deleted, by a plan too, and both can be undone: %s", async (_, hex) => {
    const root = folderWith({ a: Buffer.from(hex, "hex") });
    const editor = createEditor({ root });
    const moved = await editor.commit((await editor.plan([move("a", "d/b")])).plan);
    expect(contentsOf(root, "hex")).toEqual({ "d/b": hex });
    const deleted = await editor.edit(remove("d/b"));
    await editor.apply(JSON.parse(JSON.stringify([...deleted.undo, ...moved.undo])));
    expect(contentsOf(root, "hex")).toEqual({ a: hex, d: null });
  });

  test("need not be read first, is not shown, and still cannot be edited", async () => {
    const root = folderWith({ a: Buffer.from(IMAGE, "hex") });
    const heard = [];
    const editor = createEditor({
      root,
      requireRead: true,
      listeners: [{ onCommit: (event) => heard.push(event) }],
    });
    for (const changes of [
      [move("a", "b"), edit("b")],
      [{ ...create("a"), overwrite: true }],
      [{ ...remove("a"), ifText: "" }],
    ]) {
      expect((await editor.apply(changes)).error.code).toBe("UNSUPPORTED_ENCODING");
    }
    expect((await editor.edit(remove("a"))).files[0].diff).toMatch(/null\n\\ The file is binary/);
    expect(heard[0].files[0].before).toBeUndefined();
  });

  test("can be too large to hold, but its deletion then says that it has no undo", async () => {
    const root = folderWith({ a: Buffer.from(IMAGE, "hex"), b: "old" });
    const editor = createEditor({ root, fs: streaming });
    await editor.apply((await editor.edit(move("a", "c"))).undo);
    expect(contentsOf(root, "hex").a).toBe(IMAGE);
    const warnings = [
      { code: "NO_UNDO", message: expect.stringMatching(/no undo.* a: it is too large/) },
    ];
    const { plan } = await editor.plan([remove("a"), edit("b")]);
    expect(plan.files[0].warnings).toEqual(warnings);
    expect(await editor.commit(plan)).toMatchObject({
      ok: true,
      undo: [],
      files: [{ warnings }, {}],
    });
    expect(contentsOf(root)).toEqual({ b: "newer" });
  });
});

describe("an undo can be applied", () => {
  test.each([
    ["a creation that is too large to hold", [create("big", "long text")]],
    ["a creation through a dangling link", [create("dangling")]],
    ["a move to a dangling link", [move("a", "dangling")]],
    ["an edit through a link, and a move of its target", [edit("link"), move("a", "b")]],
    ["an edit through a link, and a deletion of its target", [edit("link"), remove("a")]],
    ["a name that was a folder on the way", [move("a", "d/x"), move("d/x", "b"), create("d")]],
  ])("after %s", async (_, changes) => {
    const root = folderWith({ a: "old" });
    fs.symlinkSync("a", `${root}/link`);
    fs.symlinkSync("~target", `${root}/dangling`);
    const editor = createEditor({ root, fs: streaming });
    const { undo } = await editor.commit((await editor.plan(changes)).plan);
    expect((await editor.apply(undo)).error).toBeUndefined();
    expect(fs.readdirSync(root)).toEqual(["a", "dangling", "link"]);
    expect(fs.readFileSync(`${root}/link`, "utf8")).toBe("old");
  });

  test("or is not given, as for a file that is created read-only", async () => {
    const result = await createEditor({ root: folderWith() }).edit({ ...create("a"), mode: 0o444 });
    expect(result).toMatchObject({ undo: [], files: [{ warnings: [{ code: "NO_UNDO" }] }] });
  });
});

test("a new executable respects the umask, by a plan too, while an undo restores the very mode", async () => {
  const root = folderWith({ old: "" });
  fs.chmodSync(`${root}/old`, 0o775);
  const umask = process.umask(0o027);
  onTestFinished(() => process.umask(umask));
  const editor = createEditor({ root });
  await editor.edit({ ...create("direct"), mode: 0o755 });
  await editor.commit((await editor.plan([{ ...create("planned"), mode: 0o755 }])).plan);
  await editor.apply((await editor.edit(remove("old"))).undo);
  expect(["direct", "planned", "old"].map((name) => modeOf(`${root}/${name}`))).toEqual([
    0o750, 0o750, 0o775,
  ]);
});
