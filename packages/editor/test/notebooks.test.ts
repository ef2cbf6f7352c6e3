import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { createEditor, createMemoryFileSystem } from "spanedit";
import { createAnthropicTextEditor, createTools } from "spanedit/tools";
import { expect, test } from "vitest";
import { canRun } from "../../../test/support/programs.ts";

const IMAGE = "iVBORw0KGgo".repeat(50);
const NOTEBOOK = String.raw`{
 "cells": [
  {
   "cell_type": "markdown",
   "id": "intro",
   "metadata": {},
   "source": "# Caf\u00e9 \/ tea\nPrices"
  },
  {
   "cell_type": "code",
   "execution_count": 1,
   "id": "setup",
   "metadata": {"scale": 1.0, "2": 1e3, "1": 12345678901234567890},
   "outputs": [
    {"name": "stdout", "output_type": "stream", "text": ["only printed\n", "rate = 1\n"]},
    {"data": {"image/png": "${IMAGE}", "text/plain": ["<Figure>"]}, "metadata": {}, "output_type": "display_data"}
   ],
   "source": [
    "name = \"caf\u00e9\"\n",
    "rate = 1\n",
    "print(name)"
   ]
  },
  {
   "cell_type": "code",
   "execution_count": null,
   "id": "work",
   "metadata": {},
   "outputs": [],
   "source": [
    "def total(n):\n",
    "    return n * rate\n",
    "print(name)"
   ]
  }
 ],
 "metadata": {"language_info": {"name": "python", "version": "3.11.4"}},
 "nbformat": 4,
 "nbformat_minor": 5
}
`;
const [INTRO, SETUP, WORK] = JSON.parse(NOTEBOOK).cells.map(({ source }) =>
  [source].flat().join(""),
);
const PYTHON = process.env.PYTHON ?? "python3";

function setUp(text = NOTEBOOK, others = {}) {
  const fs = createMemoryFileSystem({ "/a.ipynb": text, ...others });
  const editor = createEditor({ root: "/", fs });
  const json = () => fs.files.get("/a.ipynb");
  const cells = () => JSON.parse(json().replace(/^\ufeff/, "")).cells;
  const sources = () => cells().map(({ source }) => [source].flat().join(""));
  const edit = (change, options) => editor.edit({ path: "a.ipynb", ...change }, options);
  return { editor, tools: createTools(editor), files: fs.files, json, cells, sources, edit };
}

test("read_file shows the cells and a glimpse of their outputs, and read gives the file", async () => {
  const { editor, tools } = setUp();
  const { text } = await tools.read_file.run({ path: "a.ipynb", offset: 4, limit: 5 });
  expect(text.split("\n").slice(1)).toEqual([
    "4\t[cell setup: code]",
    '5\tname = "café"',
    "6\trate = 1",
    "7\tprint(name)",
    "(output) only printed",
    "(output) rate = 1",
    "(output) <image/png>",
    "(output) <Figure>",
    "8\t[cell work: code]",
    "(lines 4-8 of 11; for more, send offset 9)",
  ]);
  expect((await editor.read("a.ipynb")).text).toBe(NOTEBOOK);
});

