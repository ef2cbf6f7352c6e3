import { readFileSync } from "node:fs";
import { createEditor, createMemoryFileSystem } from "spanedit";
import { createTools } from "spanedit/tools";
import { expect, test } from "vitest";

function setUp(files, options) {
  const fs = createMemoryFileSystem(files);
  const editor = createEditor({ root: "/", fs, ...options });
  const tools = createTools(editor);
  return { editor, tools, read: async (args) => (await tools.read_file.run(args)).text };
}

const STORE =
  "class Store:\n    # Loads.\n    def load(self):\n        def inner():\n            pass\n\n    def save(self):\n        pass\n\n\ndef load(path):\n    pass\n";

test.each([
  ["a.py", STORE, ["1\tclass Store", "3\t    def load", "7\t    def save", "11\tdef load(path):"]],
  ["a.md", "# A\n\n```\n# no\n```\n\n## B\n\n- item\n", ["1\t# A", "7\t## B"]],
  [
    "a.test.ts",
    'import a from "a";\nexport const f = () => {\n  const no = 1;\n};\ndescribe("one", () => {\n  it("two", () => {\n    f();\n  });\n});\n',
    ["2\texport const f", '5\tdescribe("one"', '6\t  it("two"'],
  ],
  [
    "a.go",
    "package a\n\ntype T struct{}\n\nfunc (t *T) Run(n int) {\n\tx := 1\n}\n",
    ["3\ttype T", "5\tfunc (t *T) Run"],
  ],
  ["a.yml", "jobs:\n  test:\n    os: a\n", ["1\tjobs", "2\t  test", "3\t    os"]],
])("the outline of %s, with CRLF and a byte order mark too", async (path, text, rows) => {
  for (const variant of [text, `\ufeff${text.replaceAll("\n", "\r\n")}`]) {
    const outline = await setUp({ [path]: variant }).read({ path, outline: true });
    expect(outline.split("\n").slice(0, -1)).toEqual(rows);
  }
});

test("each entry of a long file's outline names its block, in a tenth of the characters", async () => {
  const text = readFileSync(new URL("../../spans/test/spans.test.ts", import.meta.url), "utf8");
  const { editor, read } = setUp({ "a.ts": text });
  expect((await read({ path: "a.ts", outline: true })).length).toBeLessThan(text.length / 10);
  const { entries } = (await editor.read("a.ts", { outline: true })).outline;
  expect(entries.length).toBeGreaterThan(20);
  const within = [];
  for (const { line, anchor, level } of entries) {
    within.splice(level, Infinity, anchor);
    const { block } = await editor.read("a.ts", { within });
    expect([anchor, block?.[0] <= line && line <= block?.[1]]).toEqual([anchor, true]);
  }
});

test("within reads a block with its comments, and offset picks among equal names", async () => {
  const { read } = setUp({ "a.py": STORE });
  expect(await read({ path: "a.py", within: ["class Store", "def load"], limit: 2 })).toBe(
    "2\t    # Loads.\n3\t    def load(self):\n(lines 2-3 of 12; for more, send offset 4)",
  );
  expect(await read({ path: "a.py", within: "def load" })).toMatch(/^MULTIPLE_MATCHES/);
  expect(await read({ path: "a.py", within: "def load", offset: 11 })).toBe(
    "11\tdef load(path):\n12\t    pass",
  );
  expect(await read({ path: "a.py", within: "class Store", offset: -1 })).toMatch(/^8\t {8}pass\n/);
});

test("a block that was read may be replaced, and an outline is no read", async () => {
  const { tools, read } = setUp({ "a.py": STORE }, { requireRead: true });
  const replace = (oldText) =>
    tools.edit_file.run({
      path: "a.py",
      oldText,
      block: true,
      newText: `${oldText}):\n    one\n    two`,
    });
  await read({ path: "a.py", outline: true });
  expect((await replace("def save(self")).text).toMatch(/^NOT_READ/);
  await read({ path: "a.py", within: "def save" });
  expect((await replace("def save(self")).ok).toBe(true);
  expect((await replace("def load(path")).text).toMatch(/^PARTLY_READ/);
  expect((await tools.write_file.run({ path: "a.py", content: "x\n" })).text).toMatch(
    /^PARTLY_READ/,
  );
});

test("the parts of a long line add up to it", async () => {
  const line = "😀 word ".repeat(9_000);
  const { read } = setUp({ a: `${line}\nb\n` });
  let [whole, args] = ["", { path: "a" }];
  while (args) {
    const text = await read(args);
    whole += /^1\t(.*?)(?:… \[truncated\])?$/m.exec(text)[1];
    const column = /and column (\d+)/.exec(text)?.[1];
    args = column && { path: "a", offset: 1, column };
  }
  expect(whole).toBe(line);
});

test("a notebook's outline has its cells, and within reads one", async () => {
  const cell = (id, source) => ({
    cell_type: "code",
    id,
    metadata: {},
    outputs: [],
    execution_count: null,
    source,
  });
  const cells = [cell("a", "x = 1"), cell("b", "def f():\n    pass")];
  const { read } = setUp({
    "a.ipynb": JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 5 }),
  });
  expect(await read({ path: "a.ipynb", outline: true })).toContain("3\t[cell b: code]\n4\tdef f\n");
  expect(await read({ path: "a.ipynb", within: "[cell b: code]" })).toBe(
    "3\t[cell b: code]\n4\tdef f():\n5\t    pass",
  );
  expect(await read({ path: "a.ipynb", offset: -1 })).toMatch(/\n5\t {4}pass$/);
});

test("a binary file is called one, even if its bytes are valid UTF-8", async () => {
  const text = await setUp({ a: "\0\u0001\u0002\0".repeat(50) }).read({ path: "a" });
  expect(text).toContain("binary file");
  expect(text).not.toContain("encoding,");
});
