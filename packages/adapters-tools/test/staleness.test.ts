// A person saves files while a model works on them.
import fc from "fast-check";
import { createEditor, createMemoryFileSystem } from "spanedit";
import { createTools, createUndoTool } from "spanedit/tools";
import { describe, expect, test } from "vitest";

const TEXT = "def a():\n    one\n\n\ndef b():\n    two\n    three\n\n\ndef c():\n    four\n";

async function setUp(options = { onStale: "rematch" }, text = TEXT, path = "a.py") {
  const fs = createMemoryFileSystem({ [path]: text });
  const editor = createEditor({ root: "/", fs, ...options });
  const tools = { ...createTools(editor), undo_edit: createUndoTool(editor) };
  await tools.read_file.run({ path });
  const now = () => fs.files.get(`/${path}`);
  const save = (from, to) => fs.files.set(`/${path}`, now().replace(from, to));
  const edit = (fields) => tools.edit_file.run({ path, ...fields });
  return { tools, now, save, edit, files: fs.files };
}

const DELETE_B = { oldText: "def b", block: true, newText: "" };
const AFTER_B = { insertAfter: "def b", block: true, newText: "def n():\n    new" };

describe("by default", () => {
  test("the refusal shows what changed, and confirm goes on from that version alone", async () => {
    const { tools, now, save, edit } = await setUp({});
    save("one", "uno");
    const refused = await edit({ oldText: "two", newText: "2" });
    expect(refused.text).toMatch(/^STALE_CONTENT.*"confirm":true.*- {4}one\n\+ {4}uno/s);
    save("four", "cuatro");
    const again = await tools.edit_file.run({ retry: refused.retry, confirm: true });
    expect(again.text).toContain("+    cuatro");
    await tools.edit_file.run({ retry: again.retry, confirm: true });
    expect((await edit({ oldText: "three", newText: "3" })).ok).toBe(true);
    expect(now()).toBe("def a():\n    uno\n\n\ndef b():\n    2\n    3\n\n\ndef c():\n    cuatro\n");
  });

  test("changes that are too long to show cannot be confirmed", async () => {
    const { tools, save, edit } = await setUp({});
    save("one", "long line\n".repeat(500));
    const refused = await edit(DELETE_B);
    expect(refused.text).not.toContain("confirm");
    expect((await tools.edit_file.run({ retry: refused.retry, confirm: true })).ok).toBe(false);
  });

  test("a read of other lines does not let a changed block be deleted", async () => {
    const { tools, save, edit } = await setUp({});
    save("three", "three\n    by hand");
    await tools.read_file.run({ path: "a.py", within: "def a" });
    expect((await edit({ oldText: "one", newText: "0\n    1" })).ok).toBe(true);
    expect((await edit(DELETE_B)).text).toMatch(/^PARTLY_READ.*line 9 has changed/);
    for (const fields of [{ deleteFile: true }, { oldText: "hand", newText: "foot" }])
      expect((await edit(fields)).text).toMatch(/^PARTLY_READ/);
    expect((await edit({ ...DELETE_B, oldText: "def c" })).ok).toBe(true);
  });
});

