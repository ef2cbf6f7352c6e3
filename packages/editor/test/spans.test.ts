import fs from "node:fs";
import {
  createEditor,
  createMemoryFileSystem,
  createNodeFileSystem,
  parseJsonChanges,
} from "spanedit";
import { describe, expect, test } from "vitest";
import { contentsOf, folderWith } from "../../../test/support/folder.ts";
import { SYSTEMS } from "./systems.ts";

const F = "// Adds.\nfunction f() {\n  return 1;\n}\n";
const G = "function g() {\n  return 2;\n}\n";
const FILES = { "a.ts": F + G, "b.ts": "one();\r\ntwo();\r\n" };
const MOVE = { path: "a.ts", oldText: "function f", block: true };
const TO_B = { path: "b.ts", before: "two()" };

describe.each(["node", "memory"])("on %s", (system) => {
  function setUp(files = FILES, options = {}) {
    const { root, fs, contents, put } = SYSTEMS[system](files);
    return { editor: createEditor({ root, fs, ...options }), contents, put };
  }

  test("lines move to another file in its line ending, and an undo brings them back", async () => {
    const { editor, contents } = setUp();
    const result = await editor.edit({ ...MOVE, moveTo: TO_B });
    expect(contents()).toEqual({
      "a.ts": G,
      "b.ts": `one();\r\n${F.replaceAll("\n", "\r\n")}two();\r\n`,
    });
    expect(result.files.map(({ path, edits }) => [path, edits[0].line, edits[0].taken])).toEqual([
      ["a.ts", 1, { firstLine: 1, lastLine: 4, firstText: "// Adds.", lastText: "}" }],
      ["b.ts", 2, undefined],
    ]);
    await editor.apply(result.undo);
    expect(contents()).toEqual(FILES);
  });

  test("with no place named they start a new file, or go to the end of one", async () => {
    const { editor, contents } = setUp();
    await editor.edit({ ...MOVE, copyTo: { path: "new/c.ts" } });
    await editor.edit({ ...MOVE, moveTo: { path: "b.ts" } });
    const appended = FILES["b.ts"] + F.replaceAll("\n", "\r\n");
    expect(contents()).toEqual({ "a.ts": G, "b.ts": appended, "new/c.ts": F });
  });

  test("a target that is the source by another spelling is one file", async () => {
    const { editor, contents } = setUp();
    await editor.edit({ ...MOVE, moveTo: { path: "./a.ts", after: "function g" } });
    expect(contents()["a.ts"]).toBe(G + F);
  });

  test.each([
    [
      { path: "b.ts", before: "three" },
      { code: "NOT_FOUND", field: "moveTo.before" },
    ],
    [{ path: "c.ts", before: "two" }, { code: "FILE_NOT_FOUND" }],
    [{ ...TO_B, ifVersion: "0" }, { code: "STALE_CONTENT" }],
  ])("a refusal for the target %j names it, and nothing moves", async (moveTo, error) => {
    const { editor, contents } = setUp();
    expect((await editor.edit({ ...MOVE, moveTo })).error).toMatchObject({
      ...error,
      path: moveTo.path,
    });
    expect(contents()).toEqual(FILES);
  });

  test("a target outside the root is refused", async () => {
    const { error } = await setUp().editor.edit({ ...MOVE, copyTo: { path: "../out.ts" } });
    expect(error.code).toBe("OUTSIDE_ROOT");
  });

  test.each(["a.ts", "b.ts"])(
    "a move is stale if %s has changed, read or planned",
    async (path) => {
      const { editor, put } = setUp();
      const change = { ...MOVE, moveTo: TO_B };
      await editor.read(path);
      const { plan } = await editor.plan([change]);
      put({ [path]: `${FILES[path]}more();\n` });
      expect((await editor.edit(change)).error).toMatchObject({ code: "STALE_CONTENT", path });
      expect((await editor.commit(plan)).error).toMatchObject({ code: "STALE_CONTENT", path });
    },
  );

  test("in a changed file an insertion is matched anew, but a span never takes unseen lines", async () => {
    const { editor, put } = setUp(FILES, { onStale: "rematch" });
    await editor.read("a.ts");
    put({ "a.ts": FILES["a.ts"].replace("return 1", "unseen();\n  return 1") });
    expect((await editor.edit({ ...MOVE, newText: "" })).error.code).toBe("STALE_CONTENT");
    const { files } = await editor.edit({
      path: "a.ts",
      insertAfter: "return 2",
      newText: "  // x",
    });
    expect(files[0].edits[0].warnings.map(({ code }) => code)).toEqual(["STALE_REMATCHED"]);
  });

  test("a saved plan of a move commits", async () => {
    const { editor, contents } = setUp();
    const { plan } = await editor.plan([{ ...MOVE, moveTo: TO_B }]);
    const { files } = await editor.commit(JSON.parse(JSON.stringify(plan)));
    expect(files[0].edits[0].taken.lastLine).toBe(4);
    expect(contents()["a.ts"]).toBe(G);
  });

  test("a refusal names every faulty edit, and none that only follows from another", async () => {
    const { editor, contents } = setUp();
    const { error } = await editor.apply([
      { path: "a.ts", oldText: "return", newText: "yield" },
      { path: "a.ts", oldText: "yield", newText: "throw" },
      { path: "b.ts", oldText: "one", newText: "1" },
      { path: "c.ts", oldText: "a", newText: "b" },
      { path: "c.ts", oldText: "c", newText: "d" },
      { path: "b.ts", oldText: "six", newText: "6" },
    ]);
    expect([error, ...error.others].map(({ index, code }) => [index, code])).toEqual([
      [0, "MULTIPLE_MATCHES"],
      [3, "FILE_NOT_FOUND"],
      [5, "NOT_FOUND"],
    ]);
    expect(contents()).toEqual(FILES);
  });

  describe("paths", () => {
    const rename = { oldText: "old", newText: "neu", wholeWord: true, replaceAll: true };
    const TREE = {
      ".gitignore": "dist/\n*.gen.ts\n",
      ".hidden.ts": "old\n",
      "app/(shop)/[id]/page.ts": "old\n",
      "app/(shop)/i/page.txt": "old\n",
      "dist/a.ts": "old\n",
      "src/.gitignore": "!kept.gen.ts\n/local.ts\n",
      "src/a.gen.ts": "old\n",
      "src/a.ts": "old old\n",
      "src/deep/local.ts": "old\n",
      "src/image.ts": "old\0",
      "src/kept.gen.ts": "old\n",
      "src/local.ts": "old\n",
      "src/none.ts": "bold\n",
    };
    const IN_SRC = ["src/a.ts", "src/deep/local.ts", "src/kept.gen.ts"];

    test.each([
      [["**/*.ts"], [".hidden.ts", "app/(shop)/[id]/page.ts", ...IN_SRC]],
      ["src", IN_SRC],
      [
        ["**/*.ts", "!**/deep/", "!app", "!.*"],
        ["src/a.ts", "src/kept.gen.ts"],
      ],
      ["*/*/[id]/page.ts", ["app/(shop)/[id]/page.ts"]],
      ["./src/*.{ts,js}", ["src/a.ts", "src/kept.gen.ts"]],
      [
        ["src/**", "src/a.ts", "!**/deep/**"],
        ["src/a.ts", "src/kept.gen.ts"],
      ],
      ["app/(shop)/[id]/*", ["app/(shop)/[id]/page.ts"]],
    ])("%j changes %j", async (paths, changed) => {
      const { editor, contents } = setUp(TREE);
      const { files } = await editor.edit({ paths, ...rename });
      expect(files.map(({ path, edits }) => [path, edits[0].count])).toEqual(
        changed.map((path) => [path, path === "src/a.ts" ? 2 : 1]),
      );
      const renamed = changed.map((path) => [path, TREE[path].replaceAll("old", "neu")]);
      expect(contents()).toEqual({ ...TREE, ...Object.fromEntries(renamed) });
    });

    test.each([
      [{ paths: "src/none.ts" }, { code: "NOT_FOUND" }],
      [{ paths: "src", oldText: "absent" }, { code: "NOT_FOUND" }],
      [{ paths: ["src/a.ts", "src/typo.ts"] }, { code: "FILE_NOT_FOUND" }],
      [{ paths: "dist/*" }, { code: "FILE_NOT_FOUND" }],
      [{ paths: "../*" }, { code: "OUTSIDE_ROOT" }],
      [
        { paths: "src", replaceAll: false },
        { code: "MULTIPLE_MATCHES", path: "src/a.ts" },
      ],
      [{ paths: "src", replaceAll: false, through: "end" }, { code: "MULTIPLE_MATCHES" }],
      [{ paths: "src/deep", replaceAll: false, through: "end" }, { field: "through" }],
      [{ paths: [] }, { field: "paths" }],
      [{ paths: "src", path: "src/a.ts" }, { field: "path" }],
      [{ paths: "src", line: 1 }, { field: "line" }],
    ])("%j is refused with %j", async (fields, error) => {
      const { editor, contents } = setUp(TREE);
      expect((await editor.edit({ ...rename, ...fields })).error).toMatchObject({
        ...error,
        index: 0,
      });
      expect(contents()).toEqual(TREE);
    });

    test("it sees what the batch's earlier changes wrote", async () => {
      const { editor, contents } = setUp({ "a.ts": "x\n" });
      await editor.apply([
        { kind: "create", path: "b.ts", text: "old\n" },
        { paths: "a*", oldText: "x", newText: "old" },
        { paths: "*.ts", ...rename },
      ]);
      expect(contents()).toEqual({ "a.ts": "neu\n", "b.ts": "neu\n" });
    });
  });
});

