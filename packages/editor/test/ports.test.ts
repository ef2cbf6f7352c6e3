import disk from "node:fs";
import { createEditor, createMemoryFileSystem } from "spanedit";
import { describe, expect, test } from "vitest";
import { contentsOf, folderWith } from "../../../test/support/folder.ts";

const move = (path, to) => ({ kind: "move", path, to });
const create = (path, text = "created") => ({ kind: "create", path, text });
const remove = (path) => ({ kind: "delete", path });

/** An editor over memory, with the methods that `replace` gives in place of its own. */
function setUp(files, replace = () => ({}), root = "/") {
  const memory = createMemoryFileSystem(files);
  const contents = () =>
    Object.fromEntries([...memory.files].map(([path, text]) => [path.slice(1), text]));
  return { editor: createEditor({ root, fs: { ...memory, ...replace(memory) } }), contents };
}

describe("over a file system that misbehaves", () => {
  const changes = ["a", "b", "c"].map((path) => ({ path, oldText: "old", newText: "new" }));

  function failing(shouldFail) {
    const memory = createMemoryFileSystem({ a: "old", b: "old", c: "old" });
    const calls = [];
    const readText = (path) => calls.push(`read ${path}`) && memory.readText(path);
    const writeText = async (path, text) => {
      calls.push(`write ${path}`);
      await memory.writeText(path, shouldFail(path, text) ? "torn" : text);
      if (memory.files.get(path) === "torn") throw new Error("disk on fire");
    };
    return {
      editor: createEditor({ root: "/", fs: { readText, writeText } }),
      texts: () => [...memory.files.values()],
      calls,
    };
  }

  test("a file is read once, checked once, written once and read back", async () => {
    const { editor, calls } = failing(() => false);
    await editor.apply([changes[0], { path: "./a", oldText: "new", newText: "newer" }]);
    expect(calls).toEqual(["read /a", "read /a", "write /a", "read /a"]);
  });

  test.each(["a", "b", "c"])("a torn write of %s is rolled back", async (name) => {
    const { editor, texts } = failing((path, text) => path === `/${name}` && text === "new");
    expect((await editor.apply(changes)).error).toMatchObject({ code: "IO_ERROR", path: name });
    expect(texts()).toEqual(["old", "old", "old"]);
  });

  test("a rollback that fails says which files stand changed", async () => {
    const { editor } = failing(
      (path, text) => (path === "/c" && text === "new") || (path === "/a" && text === "old"),
    );
    expect((await editor.apply(changes)).error).toMatchObject({
      code: "IO_ERROR",
      changedPaths: ["a"],
    });
  });

  test("a signal after the first write lets the batch finish", async () => {
    const controller = new AbortController();
    const { editor, texts } = failing(() => controller.abort());
    expect((await editor.apply(changes, { signal: controller.signal })).ok).toBe(true);
    expect(texts()).toEqual(["new", "new", "new"]);
  });

  test.each([
    ["C:\\work", "src\\a.ts", "C:/work/src/a.ts"],
    ["C:\\work", "D:\\a.ts", undefined],
    ["/work", "/work-old/a.ts", undefined],
    [".", "src/a.ts", "src/a.ts"],
    [".", "../a.ts", undefined],
  ])("under the root %s, %s is %s", async (root, path, asked) => {
    const result = await createEditor({
      root,
      fs: { readText: (given) => given, writeText() {} },
    }).read(path);
    expect(result.text ?? result.error.code).toBe(asked ?? "OUTSIDE_ROOT");
  });
});