describe("with rematch", () => {
  test.each([
    ["a block", DELETE_B],
    ["a span", { oldText: "two", through: "three", newText: "five" }],
    ["an insertion", AFTER_B],
    ["a move", { oldText: "def b", block: true, moveTo: { after: "def c" } }],
    ["a line's number", { oldText: "t", line: 6, newText: "T" }],
    ["all matches", { oldText: "t", replaceAll: true, within: "def b", newText: "T" }],
    ["a wrapper", { oldText: "two", wrap: { before: "if x:" } }],
    ["an appended line", { append: true, newText: "end()" }],
  ])("%s lands as it would have, beside the person's lines", async (_, fields) => {
    const [alone, beside] = [await setUp(), await setUp()];
    await alone.edit(fields);
    beside.save("    one\n", "    uno\n    dos\n");
    expect((await beside.edit(fields)).text).toContain("+    dos");
    expect(beside.now()).toBe(alone.now().replace("    one\n", "    uno\n    dos\n"));
  });

  test.each([
    ["a longer word", "two", "two-external", { oldText: "two", newText: "2" }],
    ["its context", "three", "tres", { oldText: "two\n    three", newText: "2\n    three" }],
    ["a line of the block", "three", "tres", DELETE_B],
    ["a new last line of the block", "three", "three\n    tres", DELETE_B],
    ["a new last line, set apart", "three", "three\n\n    tres", AFTER_B],
    ["a long decorator", "def b", "@mark(\n    tres,\n)\ndef b", DELETE_B],
    [
      "the function around it",
      "    three",
      "\n\ndef tres():\n    three",
      { within: "def b", oldText: "three", newText: "3" },
    ],
    ["a new decorator", "def b", "@tres\ndef b", DELETE_B],
    [
      "the name of within",
      "def b()",
      "def b(tres)",
      { within: "def b", oldText: "two", newText: "2" },
    ],
    ["the destination", "def c()", "def c(tres)", { ...DELETE_B, moveTo: { after: "def c" } }],
    ["a copied line", "three", "tres", { ...DELETE_B, copyTo: { after: "def c" } }],
    ["a new match", "one", "two + tres", { oldText: "two", newText: "2", replaceAll: true }],
    ["a text that was never read", "one", "tres", { oldText: "tres", newText: "3" }],
  ])("a change to %s is refused, and shown", async (_, from, to, fields) => {
    const { now, save, edit } = await setUp();
    save(from, to);
    const saved = now();
    expect((await edit(fields)).text).toMatch(/^STALE_CONTENT.*^\+.*(?:tres|external)/ms);
    expect(now()).toBe(saved);
  });

  test.each([
    ["a.toml", "[a]\nx = 1\n\n[b]\ny = 2\n", "y = 2", { oldText: "[b]", block: true, newText: "" }],
    ["a.md", "## A\n\na\n\n## B\n", "a\n", { insertAfter: "## A", block: true, newText: "## N" }],
  ])("in %s a person's new last line stays in its section", async (path, text, last, fields) => {
    const { save, edit } = await setUp(undefined, text, path);
    save(last, `${last}\nz = 3\n`);
    expect((await edit(fields)).text).toMatch(/^STALE_CONTENT/);
  });

  test.each([
    ["a function below", "f() {\n  a;\n}\n\ng() {\n}\n", ["g()", "n() {\n  n;\n}\n\ng()"]],
    ["a byte order mark", "\ufefff() {\n  a;\n}\n", ["f()", "top;\nf()"]],
    ["no final line break", "f() {\n  a;\n}", [/$/, "\nend;"]],
  ])("a block is replaced in a file with %s", async (_, text, change) => {
    const { now, save, edit } = await setUp(undefined, text, "a.txt");
    save(...change);
    await edit({ oldText: "f()", block: true, newText: "f() {\n  b;\n}" });
    expect(now()).toBe(text.replace(...change).replace("a;", "b;"));
  });

  test("a line's number is as it was read, unless the new numbers have been shown", async () => {
    const text = "def a():\n    x = 1\ndef b():\n    x = 1\n";
    const fields = { oldText: "x = 1", line: 4, newText: "x = 2" };
    const [confirming, outlining] = [await setUp({}, text), await setUp(undefined, text)];
    for (const { save } of [confirming, outlining]) save(/^/, "import os\nimport re\n");
    const { retry } = await confirming.edit(fields);
    await confirming.tools.edit_file.run({ retry, confirm: true });
    expect(confirming.now()).toMatch(/x = 1\ndef b.*x = 2/s);
    await outlining.tools.read_file.run({ path: "a.py", outline: true });
    expect((await outlining.edit(fields)).text).toMatch(/^STALE_CONTENT/);
  });

  test("a slip of the model's is not blamed on the person", async () => {
    const { save, edit } = await setUp();
    save("one", "uno");
    expect((await edit({ oldText: "thre3", newText: "3" })).text).toMatch(/^NOT_FOUND/);
  });

  test("a twin that the person has added does not take the edit", async () => {
    const { now, save, edit } = await setUp();
    save("one", "one\n    four");
    await edit({ oldText: "four", newText: "4" });
    expect(now()).toMatch(/one\n {4}four\n.* {4}4\n$/s);
  });

  test("a patch lands unless its context has changed", async () => {
    const patch =
      "--- a/a.py\n+++ b/a.py\n@@ -5,3 +5,3 @@\n def b():\n-    two\n+    2\n     three\n";
    const [apart, beside] = [await setUp(), await setUp()];
    apart.save(/^/, "import os\n");
    beside.save("three", "tres");
    expect((await apart.tools.apply_patch.run({ patch })).ok).toBe(true);
    expect((await beside.tools.apply_patch.run({ patch })).text).toMatch(/^STALE_CONTENT/);
  });

  test("the file stays stale, so it is not overwritten", async () => {
    const { tools, save, edit } = await setUp();
    save("one", "uno");
    await edit({ oldText: "two", newText: "2" });
    const { text } = await tools.write_file.run({ path: "a.py", content: "x\n" });
    expect(text).toMatch(/^STALE_CONTENT.*\+ {4}uno/s);
    expect(text).not.toContain("two");
  });

  test("a notebook that has been run takes an edit of its source", async () => {
    const cell = {
      cell_type: "code",
      execution_count: null,
      id: "a",
      metadata: {},
      outputs: [],
      source: ["x = 1\n", "y = 2"],
    };
    const json = JSON.stringify(
      { cells: [cell], metadata: {}, nbformat: 4, nbformat_minor: 5 },
      null,
      1,
    );
    const { now, save, edit } = await setUp(undefined, json, "a.ipynb");
    save("null", "7");
    expect((await edit({ oldText: "y = 2", newText: "y = 3" })).ok).toBe(true);
    expect(now()).toBe(json.replace("null", "7").replace("y = 2", "y = 3"));
    save("x = 1", "x = 10");
    const refused = await edit({ oldText: "x = 1\ny = 3", newText: "x = 1\ny = 4" });
    expect(refused.text).toContain("+x = 10");
  });
});