test("paths follows no link, edits a file with two names once, and stays out of .git", async () => {
  const outside = folderWith({ "x.ts": "a\n" });
  const root = folderWith({
    "a.ts": "a\n",
    ".git/config": "a\n",
    ".git/info/exclude": "mine*",
    mine: "a",
  });
  fs.symlinkSync(outside, `${root}/folder`);
  fs.symlinkSync(`${outside}/x.ts`, `${root}/link.ts`);
  fs.linkSync(`${root}/a.ts`, `${root}/twin.ts`);
  const edit = { paths: "**", oldText: "a", newText: "aa", replaceAll: true };
  const { files } = await createEditor({ root }).edit(edit);
  expect(files.map(({ path }) => path)).toEqual(["a.ts"]);
  expect(fs.readFileSync(`${root}/twin.ts`, "utf8")).toBe("aa\n");
  expect(contentsOf(outside)).toEqual({ "x.ts": "a\n" });
});

test("paths never passes over a match in a file that it cannot decode", async () => {
  const root = folderWith({ a: "old\n", b: Buffer.from("caf\xe9\n", "latin1") });
  const edit = { paths: "*", oldText: "old", newText: "neu" };
  expect((await createEditor({ root }).edit(edit, { dryRun: true })).ok).toBe(true);
  fs.appendFileSync(`${root}/b`, "old\n");
  expect((await createEditor({ root }).edit(edit)).error).toMatchObject({
    code: "UNSUPPORTED_ENCODING",
    path: "b",
  });
});

