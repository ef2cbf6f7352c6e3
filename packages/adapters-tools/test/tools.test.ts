import fc from "fast-check";
import { createEditor, createMemoryFileSystem } from "spanedit";
import { createAnthropicTextEditor, createOpenAIApplyPatch, createTools } from "spanedit/tools";
import { describe, expect, test } from "vitest";

function setUp(files = { f: "one\ntwo two\n", "d/e/g": "" }, options = {}) {
  const fs = createMemoryFileSystem(files);
  const editor = createEditor({ root: "/", fs, ...options });
  return {
    ...createTools(editor),
    claude: createAnthropicTextEditor(editor),
    openai: createOpenAIApplyPatch(editor),
    files: fs.files,
  };
}

describe("edit_file", () => {
  test.each([
    { path: "f", edits: [{ oldText: "one", newText: "1" }], dryRun: null },
    { file_path: "f", old_string: "one", new_string: "1", replace_all: "false" },
    { path: "f", file_path: "f", oldStr: "one", new_text: "1", edits: [] },
    { path: "f", edits: '[{"old_str":"one","new_str":"1"}]', dry_run: "false" },
    { path: "f", edits: { oldText: "one", newText: "1", replaceAll: null } },
    '{"path":"f","oldText":"one","newText":"1"}',
    { path: "f", paths: [], oldText: "one", newText: "1" },
    { paths: "f", oldText: "one", newText: "1" },
  ])("repairs %j", async (args) => {
    const { edit_file, files } = setUp();
    expect(await edit_file.run(args)).toEqual({
      ok: true,
      text: "Edited f at line 1 (exact).\n@@ -1,2 +1,2 @@\n-one\n+1\n two two",
    });
    expect(files.get("/f")).toBe("1\ntwo two\n");
  });

  test.each([
    [{ path: "f", oldText: "one" }, /newText must be a string.*, but it is missing/],
    [{ path: "f", oldText: "one", newText: null }, /newText must be/],
    [{ path: "f", oldText: "one", old_str: "two", newText: "" }, /disagree/],
    [
      { path: "f", oldText: "one", edits: [{ oldText: "two", newText: "" }] },
      /oldText belongs inside edits/,
    ],
    [{ path: "f", oldText: "two", newText: "2", replaceAll: "false" }, /^MULTIPLE_MATCHES in f: /],
    [{ path: "~/f", oldText: "one", newText: "1" }, /"~"/],
    [
      {
        path: "f",
        edits: [
          { oldText: "one", newText: "1" },
          { oldText: "six", newText: "6" },
        ],
      },
      /change 2 of 2 \(none was applied/,
    ],
  ])("refuses %j", async (args, text) => {
    const { edit_file, files } = setUp();
    expect(await edit_file.run(args)).toMatchObject({
      ok: false,
      text: expect.stringMatching(text),
    });
    expect(files.get("/f")).toBe("one\ntwo two\n");
  });

  test("keeps its text short, with warnings and diagnostics", async () => {
    const diagnose = () => [
      { status: "checked", items: [{ line: 2, column: 1, severity: "error", message: "bad" }] },
    ];
    const { edit_file } = setUp(undefined, {
      listeners: [{ diagnose }],
      checks: [() => [{ message: "Long." }]],
    });
    const { text } = await edit_file.run({
      path: "f",
      oldText: "one",
      newText: "row\n".repeat(5_000),
    });
    expect(text).toMatch(/not shown\)\nWarning: .*\nNew problems:\nline 2: error: bad$/);
    expect(text.length).toBeLessThan(2_500);
  });
});

test("read_file is capped, and says how to go on", async () => {
  const { read_file } = setUp({
    rows: "row\n".repeat(2_500),
    wide: `${"x".repeat(5_000)}\n`.repeat(100),
    "d/e/g": "",
  });
  expect((await read_file.run({ path: "rows" })).text).toMatch(
    /^1\trow\n.*\n2000\trow\n\(lines 1-2000 of 2500; for more, send offset 2001\)$/s,
  );
  expect((await read_file.run({ path: "rows", offset: 2_499, limit: 9 })).text).toBe(
    "2499\trow\n2500\trow",
  );
  expect((await read_file.run({ path: "wide" })).text).toMatch(
    /\[truncated\]\n\(line 1 has .* offset 1 and column \d+\)\n.*\(lines 1-24 of 100/s,
  );
  expect((await read_file.run({ path: "d" })).text).toBe("d is a folder:\ne/\ne/g");
});

test("write_file overwrites only what was read and has not changed since", async () => {
  const { read_file, write_file, apply_patch, files } = setUp();
  const write = async (path, content) => (await write_file.run({ path, content })).text;
  expect(await write("f", "x")).toMatch(/^NOT_READ/);
  expect(
    (await apply_patch.run({ patch: '{"kind":"create","path":"f","text":"x","overwrite":true}' }))
      .text,
  ).toMatch(/^NOT_READ/);
  const rewrite = "*** Begin Patch\n*** Delete File: f\n*** Add File: f\n+x\n*** End Patch";
  expect((await apply_patch.run({ patch: rewrite })).text).toMatch(/^NOT_READ/);
  await read_file.run({ path: "f" });
  expect(await write("f", "x")).toMatch(/^Edited f/);
  files.set("/f", "theirs");
  expect(await write("f", "y")).toMatch(/^STALE_CONTENT/);
  expect([await write("new", "1"), await write("new", "2")]).toEqual([
    "Created new.",
    expect.stringMatching(/^Edited/),
  ]);
});

test("schemas are plain JSON without tuples, and agree with zod", () => {
  for (const tool of Object.values(createTools(createEditor({ root: "." })))) {
    expect(JSON.parse(JSON.stringify(tool.inputSchema))).toEqual({
      type: "object",
      properties: tool.inputSchema.properties,
      ...(tool.name === "read_file" && { required: ["path"] }),
      additionalProperties: false,
    });
    expect(JSON.stringify(tool.inputSchema)).not.toMatch(/prefixItems|"items":\[/);
    expect(Object.keys(tool.zodSchema.shape)).toEqual(Object.keys(tool.inputSchema.properties));
  }
});

test("no tool throws, whatever it is sent", async () => {
  const keys = fc.constantFrom(
    "path",
    "edits",
    "oldText",
    "newText",
    "patch",
    "content",
    "offset",
    "command",
    "type",
    "diff",
    "__proto__",
  );
  const value = fc.oneof(fc.jsonValue(), fc.constantFrom("f", "view", "create_file", "one"));
  const { files, ...tools } = setUp();
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...Object.values(tools)),
      fc.oneof(fc.dictionary(keys, value), fc.anything()),
      async (tool, args) => {
        expect((await tool.run(args)).text).toMatch(/^(?!IO_ERROR)./);
      },
    ),
  );
});

