import { createEditor, createMemoryFileSystem } from "spanedit";
import { createTools } from "spanedit/tools";
import { expect, test } from "vitest";

function setUp(text = "a\nx\nx\nb\n", options = {}) {
  const fs = createMemoryFileSystem({ f: text });
  const editor = createEditor({ root: "/", fs, ...options });
  return { editor, run: createTools(editor).edit_file.run, text: () => fs.files.get("/f") };
}

const AMBIGUOUS = { path: "f", edits: [{ oldText: "x", newText: "y" }] };

test("a refusal names every faulty edit, and a retry sends only their fixes", async () => {
  const { run, text } = setUp();
  const edits = [
    { oldText: "a", newText: "A" },
    { oldText: "x", newText: "y" },
    { oldText: "c", newText: "B" },
  ];
  const refused = await run({ path: "f", edits });
  expect(refused.text).toMatch(
    /^MULTIPLE_MATCHES in f, change 2 of 3.*\nNOT_FOUND in f, change 3/s,
  );
  expect(refused.text).toContain(`"retry":"${refused.retry}"`);
  const fixes = [
    { edit: 2, line: 3 },
    { edit: 3, oldText: "b", newText: null },
  ];
  expect((await run({ retry: refused.retry, edits: fixes })).ok).toBe(true);
  expect(text()).toBe("A\nx\ny\nB\n");
});

test("a line that is picked from the refusal counts as the refusal did", async () => {
  const { run, text } = setUp();
  const edits = [{ insertAfter: "a", newText: "new" }, ...AMBIGUOUS.edits];
  const refused = await run({ path: "f", edits });
  expect(refused.text).toContain("lines 3, 4");
  await run({ retry: refused.retry, edits: [{ edit: 2, line: 3 }] });
  expect(text()).toBe("a\nnew\ny\nx\nb\n");
});

test("an id works once, and a retry that is refused gives a new one", async () => {
  const { run, text } = setUp();
  const { retry } = await run(AMBIGUOUS);
  expect((await run({ retry, edits: [{ edit: 2, line: 2 }] })).text).toMatch(/from 1 to 1/);
  const second = await run({ retry, edits: [{ edit: 1, line: 1, newText: "z" }] });
  expect((await run({ retry, edits: [{ edit: 1, line: 2 }] })).text).toMatch(/has been used/);
  await run({ retry: second.retry, line: 2 });
  expect(text()).toBe("a\nz\nx\nb\n");
});

test.each([
  [{ oldText: "a", through: "x", newText: "" }, { until: "b" }, "b\n"],
  [{ oldText: "a", through: "x", newText: "A" }, { through: "" }, "A\nx\nx\nb\n"],
  [{ oldText: "a", newText: "A", typo: 1 }, { typo: false }, "A\nx\nx\nb\n"],
  [{ oldText: "a", moveTo: { after: "x" } }, { moveTo: { line: 2 } }, "x\na\nx\nb\n"],
  [{ oldText: "a", moveTo: { after: "x" } }, { moveTo: { before: "b" } }, "x\nx\na\nb\n"],
])("%j is mended by %j", async (edit, fix, expected) => {
  const { run, text } = setUp();
  const { retry } = await run({ path: "f", edits: [edit] });
  await run({ retry, edits: [{ edit: 1, ...fix }] });
  expect(text()).toBe(expected);
});

test("a retry may change the path, or nothing at all, and tools made anew know its id", async () => {
  const { editor, run, text } = setUp("a\n", { requireRead: true });
  const missing = await run({ path: "g", oldText: "a", newText: "b" });
  const unread = await run({ retry: missing.retry, path: "f" });
  expect(unread.text).toMatch(/^NOT_READ/);
  await editor.read("f");
  await createTools(editor).edit_file.run({ retry: unread.retry });
  expect(text()).toBe("b\n");
});

test("a preview stays a preview, and another editor knows no id", async () => {
  const { run, text } = setUp();
  const { retry } = await run({ ...AMBIGUOUS, dryRun: true });
  expect((await setUp().run({ retry, line: 2 })).text).toMatch(/is unknown/);
  expect((await run({ retry, line: 2 })).text).toMatch(/^Dry run/);
  expect(text()).toBe("a\nx\nx\nb\n");
});

test("every edit of a wrong shape is named", async () => {
  const edits = [{ oldText: 1 }, { oldText: "a", newText: "b" }, { oldText: "a", nwText: "b" }];
  expect((await setUp().run({ path: "f", edits })).text).toMatch(
    /edits\[2\]\.nwText.*change 1 of 3: oldText/s,
  );
});

test("the store forgets its oldest calls, and keeps none that is huge", async () => {
  const { run } = setUp();
  const ids = [];
  for (let count = 0; count < 17; count++) ids.push((await run(AMBIGUOUS)).retry);
  expect((await run({ retry: ids[0], line: 2 })).ok).toBe(false);
  const huge = { path: "f", oldText: "x", newText: "y".repeat(8_000_000) };
  expect(await run(huge)).not.toHaveProperty("retry");
  expect((await run({ retry: ids[1], line: 2 })).ok).toBe(true);
});

test("the definition stays within 4,500 characters", () => {
  const { name, description, inputSchema } = createTools(setUp().editor).edit_file;
  expect(JSON.stringify({ name, description, inputSchema }).length).toBeLessThanOrEqual(4_500);
});

test.each([
  [{ oldText: "x", newText: "y" }, { oldText: "x\nx" }],
  [{ insertAfter: "c", newText: "y" }, { oldText: "a" }],
  [{ oldText: "c", newText: "y" }, { insertAfter: "a" }],
])("after %j, the fix %j needs its newText too", async (edit, fix) => {
  const { run, text } = setUp();
  const { retry } = await run({ path: "f", edits: [edit] });
  expect((await run({ retry, edits: [fix] })).text).toMatch(/newText must be sent/);
  expect(text()).toBe("a\nx\nx\nb\n");
  expect((await run({ retry, edits: [{ ...fix, newText: "z" }] })).ok).toBe(true);
});

test("a picked line is not trusted once the retry has moved it", async () => {
  const { run } = setUp();
  const { retry } = await run({
    path: "f",
    edits: [{ oldText: "a", newText: "A" }, ...AMBIGUOUS.edits],
  });
  const fixes = [
    { edit: 1, newText: "A\nA" },
    { edit: 2, line: 3 },
  ];
  expect((await run({ retry, edits: fixes })).text).toMatch(/Earlier edits have moved the lines/);
});

test("a retry mends one half of a wrapper, and keeps the other", async () => {
  const { run, text } = setUp("x\nx\n");
  const { retry } = await run({ path: "f", oldText: "x", wrap: { before: "(", after: ")" } });
  await run({ retry, edits: [{ line: 2, wrap: { after: ");" } }] });
  expect(text()).toBe("x\n(\n  x\n);\n");
});

test("the fillers of a strict mode neither reshape, rename nor delete", async () => {
  const { run, text } = setUp("a\n");
  const fillers = { wrap: { before: "", after: "" }, indent: 0, renameTo: "", deleteFile: false };
  await run({ path: "f", edits: [{ oldText: "a", newText: "b", ...fillers }] });
  await run({ path: "f", edits: [{ ...fillers, oldText: "b", newText: "", indent: "1" }] });
  expect(text()).toBe("  b\n");
});
