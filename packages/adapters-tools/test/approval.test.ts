import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { createEditor, createMemoryFileSystem } from "spanedit";
import { createAnthropicTextEditor, createOpenAIApplyPatch, createTools } from "spanedit/tools";
import { expect, test } from "vitest";
import { BUILT_INDEX, contentsOf, folderWith } from "../../../test/support/folder.ts";

function setUp(text) {
  const fs = createMemoryFileSystem({ "/f": text });
  const newEditor = () => createEditor({ root: "/", fs });
  const editor = newEditor();
  const tools = createTools(editor);
  const planOf = async (oldText, newText, more) =>
    (await tools.edit_file.plan({ path: "f", oldText, newText, ...more })).plan;
  // Another process remembers nothing, and gets the plan as JSON.
  const commitElsewhere = (plan) =>
    createTools(newEditor()).edit_file.commit(JSON.parse(JSON.stringify(plan)));
  return { files: fs.files, editor, tools, planOf, commitElsewhere };
}

const CALLS = {
  edit_file: [(editor) => createTools(editor).edit_file, { path: "f", oldText: "a", newText: "b" }],
  write_file: [(editor) => createTools(editor).write_file, { path: "f", content: "b\n" }],
  "a new file": [(editor) => createTools(editor).write_file, { path: "g", content: "b\n" }],
  "a dry run": [
    (editor) => createTools(editor).edit_file,
    { path: "f", oldText: "a", newText: "b", dryRun: true },
  ],
  apply_patch: [
    (editor) => createTools(editor).apply_patch,
    { patch: "*** Begin Patch\n*** Update File: f\n*** Move to: g\n-a\n+b\n*** End Patch" },
  ],
  str_replace: [
    createAnthropicTextEditor,
    { command: "str_replace", path: "f", old_str: "a", new_str: "b" },
  ],
  view: [createAnthropicTextEditor, { command: "view", path: "f" }],
  delete_file: [createOpenAIApplyPatch, { type: "delete_file", path: "f" }],
};

test.each(Object.entries(CALLS))(
  "plan and commit give what run gives: %s",
  async (_, [toolOf, args]) => {
    const [direct, stepped] = [setUp("a\n"), setUp("a\n")];
    for (const { editor } of [direct, stepped]) await editor.read("f");
    const tool = toolOf(stepped.editor);
    const { ok, text, plan } = await tool.plan(args);
    expect([ok, text]).toEqual([true, expect.stringMatching(/^Would /m)]);
    expect([...stepped.files]).toEqual([["/f", "a\n"]]);
    expect(await tool.commit(JSON.parse(JSON.stringify(plan)))).toEqual(
      await toolOf(direct.editor).run(args),
    );
    expect([...stepped.files]).toEqual([...direct.files]);
  },
);

test("a plan that is refused can be retried, and a person sees the whole diff as text", async () => {
  const { tools } = setUp("x\nx\n");
  const newText = `${"y".repeat(3_000)}\x1b[2J`;
  const { retry, plan } = await tools.edit_file.plan({ path: "f", oldText: "x", newText });
  expect(plan).toBeUndefined();
  const doubted = await tools.edit_file.plan({ retry, edits: [{ line: 2 }] });
  const { text } = await tools.edit_file.plan({ retry: doubted.retry, confirm: true });
  expect(text).toContain(`+${"y".repeat(3_000)}\\u001b[2J`);
});

test.each([
  undefined,
  null,
  "plan",
  {},
  { formatVersion: 1, files: [], changes: [], merge: { bases: [{}] } },
])("commit refuses %j", async (plan) => {
  expect((await setUp("").tools.edit_file.commit(plan)).text).toMatch(/^INVALID_INPUT/);
});

test("a plan is committed by another process, which merges it", async () => {
  const root = folderWith({ f: "a\r\nb\r\nc\r\n" });
  const editor = createEditor({ root });
  const { edit_file } = createTools(editor);
  const { plan } = await edit_file.plan({ path: "f", oldText: "b\nc", newText: "b\nC" });
  await edit_file.run({ path: "f", oldText: "b", newText: "B\nB" });
  expect((await editor.commit(plan)).error.code).toBe("STALE_CONTENT");
  const script = `const { createEditor } = await import("${BUILT_INDEX}");
    const { createTools } = await import("${BUILT_INDEX.replace("index.js", "tools.js")}");
    const { commit } = createTools(createEditor({ root: "." })).edit_file;
    console.log((await commit(JSON.parse(process.argv[1]))).text);`;
  const args = ["--input-type=module", "-e", script, JSON.stringify(plan)];
  expect(execFileSync(process.execPath, args, { cwd: root, encoding: "utf8" })).toMatch(
    /^Edited f at line 3/,
  );
  expect(contentsOf(root)).toEqual({ f: "a\r\nB\r\nB\r\nC\r\n" });
});