test.each([
  [{ command: "str_replace", old_str: "one\n" }, "two two\n"],
  [{ command: "str_replace", old_str: "one", new_str: null }, "one\ntwo two\n"],
  [{ command: "insert", insert_line: 0, insert_text: "x" }, "x\none\ntwo two\n"],
  [{ command: "insert", insert_line: 1, new_str: "x\n" }, "one\nx\ntwo two\n"],
  [{ command: "create", file_text: "unread" }, "one\ntwo two\n"],
  [{ command: "str_replace", old_str: "one", new_string: null }, "one\ntwo two\n"],
  [{ command: "str_replace", old_str: "one", replacement: "1" }, "one\ntwo two\n"],
  [
    { command: "str_replace", old_str: "one", new_str: "", file_text: "", view_range: [] },
    "\ntwo two\n",
  ],
  [{ command: "insert", insert_line: 0, insert_text: "x", new_str: "" }, "x\none\ntwo two\n"],
  [{ command: "undo_edit" }, "one\ntwo two\n"],
])("Anthropic's %j", async (input, want) => {
  const { claude, files } = setUp();
  const block = await claude.respond({ id: "call", input: { path: "/f", ...input } });
  expect(block).toMatchObject({ tool_use_id: "call", is_error: want === "one\ntwo two\n" });
  expect(files.get("/f")).toBe(want);
});

test("Anthropic's view_range", async () => {
  expect((await setUp().claude.run({ command: "view", path: "f", view_range: [2, -1] })).text).toBe(
    "2\ttwo two",
  );
});

test("OpenAI's operations, which cannot smuggle in others", async () => {
  const { openai, files } = setUp();
  await openai.run({ type: "create_file", path: "n", diff: "+a\n+b\n" });
  await openai.run({ type: "update_file", path: "n", diff: "@@\n a\n-b\n+c\n", moveTo: "m" });
  await openai.run({ type: "delete_file", path: "d/e/g" });
  expect(
    (await openai.run({ type: "create_file", path: "x", diff: "+a\n  *** Delete File: f" })).ok,
  ).toBe(false);
  expect(Object.fromEntries(files)).toEqual({ "/f": "one\ntwo two\n", "/m": "a\nc\n" });
});

test.each(["read_file", "edit_file", "write_file", "apply_patch", "claude"])(
  "%s says that its JSON is cut off",
  async (name) => {
    expect((await setUp()[name].run('{"path":"f","old')).text).toMatch(
      /^INVALID_INPUT.*not valid JSON/,
    );
  },
);

test("a refusal uses the tool's own names, and leaves them alone in the file's text", async () => {
  const fs = createMemoryFileSystem({ "/f": "use(oldText, replaceAll, {oldText}, 30);\n" });
  const { text } = await createAnthropicTextEditor(createEditor({ root: "/", fs })).run({
    command: "str_replace",
    path: "f",
    old_str: "use(oldText, replaceAll, {oldText}, 60);",
    new_str: "x",
  });
  expect(text).toContain("old_str was not found");
  expect(text).toContain("\nuse(oldText, replaceAll, {oldText}, 30);");
});

test("the text of an edit in thousands of files is short, and counts those that it leaves out", async () => {
  const files = Array.from({ length: 5_000 }, (_, index) => [`/src/${index}.txt`, "old\n"]);
  const fs = createMemoryFileSystem(Object.fromEntries(files));
  const { edit_file } = createTools(createEditor({ root: "/", fs }));
  const { text } = await edit_file.run({ paths: ["src"], oldText: "old", newText: "new" });
  expect(text.length).toBeLessThan(20_000);
  const [, omitted] = /(\d+) more files are not shown/.exec(text);
  expect(text.match(/^Edited/gm).length + Number(omitted)).toBe(5_000);
});