test("a move between encodings keeps each file's own, and a copy may come from a read-only file", async () => {
  const root = folderWith({ a: "é\nb\n", wide: Buffer.from("\ufeffx\n", "utf16le") });
  fs.chmodSync(`${root}/a`, 0o444);
  await createEditor({ root }).edit({
    path: "a",
    oldText: "é",
    copyTo: { path: "wide", before: "x" },
  });
  expect(fs.readFileSync(`${root}/wide`, "utf16le")).toBe("\ufeffé\nx\n");
});

test("JSON changes have every field", async () => {
  const memory = createMemoryFileSystem({ "/a.ts": F + G, "/b.ts": "one();\ntwo();\n" });
  const { changes } = parseJsonChanges(
    JSON.stringify([
      {
        path: "a.ts",
        edits: [
          { old_text: "function f", block: true, move_to: TO_B },
          { path: "b.ts", insertAfter: "two", line: "6", newText: "three();" },
        ],
      },
      { paths: ["*.ts"], oldText: "return", newText: "yield", wholeWord: true },
    ]),
  );
  await createEditor({ root: "/", fs: memory }).apply(changes);
  expect(Object.fromEntries(memory.files)).toEqual({
    "/a.ts": G.replace("return", "yield"),
    "/b.ts": `one();\n${F.replace("return", "yield")}two();\nthree();\n`,
  });
});

