// What counts as seen by the model, and so lets it overwrite a file.
import { createEditor } from "spanedit";
import { createTools } from "spanedit/tools";
import { expect, test } from "vitest";
import { contentsOf, folderWith, writeFiles } from "../../../test/support/folder.ts";

function setUp(files, options) {
  const root = folderWith(files);
  const editor = createEditor({ root, ...options });
  return { root, editor, ...createTools(editor) };
}

test.each([
  ["after", (read, write) => [read(), write()][1]],
  ["before", (read, write) => [write(), read()][0]],
])("a write that starts just %s a read does not rest on it", async (_, startBoth) => {
  const { root, read_file, write_file } = setUp({ a: "old\n" });
  await read_file.run({ path: "a" });
  writeFiles(root, { a: "theirs\n" });
  const { text } = await startBoth(
    () => read_file.run({ path: "a" }),
    () => write_file.run({ path: "a", content: "mine\n" }),
  );
  expect([text, contentsOf(root).a]).toEqual([expect.stringMatching(/^STALE/), "theirs\n"]);
});

const notebookWith = (source) =>
  JSON.stringify({
    cells: [{ cell_type: "markdown", id: "one", metadata: {}, source: [source] }],
    metadata: {},
    nbformat: 4,
    nbformat_minor: 5,
  });

test("a read that failed does not count", async () => {
  const { root, read_file, write_file } = setUp({ "a.ipynb": notebookWith("old") });
  await read_file.run({ path: "a.ipynb" });
  writeFiles(root, { "a.ipynb": notebookWith("theirs") });
  expect((await read_file.run({ path: "a.ipynb", offset: 50 })).ok).toBe(false);
  const { text } = await write_file.run({ path: "a.ipynb", content: "[cell one: markdown]\nmine" });
  expect(text).toMatch(/^STALE_CONTENT/);
});

test("a notebook's cut line is not written back", async () => {
  const { read_file, write_file } = setUp({ "a.ipynb": notebookWith("word ".repeat(1_000)) });
  await read_file.run({ path: "a.ipynb" });
  const content = `[cell one: markdown]\n${"word ".repeat(400)}`;
  expect((await write_file.run({ path: "a.ipynb", content })).text).toMatch(/^PARTLY_READ/);
});

test("a file that was read in part is still so after a move", async () => {
  const { editor, read_file, write_file } = setUp({ a: "1\n2\n3\n" });
  await read_file.run({ path: "a", limit: 1 });
  await editor.edit({ kind: "move", path: "a", to: "b" });
  expect((await write_file.run({ path: "b", content: "one\n" })).text).toMatch(/^PARTLY_READ/);
});

test("and in a resumed conversation, until the rest is read", async () => {
  const versions = new Map();
  const { root, read_file } = setUp({ a: "1\n2\n3\n" }, { versions });
  await read_file.run({ path: "a", limit: 1 });
  const saved = JSON.parse(JSON.stringify([...versions]));
  const resumed = createTools(createEditor({ root, versions: new Map(saved) }));
  const write = () => resumed.write_file.run({ path: "a", content: "one\n" });
  expect((await write()).text).toMatch(/^PARTLY_READ/);
  await resumed.read_file.run({ path: "a", offset: 2 });
  expect((await write()).ok).toBe(true);
});

test("a line number is not trusted beside another call that moves the lines", async () => {
  const { root, edit_file } = setUp({ a: "top\nx\nx\nx\n" });
  const [, { text }] = await Promise.all([
    edit_file.run({ path: "a", insertBefore: "top", newText: "new" }),
    edit_file.run({ path: "a", oldText: "x", newText: "y", line: 3 }),
  ]);
  expect([text, contentsOf(root).a]).toEqual([
    expect.stringMatching(/^STALE/),
    "new\ntop\nx\nx\nx\n",
  ]);
});