test("plans committed at once all land, and each only once", async () => {
  const lines = Array.from({ length: 12 }, (_, index) => `line ${index};\n`);
  const { files, planOf, tools } = setUp(lines.join(""));
  const plans = await Promise.all(lines.map((line) => planOf(line, line.toUpperCase())));
  const results = await Promise.all(
    [...plans, ...plans].map((plan) => tools.edit_file.commit(plan)),
  );
  expect(results.filter(({ ok }) => ok)).toHaveLength(12);
  expect(files.get("/f")).toBe(lines.join("").toUpperCase());
});

test("a plan does not land again after its change was reverted", async () => {
  const { files, planOf, tools } = setUp("a\n");
  const plan = await planOf("a", "b");
  await tools.edit_file.commit(plan);
  files.set("/f", "a\n");
  expect((await tools.edit_file.commit(plan)).text).toMatch(/made already/);
});

test.each([
  ["its line has changed", "a\nb\n", ["b", "B"], "a\nb2\n"],
  ["other lines came into its gap", "a\nb\n", ["a", "a\nx"], "a\ny\nb\n"],
  ["its line now stands twice in a row", "@d\nf\n", ["@d", "@e"], "@d\ng\n@d\nf\n"],
  ["two like bodies swapped places", "f\n1\n}\ng\n1\n}\n", ["f\n1", "f\n2"], "g\n1\n}\nf\n1\n}\n"],
  ["its text went to another function", "f\n1\ng\n2\n", ["1", "9"], "f\n3\ng\n1\n"],
  ["the function that it decorates is gone", "f\n1\n\ng\n2\n", ["f", "@d\nf"], "g\n2\n"],
  [
    "the function that it deletes has got a decorator",
    "f\n1\n\ng\n2\n",
    ["f\n1\n\n", ""],
    "@d\nf\n1\n\ng\n2\n",
  ],
  [
    "its lines may have been written and changed since",
    "x\ny\nz\n",
    ["x", "x\npay(1)"],
    "x\npay(2)\nY\nz\n",
  ],
  ["it would join two lines", "a\nb\n", ["b\n", "b\nc\n"], "a\nB"],
])("no merge when %s", async (_, text, [oldText, newText], changed) => {
  const { files, planOf, commitElsewhere } = setUp(text);
  const plan = await planOf(oldText, newText);
  files.set("/f", changed);
  expect((await commitElsewhere(plan)).text).toMatch(/^STALE_CONTENT/);
  expect(files.get("/f")).toBe(changed);
});

test.each([
  [
    "import a\n\ndef f():\n",
    ["import a", "import a\nimport b"],
    ["def f", "def g():\n\ndef f"],
    "import a\nimport b\n\ndef g():\n\ndef f():\n",
  ],
  ["a\nb\nc\n", ["a", "a\nx"], ["b", "B"], "a\nx\nB\nc\n"],
])("neighbouring plans merge in either order: %j", async (text, one, other, want) => {
  for (const edits of [
    [one, other],
    [other, one],
  ]) {
    const { files, planOf, commitElsewhere } = setUp(text);
    for (const plan of await Promise.all(edits.map((edit) => planOf(...edit))))
      await commitElsewhere(plan);
    expect(files.get("/f")).toBe(want);
  }
});

test("after a merge, the model's view is fresh only if it knew the other change", async () => {
  const { files, planOf, tools } = setUp("a\nb\nc\n");
  const overwrite = async () => (await tools.write_file.plan({ path: "f", content: "" })).text;
  await tools.read_file.run({ path: "f" });
  for (const plan of [await planOf("a", "A"), await planOf("b", "B")])
    await tools.edit_file.commit(plan);
  expect(await overwrite()).toMatch(/^Would edit/);
  const plan = await planOf("c", "C");
  files.set("/f", "theirs\nA\nB\nc\n");
  expect((await tools.edit_file.commit(plan)).ok).toBe(true);
  expect(await overwrite()).toMatch(/^STALE_CONTENT/);
});

