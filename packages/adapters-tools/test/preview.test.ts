import fc from "fast-check";
import { createEditor, createMemoryFileSystem } from "spanedit";
import { createAnthropicTextEditor, createOpenAIApplyPatch, createTools } from "spanedit/tools";
import { expect, test } from "vitest";

const FILES = {
  "/a.py": "def f():\n    one\n    same\n\ndef g():\n    two\n    same\n",
  "/b.py": "bee\n",
  "/.env": "hunter2\n",
};

function setUp(files = FILES, options = {}) {
  const memory = createMemoryFileSystem(files);
  const reads = [];
  const readText = (path) => reads.push(path) && memory.readText(path);
  const editor = createEditor({
    root: "/",
    fs: { ...memory, readText },
    deny: [".env"],
    ...options,
  });
  const tools = {
    ...createTools(editor),
    anthropic: createAnthropicTextEditor(editor),
    openai: createOpenAIApplyPatch(editor),
  };
  return { tools, reads, files: memory.files };
}

/** The state after each chunk, with the JSON that had arrived by then. */
async function stream(tool, args, chunkLength = 1) {
  const json = JSON.stringify(args);
  const { push } = tool.preview();
  const states = [];
  for (let start = 0; start < json.length; start += chunkLength) {
    const state = await push(json.slice(start, start + chunkLength));
    states.push({ ...state, sent: json.slice(0, start + chunkLength) });
  }
  return states;
}

const NEW = "first 😀\nsecond\nlast";
const added = NEW.replace(/^/gm, "+");
const applyPatch = (body) => ({ patch: `*** Begin Patch\n${body}\n*** End Patch` });
const GOOD_CALLS = [
  ["edit_file", { path: "b.py", edits: [{ oldText: "bee", newText: NEW }] }],
  ["edit_file", { file_path: "b.py", old_string: "bee", new_string: NEW }],
  [
    "edit_file",
    {
      path: "a.py",
      edits: [
        { oldText: "same", newText: "x", replaceAll: true },
        { path: "b.py", insertAfter: "bee", newText: NEW },
      ],
    },
  ],
  [
    "edit_file",
    {
      path: "a.py",
      edits: [
        { oldText: "one", newText: "uno" },
        { oldText: "uno", newText: NEW },
      ],
    },
  ],
  [
    "edit_file",
    {
      paths: ["*.py"],
      edits: [
        { oldText: "bee", newText: "cee" },
        { oldText: "cee", newText: NEW },
      ],
    },
  ],
  [
    "edit_file",
    {
      path: "a.py",
      edits: [
        { oldText: "one", wrap: { before: "if x:" } },
        { oldText: "if x", unwrap: true, wrap: { before: "if y:" } },
        { path: "b.py", append: true, newText: NEW },
      ],
    },
  ],
  ["write_file", { path: "new.py", content: NEW }],
  ["apply_patch", { patch: `b.py\n<<<<<<< SEARCH\nbee\n=======\n${NEW}\n>>>>>>> REPLACE\n` }],
  [
    "apply_patch",
    applyPatch(
      `*** Update File: a.py\n@@ def g():\n-    same\n+    x\n*** Update File: b.py\n-bee\n${added}`,
    ),
  ],
  ["apply_patch", { patch: `--- a/b.py\n+++ b/b.py\n@@ -1 +1,3 @@\n-bee\n${added}\n` }],
  ["anthropic", { command: "str_replace", path: "b.py", old_str: "bee", new_str: NEW }],
  ["anthropic", { command: "create", path: "new.py", file_text: NEW }],
  ["openai", { type: "update_file", path: "b.py", diff: `@@\n-bee\n${added}\n` }],
];

test.each(GOOD_CALLS)("%s %j grows into the plan's diff", async (name, args) => {
  const { tools, reads, files } = setUp();
  const states = await stream(tools[name], args);
  expect(reads).toEqual([...new Set(reads)]);
  expect(Object.fromEntries(files)).toEqual(FILES);
  expect(states.filter(({ refusal }) => refusal)).toEqual([]);
  const beforeLast = states.findLast(({ sent }) => !sent.includes("last"));
  expect(beforeLast.files.at(-1).diff).toMatch(/^\+ *first 😀$/m);
  const { plan } = await tools[name].plan(args);
  expect(states.at(-1).files).toEqual(plan.files.map(({ path, diff }) => ({ path, diff })));
});

