import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import fc from "fast-check";
import { createEditor, createMemoryFileSystem, parseChanges } from "spanedit";
import { describe, expect, test } from "vitest";
import { contentsOf, folderWith, writeFiles } from "../../../test/support/folder.ts";

const create = (path, text = "") => ({ kind: "create", path, text, overwrite: true });

async function outcomeOf(files, changes, options) {
  const root = folderWith(files);
  const { error } = await createEditor({ root, ...options }).apply([changes].flat());
  return { error, files: contentsOf(root), root };
}

test.each([
  ["INVALID_INPUT", create("n.md</path>")],
  ["INVALID_INPUT", create("a\tb")],
  ["INVALID_INPUT", create("a\ufffd")],
  ["SIMILAR_NAME", create("web 前端/b")],
  ["SIMILAR_NAME", create("web前端/mynotes")],
  ["SIMILAR_NAME", { kind: "move", path: "é", to: "web 前端/é" }],
  ["WRONG_ENCODING", { path: "é", oldText: "x", newText: "é", encoding: "latin1" }],
  ["WRONG_ENCODING", { ...create("web前端/my notes"), encoding: "utf-16le" }],
  [undefined, { path: "web前端/my notes", oldText: "x", newText: "y", encoding: "latin1" }],
  [undefined, { kind: "move", path: "web前端/my notes", to: "web 前端/my notes" }],
])("%s for %j", async (code, change) => {
  const { error } = await outcomeOf({ "web前端/my notes": "x\n", é: "é x\n" }, change);
  expect(error?.code).toBe(code);
});

test.each(["le", "be"])("UTF-32 %s with a mark is edited as that", async (order) => {
  const bytesOf = (text) => {
    const bytes = Buffer.from(
      Uint32Array.from(`\ufeff${text}`, (one) => one.codePointAt(0)).buffer,
    );
    return order === "be" ? bytes.swap32() : bytes;
  };
  const { root } = await outcomeOf(
    { f: bytesOf("a\n") },
    { path: "f", oldText: "a", newText: "b😀" },
  );
  expect(fs.readFileSync(`${root}/f`)).toEqual(bytesOf("b😀\n"));
});

test("a read in an encoding that the file contradicts says so", async () => {
  const editor = createEditor({ root: folderWith({ f: "é" }) });
  expect((await editor.read("f", { encoding: "latin1" })).warnings).toMatchObject([
    { code: "OTHER_ENCODING" },
  ]);
});

test("a change that the formatter takes back says so", async () => {
  const format = (_path, text) => text.replaceAll("'", '"');
  const { error } = await outcomeOf(
    { f: '"a"' },
    { path: "f", oldText: '"a"', newText: "'a'" },
    { format },
  );
  expect(error).toMatchObject({ code: "NO_CHANGE", message: expect.stringContaining("formatter") });
});

test("every faulty change is named, but none that only follows from another", async () => {
  const { error } = await outcomeOf({ a: "a", b: "b" }, [
    { kind: "create", path: "a", text: "new" },
    { path: "a", oldText: "new", newText: "newer" },
    { kind: "delete", path: "c" },
    { path: "b", oldText: "z", newText: "y" },
  ]);
  expect([error, ...error.others].map(({ index }) => index)).toEqual([0, 2, 3]);
});