test("an edit rewrites only the source that changed, shows it as text, and is undone", async () => {
  const { editor, edit, json } = setUp();
  const { files, undo } = await edit({
    oldText: '"café"\nrate = 1',
    newText: '"café\\t"\nrate = 2',
  });
  const line = `${String.raw`"name = \"caf\u00e9\\t\"\n",`}\n    "rate = 2`;
  expect(json()).toBe(NOTEBOOK.replace(/"name = .*\n.*rate = 1/, () => line));
  expect(files[0].diff).toContain(
    ' [cell setup: code]\n-name = "café"\n-rate = 1\n+name = "café\\t"\n',
  );
  expect(files[0].edits[0].line).toBe(5);
  await editor.apply(undo);
  await edit({ oldText: "Prices", newText: "Costs" });
  expect(json()).toBe(NOTEBOOK.replace("Prices", "Costs"));
});

test.each([
  ["only printed", "NOT_FOUND"],
  ['"<Figure>"', "NOT_FOUND"],
  ["3.11.4", "NOT_FOUND"],
  ["setup", "NOT_FOUND"],
  ["print(name)\ndef total(n):", "NOT_FOUND"],
  ['name = "café"\nrate = 1\nprint(name)\n# next\ndef total(n):', "NOT_FOUND"],
  ["print(name)", "MULTIPLE_MATCHES"],
])("%j is refused: %s", async (oldText, code) => {
  const { edit, json } = setUp();
  const { error } = await edit({ oldText, newText: "x" });
  expect([error.code, json()]).toEqual([code, NOTEBOOK]);
  expect(JSON.stringify(error)).not.toMatch(/\p{Co}|U\+10|u\{10/u);
});

test("a copy above its cell is the new one", async () => {
  const { edit, cells } = setUp();
  await edit({
    oldText: "[cell setup: code]",
    block: true,
    copyTo: { before: "[cell intro: markdown]" },
  });
  expect(cells().map(({ id, outputs }) => id === "setup" && outputs.length)).toEqual([
    false,
    false,
    2,
    false,
  ]);
});

test.each(["(output) 1", "![](data:image/png;base64,[truncated])"])(
  "%s is never written as source",
  async (line) => {
    const { edit, json } = setUp();
    const edited = await edit({ oldText: "Prices", newText: `Prices\n${line}` });
    const written = await edit({
      kind: "create",
      overwrite: true,
      text: `[cell setup: code]\n${line}\n`,
    });
    expect([edited.error.code, written.error.code, json()]).toEqual([
      "UNSAFE_REPLACEMENT",
      "UNSAFE_REPLACEMENT",
      NOTEBOOK,
    ]);
  },
);

test("printed JSON is no match, and the name of a twin never passes to another", async () => {
  const printed = setUp(NOTEBOOK.replace("only printed", String.raw`{\"a\": 1}`));
  expect((await printed.edit({ oldText: String.raw`\"a\": 1`, newText: "" })).error.code).toBe(
    "NOT_FOUND",
  );

  const twin = { cell_type: "raw", metadata: {}, source: "same" };
  const { tools, edit } = setUp(JSON.stringify({ cells: [twin, twin, twin], nbformat: 4 }));
  const headings = (await tools.read_file.run({ path: "a.ipynb" })).text.match(/(?<=\t)\[cell .*/g);
  const remove = (oldText) => edit({ oldText, block: true, newText: "" });
  expect([(await remove(headings[0])).ok, (await remove(headings[1])).ok]).toEqual([true, false]);
});

test("each offer of a refusal can be sent back", async () => {
  const twins = NOTEBOOK.replace(/"def total.*\n.*\n.*"print/, '"print');
  const { matches } = (await setUp(twins).edit({ oldText: "print(name)", newText: "" })).error;
  const { edit, sources } = setUp(twins);
  await edit({
    oldText: matches[1].uniqueOldText,
    newText: matches[1].uniqueOldText.replace(/name\)\n?$/, "1)"),
  });
  expect(sources()).toEqual([INTRO, SETUP, "print(1)"]);
});

const heading = "[cell setup: code]";
const CHANGES = [
  [
    "a new cell",
    { insertBefore: heading, newText: "[new cell: code]\nimport os\nos" },
    [INTRO, "import os\nos", SETUP, WORK],
  ],
  [
    "one at the end",
    { insertAfter: "[cell work: code]", block: true, newText: "[new cell: markdown]\nEnd" },
    [INTRO, SETUP, WORK, "End"],
  ],
  [
    "a split",
    { oldText: "Prices", newText: "[new cell: raw]\nPrices" },
    ["# Café / tea", "Prices", SETUP, WORK],
  ],
  [
    "a cell after a heading",
    { insertAfter: heading, newText: "[new cell: code]\n1" },
    [INTRO, SETUP, "1", WORK],
  ],
  [
    "a cell moved after a heading",
    { oldText: heading, block: true, moveTo: { after: "[cell work: code]" } },
    [INTRO, WORK, SETUP],
  ],
  [
    "source that looks like lines of JSON",
    { oldText: "Prices", newText: 'print("a\\n",\n "b")' },
    [INTRO.replace("Prices", 'print("a\\n",\n "b")'), SETUP, WORK],
  ],
  ["a deleted cell", { oldText: heading, block: true, newText: "" }, [INTRO, WORK]],
  ["a replaced cell", { oldText: heading, block: true, newText: "pass" }, [INTRO, "pass", WORK]],
  ["an emptied cell", { oldText: SETUP, newText: "" }, [INTRO, "", WORK]],
  [
    "a moved cell",
    { oldText: heading, block: true, moveTo: { after: "[cell work: code]", block: true } },
    [INTRO, WORK, SETUP],
  ],
  [
    "a copied cell",
    { oldText: heading, block: true, copyTo: { before: "[cell work: code]" } },
    [INTRO, SETUP, SETUP, WORK],
  ],
  [
    "within a cell",
    { oldText: "print(name)", within: "[cell work: code]", newText: "1" },
    [INTRO, SETUP, WORK.replace("print(name)", "1")],
  ],
  [
    "a line moved to a place within a cell",
    { oldText: "rate = 1", moveTo: { before: "print(name)", within: "[cell work: code]" } },
    [INTRO, SETUP.replace("rate = 1\n", ""), WORK.replace("print", "rate = 1\nprint")],
  ],
  [
    "by line",
    { oldText: "print", line: 7, newText: "show" },
    [INTRO, SETUP.replace("print", "show"), WORK],
  ],
  ["a block", { oldText: "def total", block: true, newText: "" }, [INTRO, SETUP, "print(name)"]],
  [
    "a rename by glob",
    { path: undefined, paths: "*", oldText: "e)", newText: "e2)", replaceAll: true },
    [INTRO, ...[SETUP, WORK].map((source) => source.replace("e)", "e2)"))],
  ],
  [
    "raw JSON",
    { oldText: String.raw`"rate = 1\n",`, newText: String.raw`"rate = 3\n",` },
    [INTRO, SETUP.replace("1", "3"), WORK],
  ],
  [
    "raw metadata",
    { oldText: '"version": "3.11.4"', newText: '"version": "3.12"' },
    [INTRO, SETUP, WORK],
  ],
];
const LAYOUTS = {
  jupyter: NOTEBOOK,
  windows: `\ufeff${NOTEBOOK.replaceAll("\n", "\r\n")}`,
  "one line": JSON.stringify(JSON.parse(NOTEBOOK)).replace('"version":', '"version": '),
};

test.each(CHANGES)("%s", async (_, change, want) => {
  for (const text of Object.values(LAYOUTS)) {
    const { editor, edit, sources, json } = setUp(text);
    const result = await edit(change);
    expect([result.error, sources()]).toEqual([undefined, want]);
    expect(JSON.stringify(result.files)).not.toMatch(/\p{Co}/u);
    if (want.length > 2) expect(json()).toContain("only printed");
    expect(/(?<!\r)\n/.test(json())).toBe(text === NOTEBOOK);
    await editor.apply(result.undo);
    expect(json()).toBe(text);
  }
});

test.runIf(canRun(PYTHON, ["-c", "import nbformat"]))(
  "nbformat finds each result valid, and laid out as it would",
  async () => {
    const python = (script, input) =>
      execFileSync(PYTHON, ["-W", "error", "-c", `import json, sys, nbformat\n${script}`], {
        input,
        encoding: "utf8",
      });
    const saved = python("print(nbformat.writes(nbformat.reads(sys.stdin.read(), 4)))", NOTEBOOK);
    const results = [];
    for (const [, change] of CHANGES) {
      const { edit, json } = setUp(saved);
      await edit(change);
      results.push(json());
    }
    const older = setUp(saved.replace(/ *"id": .*\n/g, "").replace('minor": 5', 'minor": 4'));
    await older.edit(CHANGES[2][1]);
    results.push(older.json());
    expect(results).not.toContain(saved);
    const script = `for text in json.load(sys.stdin):
    nbformat.validate(json.loads(text))
    print(nbformat.writes(nbformat.reads(text, 4)))`;
    expect(python(script, JSON.stringify(results))).toBe(results.join(""));
  },
);

test("a cell with no id is named after its source, so a deletion shifts no name", async () => {
  const { tools, sources } = setUp(NOTEBOOK.replace(/ *"id": .*\n/g, ""));
  const headings = (await tools.read_file.run({ path: "a.ipynb" })).text.match(/(?<=\t)\[cell .*/g);
  for (const oldText of headings.slice(0, 2))
    await tools.edit_file.run({ path: "a.ipynb", oldText, block: true, newText: "" });
  expect(sources()).toEqual([WORK]);
});

test("every tool reaches the cells", async () => {
  const { editor, tools, sources, cells, files } = setUp(NOTEBOOK, { "/b.py": "import os\n" });
  await tools.read_file.run({ path: "a.ipynb" });
  const patch =
    '*** Begin Patch\n*** Update File: a.ipynb\n name = "café"\n-rate = 1\n+rate = 2\n*** End Patch';
  await tools.apply_patch.run({ patch });
  await createAnthropicTextEditor(editor).run({
    command: "insert",
    path: "a.ipynb",
    insert_line: 4,
    insert_text: '"a": 1,',
  });
  await tools.edit_file.run({
    path: "b.py",
    oldText: "import os",
    copyTo: { path: "a.ipynb", after: "[cell work: code]" },
  });
  await tools.edit_file.run({
    path: "a.ipynb",
    oldText: "def total",
    block: true,
    moveTo: { path: "b.py", after: "import os" },
  });
  expect(sources()).toEqual([
    INTRO,
    `"a": 1,\n${SETUP.replace("1", "2")}`,
    "import os\nprint(name)",
  ]);
  expect(files.get("/b.py")).toBe("import os\ndef total(n):\n    return n * rate\n");
  const acrossFiles = { path: "a.ipynb", oldText: heading, block: true, moveTo: { path: "c.py" } };
  expect((await tools.edit_file.run(acrossFiles)).text).toMatch(/^UNSAFE/);

  const content = `${heading}\nkept\n[new cell: markdown]\nnew\n`;
  expect((await tools.write_file.run({ path: "a.ipynb", content })).text).not.toContain("Warning");
  expect([sources(), cells()[0].outputs.length]).toEqual([["kept", "new"], 2]);
  await tools.write_file.run({ path: "new.ipynb", content: "[new cell: code]\n1\n" });
  expect(JSON.parse(files.get("/new.ipynb")).cells).toMatchObject([{ source: ["1"] }]);
});

test("a batch may mix both kinds, and its diff hides neither", async () => {
  const { editor, sources } = setUp();
  const changes = [
    ["rate = 1", "rate = 2"],
    ['"scale": 1.0', '"scale": 2.0'],
    ["rate = 2", "rate = 3"],
  ];
  const { files } = await editor.apply(
    changes.map(([oldText, newText]) => ({ path: "a.ipynb", oldText, newText })),
  );
  expect(sources()[1]).toContain("rate = 3");
  expect(files[0].diff).toMatch(/\+rate = 3.*metadata of cells change too/s);
});

test("plans for two cells merge, and a preview shows cells", async () => {
  const { tools, sources } = setUp();
  const calls = [
    ["rate = 1", "rate = 2"],
    ["n * rate", "n"],
  ].map(([oldText, newText]) => ({ path: "a.ipynb", oldText, newText }));
  expect((await tools.edit_file.preview().push(JSON.stringify(calls[0]))).files[0].diff).toContain(
    "\n+rate = 2\n",
  );
  for (const { plan } of await Promise.all(calls.map((call) => tools.edit_file.plan(call))))
    await tools.edit_file.commit(plan);
  expect(sources()).toEqual([INTRO, SETUP.replace("1", "2"), WORK.replace("n * rate", "n")]);
});

test("whatever the sources, an edit changes its own and no other", () => {
  const text = fc.string({
    unit: fc.constantFrom("a", " ", "\n", '"', "\\", "é", "😀", "\t", "]", ","),
  });
  const property = fc.asyncProperty(
    fc.array(text, { maxLength: 3 }),
    text,
    text,
    text,
    fc.nat(2),
    async (others, head, tail, newText, step) => {
      const all = [...others, `${head}<HERE>${tail}`, ...others];
      const cells = all.map((source) => ({
        cell_type: "raw",
        metadata: {},
        source: source.split(/(?<=\n)/),
      }));
      const { edit, sources } = setUp(
        JSON.stringify({ cells, metadata: {}, nbformat: 4 }, null, step),
      );
      await edit({ oldText: "<HERE>", newText: `<${newText}>` }, { allow: ["PARTIAL_INDENT"] });
      expect(sources()).toEqual([...others, `${head}<${newText}>${tail}`, ...others]);
    },
  );
  return fc.assert(property);
});

test.each([
  [{ oldText: "rate = 1", wrap: { before: "if on:" } }, SETUP.replace("rate", "if on:\n    rate")],
  [{ append: true, within: "[cell setup: code]", newText: "done()" }, `${SETUP}\ndone()`],
  [{ oldText: "[cell setup: code]", block: true, inside: true, newText: "go()" }, "go()"],
  [
    { oldText: "def total", block: true, copyTo: { within: "[cell setup: code]" } },
    `${SETUP}\ndef total(n):\n    return n * rate`,
  ],
])("%j is fitted into its cell", async (change, source) => {
  const { edit, sources } = setUp();
  expect((await edit(change)).error).toBeUndefined();
  expect(sources()).toEqual([INTRO, source, WORK]);
});

test("a cell is appended, and its heading is never reshaped", async () => {
  const { edit, sources } = setUp();
  const wrapped = await edit({ oldText: "[cell work: code]", block: true, indent: 1 });
  expect(wrapped.error.message).toContain("cell's heading");
  await edit({ append: true, newText: "[new cell: code]\ndone()" });
  expect(sources()).toEqual([INTRO, SETUP, WORK, "done()"]);
});
