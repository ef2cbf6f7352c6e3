import { createEditor } from "spanedit";
import { createAnthropicTextEditor, createOpenAIApplyPatch, createTools } from "spanedit/tools";
import { describe, expect, test } from "vitest";
import { contentsOf, folderWith, writeFiles } from "../../../test/support/folder.ts";

const MARKER = ">>>>>>> REPLACE";
const PLACEHOLDER = "// ... existing code ...";

function setUp(files = { f: "a\nb\n" }, options = {}) {
  const root = folderWith(files);
  const editor = createEditor({ root, ...options });
  const tools = {
    ...createTools(editor),
    anthropic: createAnthropicTextEditor(editor),
    openai: createOpenAIApplyPatch(editor),
  };
  return { ...tools, root, editor, files: () => contentsOf(root) };
}

const patchOf = (...rows) => ["*** Begin Patch", ...rows, "*** End Patch"].join("\n");

describe.each([
  ["edit_file", { path: "f", oldText: "b", newText: MARKER }],
  ["write_file", { path: "f", content: `a\n${MARKER}\n` }],
  ["apply_patch", { patch: patchOf("*** Update File: f", "@@", "-b", `+${MARKER}`) }],
])("%s", (name, args) => {
  test("confirms a doubt only with its id, and only once", async () => {
    const { [name]: tool, editor, files } = setUp();
    await editor.read("f");
    const { retry, text } = await tool.run({ ...args, confirm: true });
    expect(text).toContain(`{"retry":"${retry}","confirm":true}`);
    const again = await tool.run({ retry });
    expect(files()).toEqual({ f: "a\nb\n" });
    expect((await tool.run({ retry: again.retry, confirm: "True" })).text).not.toMatch(/Warning/);
    expect(files()).toEqual({ f: `a\n${MARKER}\n` });
    expect((await tool.run({ retry: again.retry, confirm: true })).text).toMatch(/has been used/);
  });

  test("a confirmation may be full of fillers, and may be planned", async () => {
    const { [name]: tool, editor, files } = setUp();
    await editor.read("f");
    const { retry } = await tool.plan(args);
    const fillers = Object.keys(tool.inputSchema.properties).map((field) => [field, ""]);
    const { plan } = await tool.plan({ ...Object.fromEntries(fillers), retry, confirm: true });
    await tool.commit(plan);
    expect(files()).toEqual({ f: `a\n${MARKER}\n` });
  });

  test("a retry goes on without the unknown fields that the refusal named", async () => {
    const { [name]: tool, editor } = setUp(undefined, { allow: ["EDIT_MARKER"] });
    await editor.read("f");
    const { retry, text } = await tool.run({ ...args, why: "so", note: 1 });
    expect(text).toMatch(/why is not a known field, nor is note/);
    expect((await tool.run({ retry })).ok).toBe(true);
  });
});

test("a confirmation holds only for the doubts that were named, in the edits that raised them", async () => {
  const { edit_file, root, files } = setUp();
  const edits = [
    { oldText: "a", newText: MARKER },
    { oldText: "b", newText: "b\nc" },
  ];
  const first = await edit_file.run({ path: "f", edits });
  writeFiles(root, { f: "a\nb\nc\n" });
  const second = await edit_file.run({ retry: first.retry, confirm: true });
  expect(second.text).toMatch(/^ALREADY_PRESENT in f, change 2/);
  const third = await edit_file.run({
    retry: second.retry,
    confirm: true,
    edits: [{ edit: 2, newText: MARKER }],
  });
  expect(third.text).toMatch(/^EDIT_MARKER in f, change 2/);
  await edit_file.run({ retry: third.retry, confirm: true });
  expect(files().f).toBe(`${MARKER}\n${MARKER}\nc\n`);
});

test("a model cannot allow a doubt itself, or use one tool's id in another", async () => {
  const { apply_patch, write_file, files } = setUp();
  const patch = JSON.stringify({
    path: "f",
    oldText: "a",
    newText: MARKER,
    allow: ["EDIT_MARKER"],
  });
  const { retry } = await apply_patch.run({ patch });
  expect((await write_file.run({ retry, confirm: true })).text).toMatch(/unknown to this tool/);
  expect(files()).toEqual({ f: "a\nb\n" });
});

test("a file is sent once, even if it must be read first", async () => {
  const { write_file, read_file, files } = setUp();
  const { retry } = await write_file.run({ path: "f", content: "new\n" });
  await read_file.run({ path: "f" });
  await write_file.run({ retry });
  expect(files()).toEqual({ f: "new\n" });
});

test("every faulty part of a patch is named, and each offer is taken", async () => {
  const { apply_patch, files } = setUp({
    f: "let net = item.price;\nlet tax = 1;\n\nlet sum = cart.total;\n",
    g: "x\n",
  });
  const patch = patchOf(
    ...["*** Update File: f", "@@", " let net = item.cost;", "-let tax = 1;", "+let tax = 2;"],
    ...["@@", "-let sum = cart.all;", "+const sum = cart.all;"],
    ...["*** Update File: g", "@@", "-x", `+${MARKER}`],
  );
  const { retry, text } = await apply_patch.run({ patch });
  expect(text).toMatch(/^NOT_FOUND.*\nNOT_FOUND in f, change 2.*\nEDIT_MARKER in g/s);
  await apply_patch.run({ retry, confirm: true });
  expect(files()).toEqual({
    f: "let net = item.price;\nlet tax = 2;\n\nconst sum = cart.total;\n",
    g: `${MARKER}\n`,
  });
});