describe("a reply", () => {
  const block = (...search) =>
    ["<<<<<<< SEARCH", ...search, "=======", "new", ">>>>>>> REPLACE\n"].join("\n");
  const DIFF = "--- a/f\n+++ b/f\n@@ -1 +1 @@\n-port = 80\n";

  test.each([
    [`Only in b: g\n${DIFF}+x\n`, "does not show"],
    [`${DIFF}+x\nFiles a/g and b/g differ\n`, "does not show"],
    [`${DIFF}+po`, "cut off"],
    [`${DIFF}+z = `, "cut off"],
    [`diff --git a/f b/f\nindex 1..2\n${DIFF}+x`, "cut off"],
    [`${DIFF}+port = f(80`, "cut off"],
    [`创建.env\n${block()}`, "backticks"],
    [`f\n${block(":Start-Line: 1", "a")}`, "line hint"],
    [`f\n${block("", ":start_line:1", "a")}`, "line hint"],
    [`f\n${block("start_line: 1", "-------", "a")}`, "line hint"],
    [`f\n:start_line:1\n${block("a")}`, "line hint"],
    [`f\n${block("a").replace("SEARCH", "SEARCH :start_line:1")}`, "line of its own"],
  ])("%j is refused", async (reply, reason) => {
    const parsed = parseChanges(reply);
    const { error } = parsed.ok ? await outcomeOf({ f: "port = 80\n" }, parsed.changes) : parsed;
    expect(error.message).toContain(reason);
  });

  test.each(["然后修改第二处", "次に、こちらを直します", "接着改f的这里：", "把y改成3.0"])(
    "%s is prose between two blocks",
    (prose) => {
      expect(parseChanges(`f\n${block("a")}${prose}\n${block("b")}`).changes[1].path).toBe("f");
    },
  );

  test.each([
    [
      "diff --git a/n b/n\nnew file mode 100644\nindex 0000000..587be6b\n--- /dev/null\n+++ b/n\n@@ -0,0 +1 @@\n+x",
      { f: "", n: "x\n" },
    ],
    ["diff --git a/f b/gh\nsimilarity index 100%\nrename from f\nrename to gh", { gh: "" }],
  ])("the git diff %j is whole, and one character less is not", async (diff, expected) => {
    expect((await outcomeOf({ f: "" }, parseChanges(diff).changes)).files).toEqual(expected);
    const cut = parseChanges(diff.slice(0, -1));
    expect((cut.ok ? await outcomeOf({ f: "" }, cut.changes) : cut).error.message).toContain(
      "cut off",
    );
  });
});

describe("a notebook", () => {
  const text = { cell_type: "markdown", id: "b", metadata: { tags: ["t"] }, source: ["Note"] };
  const code = {
    cell_type: "code",
    execution_count: 1,
    id: "a",
    metadata: {},
    outputs: [],
    source: ["x = 1\n", "y = 2"],
  };
  const jsonOf = (...cells) =>
    `${JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 5 }, null, 1)}\n`;
  const edited = (json, change) => outcomeOf({ "n.ipynb": json }, { path: "n.ipynb", ...change });

  test.each([
    ["SPLIT_CELL", { insertAfter: "x = 1", newText: "[new cell: code]\nz = 3" }],
    ["SPLIT_CELL", { oldText: "x = 1", newText: "[new cell: markdown]\n# Title\nx = 1" }],
    [undefined, { oldText: "y = 2", newText: "[new cell: code]\ny = 2" }],
    [undefined, { insertAfter: "y = 2", newText: "[new cell: code]\nz = 3" }],
    ["SPLIT_CELL", { oldText: "[cell b: markdown]", newText: "" }],
    ["EDIT_MARKER", { insertAfter: "y = 2", newText: "[new code cell]\nz" }],
    ["EDIT_MARKER", create("n.ipynb", "[new cell: code]\na\n[cell: markdown]\nb\n")],
    ["ELISION", create("n.ipynb", "[cell a: code]\n# ... existing code ...\n")],
    ["INVALID_NOTEBOOK", create("n.ipynb", "x = 2\n")],
    ["INVALID_NOTEBOOK", { oldText: '"id": "b"', newText: '"id": "a"' }],
    ["INVALID_NOTEBOOK", { oldText: '"outputs": [],', newText: "" }],
    [undefined, { oldText: '"execution_count": 1', newText: '"execution_count": null' }],
  ])("%s for %j", async (expected, change) => {
    expect((await edited(jsonOf(code, text), change)).error?.code).toBe(expected);
  });

  test.each(["[cell b: code]", "[new cell: code]"])(
    "a cell keeps its id and tags as %s",
    async (newText) => {
      const { files } = await edited(jsonOf(text), { oldText: "[cell b: markdown]", newText });
      expect(files["n.ipynb"]).toBe(
        jsonOf({ ...code, ...text, cell_type: "code", execution_count: null }),
      );
    },
  );

  test("attachments stay, or the change of type is refused", async () => {
    const cell = { attachments: { "a.png": {} }, ...text };
    const retyped = (newText) => edited(jsonOf(cell), { oldText: "[cell b: markdown]", newText });
    expect((await retyped("[cell b: raw]")).files["n.ipynb"]).toBe(
      jsonOf({ ...cell, cell_type: "raw" }),
    );
    expect((await retyped("[cell b: code]")).error.message).toContain("attachments");
  });

  test("one of nbformat 3 must stay JSON", async () => {
    const json = JSON.stringify({ nbformat: 3, worksheets: [{ cells: [{ input: ["x = 1"] }] }] });
    expect((await edited(json, { oldText: "x = 1", newText: "x = 1\ny" })).error.message).toContain(
      "nbformat 3",
    );
    expect((await edited(json, { oldText: "x = 1", newText: "x = 2" })).error).toBeUndefined();
  });
});

