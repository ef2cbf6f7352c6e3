// The plugin in a stand-in for opencode. `npm run test:hosts` runs it in the real one.
import fs from "node:fs";
import { createOpencodePlugin } from "spanedit/opencode";
import { expect, test } from "vitest";
import { contentsOf, folderWith } from "../../../test/support/folder.ts";

const REJECTION = new Error("The user rejected it.");

async function opencodeIn(worktree, { folder = "", rejects = () => false } = {}) {
  const project = { worktree, directory: `${worktree}/${folder}` };
  const hooks = await createOpencodePlugin()(project);
  const asked = [];
  async function ask({ permission, patterns }) {
    const question = `${permission} ${patterns}`;
    asked.push(question);
    if (rejects(question)) throw REJECTION;
  }
  const call = (name, args, sessionID = "one") =>
    hooks.tool[name].execute(args, { ...project, sessionID, ask });
  return { hooks, asked, call };
}

test("it asks once for each file, by its path from the worktree, and gives opencode the diff", async () => {
  const root = folderWith({ "app/a.txt": "a\n", "lib/b.txt": "b\n" });
  fs.symlinkSync("../lib/b.txt", `${root}/app/link.txt`);
  const { asked, call } = await opencodeIn(root, { folder: "app" });
  const { title, metadata } = await call("edit", {
    filePath: "a.txt",
    oldString: "a",
    newString: "c",
  });
  expect(title).toBe("app/a.txt");
  expect(metadata).toMatchObject({
    diff: expect.stringContaining("-a\n+c\n"),
    filediff: { file: `${root}/app/a.txt`, additions: 1, deletions: 1 },
  });
  await call("edit", { filePath: "link.txt", oldString: "b", newString: "c" });
  expect(asked).toEqual([
    "read app/a.txt",
    "edit app/a.txt",
    "read app/link.txt,lib/b.txt",
    "edit app/link.txt,lib/b.txt",
  ]);
});

test.each([
  ["edit a.txt", { filePath: "a.txt", oldString: "a", newString: "b" }],
  ["edit c.txt,a.txt", { filePath: "a.txt", edits: [{ renameTo: "c.txt" }] }],
  ["edit c.txt", { filePath: "a.txt", edits: [{ oldText: "a", moveTo: { path: "c.txt" } }] }],
  ["read .env", { filePath: ".env", oldString: "KEY=2", newString: "" }],
  ["read .env", { paths: [".e*"], oldString: "KEY", newString: "", dryRun: true }],
  ["read .env", { filePath: ".env", edits: [{ oldText: "KEY=1", copyTo: { path: "a.txt" } }] }],
  ["external_directory", { filePath: "../b.txt", oldString: "b", newString: "" }],
])("a no to %s ends the call with opencode's own error", async (question, args) => {
  const files = { "b.txt": "b\n", "project/a.txt": "a\n", "project/.env": "KEY=1\n" };
  const root = folderWith(files);
  const { call } = await opencodeIn(`${root}/project`, {
    rejects: (asked) => asked.startsWith(question),
  });
  await expect(call("edit", args)).rejects.toBe(REJECTION);
  expect(contentsOf(root)).toEqual(files);
});

test("a call that is cancelled during a prompt ends, and lets the next one pass", async () => {
  const root = folderWith({ "a.txt": "a\n" });
  const { hooks, call } = await opencodeIn(root);
  const cancelling = new AbortController();
  const ask = () => new Promise(() => cancelling.abort());
  const args = { filePath: "a.txt", oldString: "a", newString: "b" };
  const context = {
    directory: root,
    worktree: root,
    sessionID: "one",
    abort: cancelling.signal,
    ask,
  };
  await expect(hooks.tool.edit.execute(args, context)).rejects.toThrow("ABORTED");
  await call("edit", args);
  expect(contentsOf(root)).toEqual({ "a.txt": "b\n" });
});

test("opencode's read counts in its own session, but not for a line that it has cut", async () => {
  const root = folderWith({ "a.txt": "a\nb\n", "long.txt": `${"x".repeat(3000)}\nb\n` });
  const { hooks, call } = await opencodeIn(root);
  for (const [path, text] of [
    ["a.txt", "a\nb"],
    ["long.txt", `${"x".repeat(2000)}...\nb`],
  ]) {
    const display = { type: "file", path: `${root}/${path}`, text, lineStart: 1 };
    await hooks["tool.execute.after"](
      { tool: "read", sessionID: "one" },
      { metadata: { display } },
    );
  }
  await expect(call("write", { filePath: "a.txt", content: "c\n" }, "two")).rejects.toThrow(
    "NOT_READ",
  );
  await expect(call("write", { filePath: "long.txt", content: "c\n" })).rejects.toThrow(
    "PARTLY_READ",
  );
  await call("write", { filePath: "a.txt", content: "c\n" });
  expect(contentsOf(root)["a.txt"]).toBe("c\n");
});