test.each([
  ["NOT_FOUND", "edit_file", { path: "b.py", edits: [{ oldText: "wasp", newText: NEW }] }],
  [
    "NOT_FOUND",
    "edit_file",
    { path: "a.py", edits: [{ oldText: "one", through: "wasp", newText: NEW }] },
  ],
  [
    "NOT_FOUND",
    "edit_file",
    {
      path: "b.py",
      edits: [
        { oldText: "bee", newText: "" },
        { oldText: "bee", newText: NEW },
      ],
    },
  ],
  ["NOT_FOUND", "edit_file", { paths: ["*"], edits: [{ oldText: "hunter2", newText: NEW }] }],
  [
    "MULTIPLE_MATCHES",
    "edit_file",
    {
      path: "a.py",
      edits: [
        { oldText: "same", newText: "" },
        { oldText: "one", newText: NEW },
      ],
    },
  ],
  ["FILE_NOT_FOUND", "edit_file", { path: "c.py", oldText: "x", newText: NEW }],
  ["PERMISSION_DENIED", "edit_file", { path: ".env", oldText: "hunter", newText: NEW }],
  ["NOT_READ", "write_file", { path: "b.py", content: NEW }],
  ["PERMISSION_DENIED", "write_file", { path: ".env", content: NEW }],
  ["NOT_FOUND", "apply_patch", applyPatch(`*** Update File: b.py\n-wasp\n${added}`)],
  [
    "MULTIPLE_MATCHES",
    "anthropic",
    { command: "str_replace", path: "a.py", old_str: "same", new_str: NEW },
  ],
])("%s comes before the new text: %s %j", async (code, name, args) => {
  const { tools } = setUp();
  const states = await stream(tools[name], args);
  const fromThere = states.slice(states.findLastIndex(({ sent }) => !sent.includes("first")));
  for (const { refusal } of fromThere) expect(refusal).toMatch(new RegExp(`^${code}`));
  expect(JSON.stringify(states.map(({ files, refusal }) => [files, refusal]))).not.toContain(
    "hunter2",
  );
  expect((await tools[name].run(args)).text).toMatch(new RegExp(`^${code}`));
});

test("whatever the edits and the chunks, a refusal shows only for a call that is refused", () => {
  const text = fc.constantFrom(
    "one",
    "  two",
    "same",
    "def f",
    "def g():",
    "x",
    "one\nsame",
    "1\tdef f():",
  );
  const edit = fc.record(
    {
      oldText: text,
      through: text,
      newText: text,
      within: text,
      line: fc.integer({ min: 1, max: 7 }),
      replaceAll: fc.boolean(),
      block: fc.boolean(),
    },
    { requiredKeys: ["oldText", "newText"] },
  );
  const plain = fc.record({ oldText: text, newText: text });
  const edits = fc.array(fc.oneof(edit, plain), { minLength: 1, maxLength: 3 });
  return fc.assert(
    fc.asyncProperty(edits, fc.integer({ min: 3, max: 40 }), async (edits, chunkLength) => {
      const { edit_file } = setUp().tools;
      const args = { path: "a.py", edits };
      const states = await stream(edit_file, args, chunkLength);
      const { ok } = await edit_file.run(args);
      expect([states.some(({ refusal }) => refusal), Boolean(states.at(-1).refusal)]).toEqual([
        !ok,
        !ok,
      ]);
    }),
  );
});

test("ten times the text makes about ten times as much diff", async () => {
  const diffLength = async (lineCount) => {
    const { push } = setUp().tools.write_file.preview();
    const seen = new Set([await push('{"path":"new","content":"')]);
    for (let line = 0; line < lineCount; line++) seen.add(await push(`${"x".repeat(98)}\\n`));
    return [...seen].reduce((sum, { files }) => sum + files[0].diff.length, 0);
  };
  expect((await diffLength(5_000)) / (await diffLength(500))).toBeLessThan(10);
});

test("a retry is shown without using up its id, and only a whole call is formatted", async () => {
  const formatted = [];
  const { edit_file } = setUp(FILES, { format: (path) => void formatted.push(path) }).tools;
  const { retry } = await edit_file.run({ path: "a.py", oldText: "same", newText: "x" });
  const fix = { retry, edits: [{ edit: 1, line: 3 }] };
  expect((await stream(edit_file, fix)).at(-1).files[0].diff).toContain("+    x");
  await stream(edit_file, { path: "b.py", oldText: "bee", newText: NEW });
  expect(formatted).toEqual(["a.py", "b.py"]);
  expect((await edit_file.run(fix)).ok).toBe(true);
});

test("a read-only file is refused when its new text starts, and not for a copy", async () => {
  const { edit_file } = setUp(FILES, { readOnly: ["b.py"] }).tools;
  const firstRefused = async (edit) =>
    (await stream(edit_file, { path: "b.py", edits: [edit] })).find(({ refusal }) => refusal);
  expect((await firstRefused({ oldText: "bee", newText: NEW })).sent).toMatch(/"newText":"$/);
  expect(await firstRefused({ oldText: "bee", copyTo: { path: "new" } })).toBeUndefined();
});

test("chunks need not be awaited, and JSON that breaks ends the preview quietly", async () => {
  const { push } = setUp().tools.write_file.preview();
  const chunks = ['{"path":"n",', "", '"content":"a', '\n"}', "more"];
  const states = await Promise.all(chunks.map(push));
  expect(states.at(-1)).toEqual({ files: [{ path: "n", diff: expect.stringContaining("+a") }] });
});