describe("paths leaves out what git check-ignore names", () => {
  const FOLDERS = ["", "a/", "b/", "a/b/", "a/b/a/", "b/a/"];
  const FILES = FOLDERS.flatMap((folder) => ["x.js", "y.js", "z.txt"].map((name) => folder + name));
  const contents = Object.fromEntries(FILES.map((path) => [path, "v"]));
  const pattern = fc
    .tuple(
      fc.constantFrom("", "", "!"),
      fc.constantFrom("", "", "/", "**/", "a/"),
      fc.constantFrom("a", "b/", "*.js", "x.js", "[!x].js", "b/*", "b/**", "*", "*/", "z.txt"),
    )
    .map((parts) => parts.join(""));
  const rules = fc.array(pattern, { maxLength: 3 }).map((lines) => lines.join("\n"));
  const git = (folder, ...args) => execFileSync("git", ["-C", folder, ...args]);

  function keptByGit(folder, paths) {
    const { stdout } = spawnSync("git", ["-C", folder, "check-ignore", "--stdin"], {
      input: paths.join("\n"),
      encoding: "utf8",
    });
    return paths.filter((path) => !stdout.split("\n").includes(path)).sort();
  }

  async function editedBy(editor) {
    const { files = [] } = await editor.edit(
      { paths: ["**/*.{js,txt}"], oldText: "v", newText: "w" },
      { dryRun: true },
    );
    return files.map(({ path }) => path).sort();
  }

  test("on the disk and in memory, whatever the rules", () => {
    const top = folderWith(contents);
    git(top, "init", "-q");
    const property = fc.asyncProperty(rules, rules, rules, async (...texts) => {
      const ignoreFiles = Object.fromEntries(
        ["", "a/", "a/b/"].map((folder, index) => [`${folder}.gitignore`, texts[index]]),
      );
      writeFiles(top, ignoreFiles);
      const kept = keptByGit(top, FILES);
      expect(await editedBy(createEditor({ root: top }))).toEqual(kept);
      expect(
        await editedBy(
          createEditor({ root: "/", fs: createMemoryFileSystem({ ...contents, ...ignoreFiles }) }),
        ),
      ).toEqual(kept);
    });
    return fc.assert(property, { numRuns: 60 * Number(process.env.SCALE ?? 1) });
  });

  test("with rules above the root and in the settings, a tracked file and a nested repository", async () => {
    const top = folderWith({ ...contents, ".gitignore": "x.js\n", mine: "z.txt\n" });
    git(top, "init", "-q");
    git(top, "config", "core.excludesFile", `${top}/mine`);
    git(top, "config", "core.fsmonitor", `touch ${top}/ran #`);
    git(top, "-c", "core.fsmonitor=", "add", "-f", "a/b/x.js");
    git(`${top}/a/b/a`, "init", "-q");
    expect(await editedBy(createEditor({ root: `${top}/a` }))).toEqual([
      "b/a/x.js",
      "b/a/y.js",
      "b/a/z.txt",
      "b/x.js",
      "b/y.js",
      "y.js",
    ]);
    expect(fs.existsSync(`${top}/ran`)).toBe(false);
  });

  test("a root that is ignored itself has only its own rules", async () => {
    const top = folderWith({
      ".gitignore": "a/\n",
      "a/b/x.js": "v",
      "a/b/y.js": "v",
      "a/b/.gitignore": "y.js",
    });
    git(top, "init", "-q");
    expect(await editedBy(createEditor({ root: `${top}/a` }))).toEqual(["b/x.js"]);
    expect(await editedBy(createEditor({ root: `${top}/a/b` }))).toEqual(["x.js"]);
  });
});
