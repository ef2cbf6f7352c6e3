import { createEditor, createMemoryFileSystem, createNodeFileSystem } from "spanedit";
import { createHistory, createTools } from "spanedit/tools";
import { expect, test } from "vitest";
import { contentsOf, folderWith, writeFiles } from "../../../test/support/folder.ts";

function setUp(root, { saved, ...options } = {}) {
  const history = createHistory(saved);
  const editor = createEditor({ root, listeners: [history], ...options });
  const { edit_file, write_file, read_file, apply_patch } = createTools(editor);
  return {
    history,
    editor,
    edit_file,
    undo: () => history.undo(editor),
    read: async (path) => (await read_file.run({ path })).text,
    edit: async (path, oldText, newText) => (await edit_file.run({ path, oldText, newText })).text,
    write: async (path, content) => (await write_file.run({ path, content })).text,
    patch: (body) => apply_patch.run({ patch: `*** Begin Patch\n${body}\n*** End Patch` }),
  };
}

test("each undo takes one turn back, and passes over turns that changed nothing", async () => {
  const root = folderWith({ a: "1\n", b: "b\n" });
  const { history, undo, edit, write, patch } = setUp(root);
  await edit("a", "1", "2");
  history.mark();
  await edit("a", "2", "3");
  await write("c", "c\n");
  await edit("c", "c", "d");
  await patch("*** Delete File: b\n*** Update File: a\n*** Move to: b\n-3\n+4");
  history.mark();
  const [first, second] = [undo(), undo()];
  expect((await first).files.length).toBeGreaterThan(1);
  expect((await second).ok).toBe(true);
  expect(contentsOf(root)).toEqual({ a: "1\n", b: "b\n" });
  expect((await undo()).error.code).toBe("NO_CHANGE");
});

test("a file that changed since stops the whole undo, and the turn is kept", async () => {
  const root = folderWith({ a: "1\n", b: "1\n" });
  const { undo, edit } = setUp(root);
  await edit("a", "1", "2");
  await edit("b", "1", "2");
  writeFiles(root, { a: "theirs\n" });
  expect((await undo()).error).toMatchObject({ code: "STALE_CONTENT", path: "a" });
  expect(contentsOf(root)).toEqual({ a: "theirs\n", b: "2\n" });
  writeFiles(root, { a: "2\n" });
  expect((await undo()).ok).toBe(true);
});

test("after an undo the model must read again, even a file that is gone or that it never read", async () => {
  const root = folderWith({ seen: "1\n", unseen: "1\n" });
  const { undo, read, edit, write, edit_file } = setUp(root, { onStale: "rematch" });
  await read("seen");
  const { plan } = await edit_file.plan({ path: "seen", oldText: "1", newText: "5" });
  const turn = async () => [
    await write("seen", "2\n"),
    await edit("unseen", "1", "2"),
    await write("new", ""),
  ];
  await turn();
  await undo();
  for (const text of [...(await turn()), (await edit_file.commit(plan)).text]) {
    expect(text).toMatch(/^STALE_CONTENT.*was undone/s);
  }
  for (const path of ["seen", "unseen", "new"]) await read(path);
  for (const text of await turn()) expect(text).toMatch(/^(?:Edited|Created)/);
});

test("an undo asks no approval, and its result can redo the turn", async () => {
  const root = folderWith();
  let askedCount = 0;
  const { editor, undo, write } = setUp(root, { approve: () => ++askedCount > 0 });
  await write("a", "1");
  const undone = await undo();
  expect([askedCount, contentsOf(root)]).toEqual([1, {}]);
  await editor.apply(undone.undo);
  expect(contentsOf(root)).toEqual({ a: "1" });
});

test("a saved history goes on where it stopped, in the middle of a turn too", async () => {
  const root = folderWith({ a: "1\n" });
  const before = setUp(root);
  await before.edit("a", "1", "2");
  const json = JSON.stringify(before.history);
  expect(JSON.parse(json).formatVersion).toBe(1);
  expect(JSON.stringify(createHistory(json))).toBe(json);
  const after = setUp(root, { saved: JSON.parse(json) });
  await after.edit("a", "2", "3");
  await after.undo();
  expect(contentsOf(root)).toEqual({ a: "1\n" });
  expect(() => createHistory({ formatVersion: 2 })).toThrow(/Upgrade/);
  expect(() => createHistory([])).toThrow(/JSON.stringify/);
});