describe.each(["node", "memory"])("on %s, fitted and whole-file edits", (system) => {
  const [A, B, C] = ["a", "b", "c"].map((name) => `def ${name}():\n    pass\n`);

  async function outcomeOf(files, changes) {
    const { root, fs, contents } = SYSTEMS[system](files);
    const editor = createEditor({ root, fs });
    const result = await editor.apply(changes);
    const after = contents();
    if (result.ok) await editor.apply(result.undo);
    expect(contents()).toEqual(files);
    return result.error ?? after;
  }

  test("all functions go to one new file, with the room that they had", async () => {
    const moves = ["def a", "def b"].map((oldText) => ({
      path: "a.py",
      oldText,
      block: true,
      moveTo: { path: "b.py" },
    }));
    const text = `${A}\n\n${B}`;
    expect(await outcomeOf({ "a.py": text }, moves)).toEqual({ "a.py": "", "b.py": text });
  });

  test("a block takes its new file's unit of indentation", async () => {
    const files = { "a.js": F, "b.js": "function g() {\n\th();\n}\n" };
    const change = { ...MOVE, path: "a.js", copyTo: { path: "b.js", within: "function g" } };
    expect((await outcomeOf(files, [change]))["b.js"]).toBe(
      "function g() {\n\th();\n\t// Adds.\n\tfunction f() {\n\t\treturn 1;\n\t}\n}\n",
    );
  });

  test("append goes to the end of each file of paths", async () => {
    const files = { "a.py": `${A}\n\n${B}`, "b.py": "" };
    expect(await outcomeOf(files, [{ paths: "*.py", append: true, newText: C }])).toEqual({
      "a.py": `${A}\n\n${B}\n\n${C}`,
      "b.py": C,
    });
  });

  test("a file is renamed and one is deleted with the edits, all or nothing", async () => {
    const files = { "a.py": A, "b.py": B };
    const { changes } = parseJsonChanges(
      JSON.stringify([
        { path: "a.py", renameTo: "lib/a.py" },
        { path: "b.py", edits: [{ deleteFile: true }] },
        { path: "lib/a.py", oldText: "pass", wrap: { before: "if x:" } },
      ]),
    );
    expect(await outcomeOf(files, changes)).toEqual({
      "lib/a.py": "def a():\n    if x:\n        pass\n",
    });
    const failing = [...changes, { path: "lib/a.py", oldText: "gone", newText: "" }];
    expect(await outcomeOf(files, failing)).toMatchObject({ code: "NOT_FOUND", index: 3 });
  });

  test.each([
    [
      { renameTo: "b.py", oldText: "pass", newText: "go()" },
      "renameTo cannot be used with oldText",
    ],
    [{ deleteFile: true, renameTo: "b.py" }, "renameTo cannot be used with deleteFile"],
    [{ deleteFile: true, oldText: "pass", newText: "" }, "deleteFile cannot be used with oldText"],
    [{ renameTo: "../b.py" }, "root"],
  ])("%j is refused", async (edit, reason) => {
    const error = await outcomeOf({ "a.py": A }, [{ path: "a.py", ...edit }]);
    expect(error.message).toContain(reason);
  });
});

test("a streamed file is appended to, and takes a moved block", async () => {
  const root = folderWith({ "a.ts": `${F}\n${G}`, "b.ts": `${G}\n`.repeat(3) + G });
  const editor = createEditor({ root, fs: createNodeFileSystem({ maxHeldBytes: 0 }) });
  const result = await editor.apply([
    { ...MOVE, moveTo: { path: "b.ts" } },
    { path: "a.ts", append: true, newText: "end();" },
  ]);
  expect(result.error).toBeUndefined();
  expect(contentsOf(root)).toEqual({ "a.ts": `${G}end();\n`, "b.ts": `${G}\n`.repeat(4) + F });
});
