import { createEditor, createMemoryFileSystem, parseChanges } from "spanedit";
import { createHistory, createTools } from "spanedit/tools";
import { expect, test } from "vitest";

function setUp(files, checks, options) {
  const fs = createMemoryFileSystem(files);
  return { files: fs.files, editor: createEditor({ root: "/", fs, checks, ...options }) };
}

const noTodo =
  (refuse) =>
  ({ after }) =>
    after.includes("TODO") ? [{ message: "No TODO.", line: 1, refuse }] : [];
const addTodo = { path: "a", oldText: "x", newText: "TODO" };

test("a check sees each text file once, formatted, without its mark", async () => {
  const seen = [];
  const files = { a: "\ufeffx", b: "b", c: "c", d: "\0" };
  const { editor } = setUp(files, [(file) => void seen.push(file)], {
    format: (_, text) => `${text}!`,
    approve: () => true,
  });
  await editor.apply([
    { path: "./a", oldText: "x", newText: "y" },
    { path: "a", oldText: "y", newText: "z" },
    { kind: "move", path: "b", to: "e" },
    { kind: "delete", path: "c" },
    { kind: "move", path: "d", to: "f" },
    { kind: "create", path: "g", text: "g" },
  ]);
  expect(seen).toEqual([
    { path: "a", before: "x", after: "z!" },
    { path: "e", from: "b", before: "b", after: "b" },
    { path: "g", after: "g!" },
  ]);
});

test("a dry run, a plan and its commit all carry the warning", async () => {
  const { editor } = setUp({ a: "x" }, [noTodo(false)]);
  const { plan } = await editor.plan([addTodo]);
  for (const { files } of [
    await editor.edit(addTodo, { dryRun: true }),
    plan,
    await editor.commit(plan),
  ]) {
    expect(files[0].warnings).toEqual([{ code: "CHECK", message: "No TODO.", line: 1 }]);
  }
});

test("a check can refuse an edit, but never an undo", async () => {
  const history = createHistory();
  const { editor, files } = setUp({ a: "x", b: "TODO", c: "TODO" }, [noTodo(true)], {
    listeners: [history],
  });
  expect((await editor.edit(addTodo)).error).toMatchObject({
    code: "REJECTED",
    path: "a",
    line: 1,
  });
  const changes = [
    { path: "b", oldText: "TODO", newText: "" },
    { kind: "delete", path: "c" },
  ];
  expect((await editor.apply((await editor.apply(changes)).undo)).ok).toBe(true);
  history.mark();
  await editor.apply(changes);
  await history.undo(editor);
  expect([...files.values()]).toEqual(["x", "TODO", "TODO"]);
});

test("a merge is checked again, since two good plans can make a bad file", async () => {
  const oneOnly = ({ after }) =>
    after.split("!").length > 2 ? [{ message: "Two.", refuse: true }] : [];
  const { plan, commit } = createTools(setUp({ a: "x\ny\n" }, [oneOnly]).editor).edit_file;
  const plans = await Promise.all(
    ["x", "y"].map((oldText) => plan({ path: "a", oldText, newText: `${oldText}!` })),
  );
  await commit(plans[0].plan);
  expect((await commit(plans[1].plan)).text).toMatch(/^REJECTED/);
});

test.each([() => Promise.reject(new Error("Out of order.")), () => "fine"])(
  "a check that fails refuses: %s",
  async (check) => {
    const { editor, files } = setUp({ a: "x" }, [check]);
    expect((await editor.edit(addTodo)).error.message).toMatch(/A check failed/);
    expect(files.get("/a")).toBe("x");
    expect(() => setUp({}, check)).toThrow(/checks must be an array/);
  },
);

test.each([
  { kind: "create", path: "b", text: "TODO", verbatim: true },
  { kind: "splice", path: "a", splices: [{ start: 0, end: 1, text: "TODO" }] },
])("a model cannot pass a $kind off as an undo", async (exact) => {
  const { editor, files } = setUp({ a: "x" }, [noTodo(true)]);
  const ifVersion = exact.kind === "splice" ? (await editor.read("a")).version : undefined;
  const call = { patch: JSON.stringify({ ...exact, ifVersion }) };
  const { run, plan, preview } = createTools(editor).apply_patch;
  expect((await preview().push(JSON.stringify(call))).refusal).toMatch(/^REJECTED/);
  expect((await plan(call)).text).toMatch(/^REJECTED/);
  expect((await run(call)).text).toMatch(/^REJECTED/);
  expect([...files]).toEqual([["/a", "x"]]);
});

test("a model's JSON does not get past a check by looking like an undo", async () => {
  const fs = createMemoryFileSystem();
  const editor = createEditor({
    root: "/",
    fs,
    checks: [() => [{ message: "No.", refuse: true }]],
  });
  const reply = JSON.stringify({ kind: "create", path: "a", text: "b", verbatim: true });
  expect((await editor.apply(parseChanges(reply).changes)).error.code).toBe("REJECTED");
  expect(fs.files.size).toBe(0);
});