describe("undo_edit", () => {
  test("takes calls back one by one, around the person's lines", async () => {
    const { tools, now, save, edit, files } = await setUp();
    await edit({ oldText: "two", newText: "2" });
    save("one", "uno");
    await edit({ edits: [{ oldText: "def c", block: true, moveTo: { path: "c.py" } }] });
    save(/^/, "import os\n");
    for (const _call of [2, 1]) expect((await tools.undo_edit.run({})).text).toMatch(/^Undone/);
    expect([now(), files.size]).toEqual([`import os\n${TEXT.replace("one", "uno")}`, 1]);
    expect((await tools.undo_edit.run({})).text).toContain("nothing to undo");
    expect((await tools.write_file.run({ path: "a.py", content: "x\n" })).ok).toBe(false);
    expect((await edit({ oldText: "two", newText: "22" })).ok).toBe(true);
  });

  test("changes no file if the person has changed its lines in one", async () => {
    const { tools, save, edit, files } = await setUp();
    await edit({
      edits: [
        { oldText: "two", newText: "2" },
        { oldText: "def c", block: true, copyTo: { path: "c.py" } },
      ],
    });
    save("2", "22");
    const before = [...files];
    expect((await tools.undo_edit.run({})).text).toMatch(/^STALE_CONTENT in a.py.*\+ {4}22/s);
    expect([...files]).toEqual(before);
    save("22", "2");
    await tools.undo_edit.run({});
    expect([...files]).toEqual([["/a.py", TEXT]]);
  });
});

test("no line of a person's is lost, in 10,000 saves between a model's calls", {
  timeout: 120_000,
}, async () => {
  const step = fc.tuple(fc.nat(3), fc.nat(), fc.nat(9), fc.nat());
  let landed = 0;
  const interleave = async (steps) => {
    const start = Array.from(
      { length: 6 },
      (_, index) => `f${index}() {\n  m${index};\n  same;\n}\n`,
    ).join("\n");
    const { tools, now, files, edit } = await setUp(undefined, start, "a.txt");
    /** The model may drop a person's line only after it has been shown it. */
    const unseen = new Set();
    let known = start;
    for (const [number, [saveKind, where, callKind, pick]] of steps.entries()) {
      const rows = now().split(/(?<=\n)/);
      const at = where % rows.length;
      const own = `  person${number}x;\n`;
      const isBody = rows[at].startsWith("  ");
      const saves = [
        [rows[at], own],
        isBody ? [own] : [own, rows[at]],
        isBody ? [] : [rows[at], own],
        [rows[at].replace(/\n/, own.trim()), "\n"],
      ];
      files.set("/a.txt", rows.toSpliced(at, 1, ...saves[saveKind]).join(""));
      unseen.add(own.trim());
      const guarded = [...unseen].filter((line) => now().includes(line));

      const names = known.match(/^f\d+\(/gm) ?? ["f0("];
      const [name, other] = [names[pick % names.length], names[(pick >> 4) % names.length]];
      const line = (known.match(/m\d+;/g) ?? ["m0;"]).at(pick % 3) ?? "m0;";
      const calls = [
        () => edit({ oldText: line, newText: `m${100 + number};` }),
        () => edit({ oldText: name, block: true, newText: `${name}) {\n  m${100 + number};\n}` }),
        () => edit({ oldText: name, block: true, newText: "" }),
        () => edit({ insertAfter: name, block: true, newText: `f${100 + number}() {\n  same;\n}` }),
        () => edit({ oldText: name, block: true, moveTo: { after: other, block: true } }),
        () => edit({ oldText: name, block: true, inside: true, newText: `m${100 + number};` }),
        () => tools.write_file.run({ path: "a.txt", content: `${known}m${100 + number};\n` }),
        () => tools.undo_edit.run({}),
        () => tools.read_file.run({ path: "a.txt", offset: 1 + (pick % 20), limit: 4 }),
        () => tools.read_file.run({ path: "a.txt" }),
      ];
      const { ok, text } = await calls[callKind]();
      expect(guarded.filter((one) => !now().includes(one))).toEqual([]);
      if (ok && callKind < 8) landed++;
      if (!ok || callKind < 8) continue;
      for (const one of unseen) if (text.includes(one)) unseen.delete(one);
      if (callKind === 9) known = now();
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 10 }), interleave), {
    numRuns: 1_000,
  });
  expect(landed).toBeGreaterThan(2_000);
});