test("a turn whose changes cancel out is undone without a write", async () => {
  const { undo, edit } = setUp(folderWith({ a: "1\n" }));
  await edit("a", "1", "2");
  await edit("a", "2", "1");
  expect(await undo()).toEqual({ ok: true, files: [], undo: [] });
});

test("a turn with a batch that has no undo is not undone in part", async () => {
  const root = folderWith({ a: "1\n", big: "x".repeat(100) });
  const { undo, edit, patch } = setUp(root, { fs: createNodeFileSystem({ maxHeldBytes: 50 }) });
  await edit("a", "1", "2");
  await patch("*** Delete File: big");
  expect((await undo()).error.message).toMatch(/cannot be undone.*big/);
  expect(contentsOf(root)).toEqual({ a: "2\n" });
});

test("it keeps 100 turns and 32 million characters", async () => {
  const fs = createMemoryFileSystem();
  const { history, editor, undo } = setUp("/", { fs });
  const deleteFile = (length) => {
    fs.files.set("/f", "x".repeat(length));
    history.mark();
    return editor.edit({ kind: "delete", path: "f" });
  };
  for (let turn = 0; turn < 105; turn++) await deleteFile(1);
  expect(history.toJSON().turns).toHaveLength(100);
  await deleteFile(17e6);
  await deleteFile(17e6);
  expect(history.toJSON().turns).toHaveLength(1);
  await deleteFile(33e6);
  expect((await undo()).error.code).toBe("LIMIT_EXCEEDED");
  expect(JSON.stringify(history).length).toBeLessThan(32e6);
});

test("a turn that cannot be undone can be discarded, to reach the one before", async () => {
  const root = folderWith({ a: "1\n", b: "1\n" });
  const { history, undo, edit } = setUp(root);
  await edit("a", "1", "2");
  history.mark();
  await edit("b", "1", "2");
  writeFiles(root, { b: "theirs\n" });
  history.discard();
  await undo();
  expect(contentsOf(root)).toEqual({ a: "1\n", b: "theirs\n" });
});

test("the first read after an undo tells of it, and a resumed history knows what has landed", async () => {
  const root = folderWith({ a: "1\n" });
  const { history, undo, read, edit_file } = setUp(root);
  const { plan } = await edit_file.plan({ path: "a", oldText: "1", newText: "2" });
  await edit_file.commit(plan);
  await undo();
  expect([await read("a"), await read("a")]).toEqual([
    expect.stringMatching(/^Warning.*undone/),
    "1\t1",
  ]);
  const resumed = setUp(root, { saved: JSON.stringify(history) });
  expect((await resumed.edit_file.commit(plan)).text).toMatch(/made already/);
});

test("a model cannot redo an undone change unread by sending it as an exact one", async () => {
  const root = folderWith({ a: "1\n" });
  const { editor, undo, write } = setUp(root);
  await write("b", "b\n");
  await undo();
  const patch = JSON.stringify({ kind: "create", path: "b", text: "b\n", verbatim: true });
  const { text } = await createTools(editor).apply_patch.run({ patch });
  expect(text).toMatch(/^STALE_CONTENT.*was undone/s);
  expect(contentsOf(root)).toEqual({ a: "1\n" });
});

test("a turn in which a file became a folder is undone", async () => {
  const root = folderWith({ a: "file\n" });
  const { undo, write, patch } = setUp(root);
  await patch("*** Delete File: a");
  expect(await write("a/b/c", "inner\n")).toMatch(/^Created/);
  expect([(await undo()).ok, contentsOf(root)]).toEqual([true, { a: "file\n" }]);
});

test("unless a person has put a file in that folder, and then nothing changes", async () => {
  const root = folderWith({ a: "file\n" });
  const { undo, write, patch } = setUp(root);
  await patch("*** Delete File: a");
  await write("a/b", "inner\n");
  writeFiles(root, { "a/theirs": "kept" });
  expect((await undo()).error.code).toBe("STALE_CONTENT");
  expect(contentsOf(root)).toEqual({ "a/b": "inner\n", "a/theirs": "kept" });
});

test("an undo waits for a call that is under way, and takes back its turn", async () => {
  const root = folderWith({ a: "1", b: "1" });
  const { history, undo, edit } = setUp(root);
  await edit("a", "1", "2");
  history.mark();
  await Promise.all([edit("b", "1", "2"), undo()]);
  expect(contentsOf(root)).toEqual({ a: "2", b: "1" });
});