/** Two changes, each of one line, to a file of `lines`. */
function twoChanges(lines, added) {
  const change = fc.record({
    at: fc.nat(),
    added: fc.array(added, { maxLength: 2 }),
    keeps: fc.boolean(),
  });
  return fc.tuple(lines, change, change).chain(([all, ...changes]) => {
    const [one, other] = changes.map((each) => ({ ...each, at: each.at % all.length }));
    return fc.constant({ all, one, other });
  });
}

async function mergeBoth({ all, one, other }) {
  const textWith = (...changes) =>
    all
      .flatMap((line, index) => {
        const change = changes.find(({ at }) => at === index);
        return change ? [...(change.keeps ? [line] : []), ...change.added] : line;
      })
      .map((line) => `${line}\n`)
      .join("");
  const { files, planOf, commitElsewhere } = setUp(textWith());
  const planFor = ({ at, added, keeps }) =>
    planOf(
      `${all[at]}\n`,
      [...(keeps ? [all[at]] : []), ...added].map((line) => `${line}\n`).join(""),
      { line: at + 1 },
    );
  const plans = [await planFor(one), await planFor(other)];
  fc.pre(one.at !== other.at && plans.every(Boolean));
  expect((await commitElsewhere(plans[0])).ok).toBe(true);
  const { ok } = await commitElsewhere(plans[1]);
  return { ok, files, plans, commitElsewhere, want: ok ? textWith(one, other) : textWith(one) };
}

test("among distinct lines, two plans a line apart both land, and neither lands twice", () => {
  const lines = fc.uniqueArray(
    fc.nat(30).map((number) => `old ${number};`),
    { minLength: 2, maxLength: 8 },
  );
  const property = fc.asyncProperty(twoChanges(lines, fc.uuid()), async (sample) => {
    fc.pre(Math.abs(sample.one.at - sample.other.at) > 1);
    const { ok, files, plans, commitElsewhere, want } = await mergeBoth(sample);
    for (const plan of plans) expect((await commitElsewhere(plan)).ok).toBe(false);
    expect([ok, files.get("/f")]).toEqual([true, want]);
  });
  return fc.assert(property);
});

test("among repeated lines, a plan lands where it was approved or not at all", () => {
  const lines = fc.array(fc.constantFrom("a;", "b;", "c;"), { minLength: 2, maxLength: 10 });
  const property = fc.asyncProperty(
    twoChanges(lines, fc.constantFrom("a;", "b;", "x;", "y;")),
    async (sample) => {
      const { files, want } = await mergeBoth(sample);
      expect(files.get("/f")).toBe(want);
    },
  );
  return fc.assert(property);
});

test("of two commits of one plan that overlap, one lands", async () => {
  const fs = createMemoryFileSystem({ "/f": "a\nb\n" });
  // The first commit is still with this listener when the second finds the file as it was.
  const reverter = {
    diagnose: async () => {
      fs.files.set("/f", "a\nb\n");
      await sleep(20);
      return [];
    },
  };
  const tools = createTools(createEditor({ root: "/", fs, listeners: [reverter] }));
  const { plan } = await tools.edit_file.plan({ path: "f", oldText: "a", newText: "c" });
  const results = await Promise.all([plan, plan].map((one) => tools.edit_file.commit(one)));
  expect(results.map(({ ok }) => ok)).toEqual([true, false]);
});

test("a plan shows its last place of thousands, or is refused", async () => {
  const planFor = (count) => {
    const text = Array.from({ length: count }, (_, index) => `old ${index}\n`).join("");
    const args = { path: "f", oldText: "old", newText: "new", replaceAll: true };
    return setUp(text).tools.edit_file.plan(args);
  };
  expect((await planFor(3_000)).text).toContain("+new 2999");
  expect((await planFor(100_001)).text).toMatch(/^LIMIT_EXCEEDED.*too large to show/);
});

test("a plan shows a new file's mode", async () => {
  const { apply_patch } = createTools(createEditor({ root: folderWith() }));
  const patch =
    "diff --git a/run b/run\nnew file mode 100755\n--- /dev/null\n+++ b/run\n@@ -0,0 +1 @@\n+go\n";
  expect((await apply_patch.plan({ patch })).text).toContain("755");
});

test("a dry run writes nothing by way of the editor's commit, or of a misplaced option", async () => {
  const { files, editor, tools, planOf } = setUp("a\n");
  await editor.commit(await planOf("a", "b", { dryRun: true }));
  await tools.edit_file.run({ path: "f", oldText: "a", newText: "b" }, { dryRun: true });
  expect(files.get("/f")).toBe("a\n");
});