describe("a port that does not store what it is given", () => {
  const before = { a: "old", b: "one two old\n" };
  const changes = ["a", "b"].map((path) => ({ path, oldText: "old", newText: "new" }));
  const storing = (alter) => (memory) => ({
    writeText: (path, text) => memory.writeText(path, text.endsWith("new\n") ? alter(text) : text),
  });

  test.each([
    ["cuts it short", (text) => text.slice(0, 5)],
    ["drops its last line break", (text) => text.trimEnd()],
    ["writes nothing", () => before.b],
  ])("is noticed if it %s", async (_, alter) => {
    const { editor, contents } = setUp(before, storing(alter));
    expect((await editor.apply(changes)).error).toMatchObject({
      code: "IO_ERROR",
      path: "b",
      index: 1,
      message: expect.stringMatching(/read back differently\.$/),
    });
    expect(contents()).toEqual(before);
  });

  test("is not rolled back over a text that may be somebody's save", async () => {
    const { editor, contents } = setUp(
      before,
      storing(() => "theirs\n"),
    );
    expect((await editor.apply(changes)).error).toMatchObject({
      code: "IO_ERROR",
      changedPaths: ["b"],
      message: expect.stringContaining("left as it is"),
    });
    expect(contents()).toEqual({ a: "old", b: "theirs\n" });
  });

  test.each([["one two new;\n"], ["onetwo new\n"]])(
    "may format it as %j, but the result then has no undo",
    async (formatted) => {
      const { editor, contents } = setUp(
        before,
        storing(() => formatted),
      );
      const { undo, files } = await editor.apply([remove("a"), changes[1], create("c")]);
      expect(undo).toEqual([]);
      expect(files.map(({ warnings }) => warnings?.[0].code)).toEqual([
        undefined,
        "NO_UNDO",
        undefined,
      ]);
      expect(contents()).toEqual({ b: formatted, c: "created" });
    },
  );

  test.each([["writeText"], ["remove"]])(
    "loses no moved file if its %s does nothing",
    async (method) => {
      const { editor, contents } = setUp({ a: "only" }, () => ({ [method]() {} }));
      expect((await editor.edit(move("a", "b"))).error.code).toBe("IO_ERROR");
      expect(contents().a).toBe("only");
    },
  );

  test("is noticed in a rollback too", async () => {
    const { editor } = setUp(before, (memory) => ({
      writeText: (path, text) => memory.writeText(path, text.slice(0, 5)),
    }));
    expect((await editor.apply(changes)).error.changedPaths).toEqual(["b"]);
  });
});

test("a moved file is at its new name before its old one is reused", async () => {
  const writes = [];
  const { editor } = setUp({ a: "a", b: "b" }, (memory) => ({
    writeText: (path, text) => writes.push(path) && memory.writeText(path, text),
  }));
  await editor.apply([
    { path: "a", oldText: "a", newText: "A" },
    move("b", "c"),
    move("a", "b"),
    create("a"),
  ]);
  expect(writes).toEqual(["/c", "/b", "/a"]);
});

describe.each([
  ["lists folders", (memory) => memory.list],
  ["cannot list", () => undefined],
])("a port that ignores case and %s", (_, listOf) => {
  const ignoringCase = (memory) => {
    const folding = (method) => (path, text) => memory[method](path.toLowerCase(), text);
    return {
      readText: folding("readText"),
      writeText: folding("writeText"),
      remove: folding("remove"),
      list: listOf(memory),
    };
  };
  const edit = (path, oldText) => ({ path, oldText, newText: "" });

  test.each([
    [[move("d/a", "d/A")]],
    [[remove("d/A"), move("d/a", "d/A")]],
    [[remove("D/a"), move("d/a", "D/a")]],
    [[edit("d/a", "on"), edit("d/A", "ly")]],
    [[create("x", "one"), create("X", "longer")]],
    [[move("d/a", "x"), create("X", "longer")]],
  ])("refuses %j, and loses nothing", async (changes) => {
    const { editor, contents } = setUp({ "d/a": "only" }, ignoringCase);
    expect((await editor.apply(changes)).error.message).toMatch(/be one file/);
    expect(contents()).toEqual({ "d/a": "only" });
  });

  test("runs two spellings' calls in turn", async () => {
    const { editor, contents } = setUp({ a: "1 2" }, ignoringCase);
    await Promise.all([editor.edit(edit("a", "1")), editor.edit(edit("A", "2"))]);
    expect(contents()).toEqual({ a: " " });
  });
});

test("a port that heeds case keeps two such files apart, even if they are alike", async () => {
  const { editor, contents } = setUp({ a: "same", A: "same", "d/x": "same", "D/x": "same" });
  await editor.apply([remove("A"), move("a", "A"), remove("d/x"), move("D/x", "d/x")]);
  expect(contents()).toEqual({ A: "same", "d/x": "same" });
});