test("an offer that cannot be carried over is not proposed, and its id stays good", async () => {
  const { edit_file, files } = setUp({ f: "let net = item.price;\n" });
  const { retry, text } = await edit_file.run({
    path: "f",
    oldText: "let net = item.cost;",
    newText: "let net = item.cost;\nlog(cost);",
  });
  expect(text).not.toContain("confirm");
  expect(await edit_file.run({ retry, confirm: true })).toMatchObject({
    retry,
    text: expect.stringContaining("«cost»"),
  });
  await edit_file.run({ retry, oldText: "price", newText: "fee" });
  expect(files().f).toBe("let net = item.fee;\n");
});

describe("fillers", () => {
  const place = { path: "", before: "", after: "", block: false, within: [], line: 0 };
  const EDIT = {
    edit: 0,
    path: "",
    oldText: "",
    through: "",
    until: "",
    block: false,
    within: [""],
    line: "0",
    wholeWord: "False",
    replaceAll: null,
    insertBefore: "",
    insertAfter: "",
    newText: "",
    moveTo: place,
    copyTo: place,
  };
  const callWith = (edit, others) => ({
    path: "",
    paths: [],
    retry: "",
    confirm: false,
    dryRun: false,
    encoding: "",
    ...others,
    edits: [{ ...EDIT, ...edit }],
  });

  test.each([
    [{ oldText: "a", newText: "c" }, "c\nb\n"],
    [{ oldText: "a\n" }, "b\n"],
    [{ insertAfter: "a", newText: "c" }, "a\nc\nb\n"],
    [{ oldText: "a", moveTo: { ...place, after: "b" } }, "b\na\n"],
    [{ oldText: "a", copyTo: undefined }, "a\nb\n"],
    [{ oldText: "a", insertAfter: "c" }, "a\nb\n"],
  ])("with them, %j leaves %j", async (edit, expected) => {
    const { edit_file, files } = setUp();
    await edit_file.run(callWith(edit, { path: "f" }));
    expect(files().f).toBe(expected);
  });

  test("in a retry they remove nothing, and an empty newText among them is refused", async () => {
    const text = "if (a) {\n  b\n}\nif (a) {\n  c\n}\n";
    const { edit_file, files } = setUp({ f: text });
    const { retry } = await edit_file.run({
      path: "f",
      oldText: "if (a)",
      block: true,
      newText: "if (d) {\n  e\n}",
      dryRun: true,
    });
    expect((await edit_file.run(callWith({ line: 4 }, { retry }))).text).toMatch(
      /newText is empty/,
    );
    expect((await edit_file.run({ retry, line: 4, newText: "" })).text).toMatch(/newText is empty/);
    expect(
      (await edit_file.run(callWith({ oldText: "if (a) {\n  c", newText: null }, { retry }))).text,
    ).toMatch(/block is empty/);
    expect((await edit_file.run(callWith({ line: "4", newText: null }, { retry }))).text).toMatch(
      /^Dry run.*Took lines 4-6/s,
    );
    expect(files().f).toBe(text);
  });

  test.each([
    [
      {
        command: "str_replace",
        old_str: "a",
        new_str: "c",
        view_range: [0, 0],
        insert_line: 0,
        file_text: "",
      },
      "c\nb\n",
    ],
    [
      { command: "insert", insert_line: "1", insert_text: "c", new_str: "", view_range: "" },
      "a\nc\nb\n",
    ],
    [{ command: "str_replace", old_str: "a", new_str: "", insert_text: "c" }, "a\nb\n"],
    [{ command: "create", file_text: "", new_str: "c" }, "a\nb\n"],
  ])("in Anthropic's tool, %j leaves %j", async (args, expected) => {
    const { anthropic, files } = setUp();
    expect((await anthropic.run({ command: "view", path: "f", view_range: ["1", "-1"] })).ok).toBe(
      true,
    );
    await anthropic.run({ path: "f", ...args });
    expect(files().f).toBe(expected);
  });
});

describe("a tool with no field for a retry", () => {
  test.each([
    [
      "anthropic",
      { command: "str_replace", path: "f", old_str: "b", new_str: MARKER },
      `a\n${MARKER}\n`,
    ],
    ["openai", { type: "update_file", path: "f", diff: "@@\n+c\n", moveTo: "" }, "a\nb\nc\n"],
  ])("%s confirms by the same call", async (name, args, expected) => {
    const { [name]: tool, files } = setUp();
    expect(await tool.run(args)).toEqual({
      ok: false,
      text: expect.stringContaining("send the same call again"),
    });
    expect((await tool.run(args)).ok).toBe(true);
    expect(files().f).toBe(expected);
  });

  test("a doubt that loses text takes two steps", async () => {
    const { anthropic, files } = setUp();
    const replace = (old_str, new_str) =>
      anthropic.run({ command: "str_replace", path: "f", old_str, new_str });
    await replace("b", PLACEHOLDER);
    expect((await replace("b", PLACEHOLDER)).text).toMatch(/^ELISION.*two steps/s);
    await replace("b\n", "");
    await replace("a", `a\n${PLACEHOLDER}`);
    await replace("a", `a\n${PLACEHOLDER}`);
    expect(files().f).toBe(`a\n${PLACEHOLDER}\n`);
  });
});