test("two file systems over one store share its locks", async () => {
  const memory = createMemoryFileSystem({ a: "1 2" });
  const edits = ["1", "2"].map((oldText) =>
    createEditor({
      root: "/",
      fs: { readText: memory.readText, writeText: memory.writeText },
    }).edit({ path: "a", oldText, newText: "" }),
  );
  await Promise.all(edits);
  expect(memory.files).toEqual(new Map([["/a", " "]]));
});

test("a memory file system knows its folders after its map is changed", async () => {
  const memory = createMemoryFileSystem({ "d/a": "", "e/a": "" });
  memory.files.set("/d/a", "again").delete("/d/a");
  memory.files.delete("/e/absent");
  await memory.writeText("/d", "");
  await expect(memory.writeText("/e", "")).rejects.toMatchObject({ code: "EISDIR" });
  memory.files.clear();
  await memory.writeText("/e", "");
  expect(await memory.list("/")).toEqual(["e"]);
});

test("a batch cannot leave a file and a folder of one name", async () => {
  const { editor } = setUp({});
  for (const names of [
    ["d", "d/e/f"],
    ["d/e/f", "d"],
  ]) {
    expect((await editor.apply(names.map((name) => create(name)))).error).toMatchObject({
      code: "NOT_A_FILE",
      index: 1,
      path: names[1],
    });
  }
});

test("text that no change could write back has no undo", async () => {
  const { editor } = setUp({ a: "half \ud83d" });
  expect(await editor.edit(remove("a"))).toMatchObject({
    undo: [],
    files: [{ warnings: [{ code: "NO_UNDO" }] }],
  });
});

describe("under a Windows root", () => {
  const errorFor = async (change) =>
    (await setUp({ "C:/work/a": "" }, undefined, "C:\\work").editor.edit(change)).error;

  test.each([
    "NUL",
    "src\\con.ts",
    "Aux.tar.gz",
    "com1/x",
    "LPT²",
    "nul .txt",
    "a:stream",
    "what?",
    "dot.",
    "space /x",
    "tab\t",
  ])("%j is refused", async (name) => {
    expect(await errorFor(create(name))).toMatchObject({ code: "INVALID_INPUT", field: "path" });
    expect(await errorFor(move("a", name))).toMatchObject({ code: "INVALID_INPUT", field: "to" });
  });

  test.each(["console.ts", "com10", "null", ".\\d\\..\\b", "C:\\work\\b", "🐝"])(
    "%j is free",
    async (name) => {
      expect(await errorFor(create(name))).toBeUndefined();
    },
  );
});

describe("a port that reads the disk as UTF-8, and resolves no links", () => {
  const fs = {
    readText: (path) => (disk.existsSync(path) ? disk.readFileSync(path, "utf8") : undefined),
    writeText: (path, text) => disk.writeFileSync(path, text),
    remove: (path) => disk.rmSync(path),
  };

  test.each([
    ["an edit of Latin-1", "caf\xe9 old", { path: "a", oldText: "old", newText: "new" }],
    ["a move of an image", "\x89PNG\r\n\0\xff", move("a", "b")],
    ["a copy of one", "\x89PNG\r\n\0\xff", { ...create("b", ""), copyOf: "a" }],
  ])("refuses %s", async (_, bytes, change) => {
    const root = folderWith({ a: Buffer.from(bytes, "latin1") });
    const { error } = await createEditor({ root, fs }).edit(change);
    expect([error.code, contentsOf(root, "latin1")]).toEqual([
      "UNSUPPORTED_ENCODING",
      { a: bytes },
    ]);
  });

  test("lets no link lead out of the root, or to a denied file", async () => {
    const folder = folderWith({ outside: "old", "root/.env": "old" });
    disk.symlinkSync("../outside", `${folder}/root/out`);
    disk.symlinkSync(".env", `${folder}/root/settings`);
    const editor = createEditor({ root: `${folder}/root`, fs, deny: [".env"] });
    const { error } = await editor.edit({ path: "out", oldText: "old", newText: "new" });
    expect(error.code).toBe("OUTSIDE_ROOT");
    expect((await editor.read("settings")).error.code).toBe("PERMISSION_DENIED");
  });
});
