import { readFile } from "node:fs/promises";
import { createEditor, createMemoryFileSystem } from "spanedit";
import { createSyntaxCheck } from "spanedit/syntax";
import { expect, test, vi } from "vitest";

vi.mock("node:fs/promises", async (importOriginal) => {
  const original = await importOriginal();
  return { ...original, readFile: vi.fn(original.readFile) };
});

test("a grammar that could not be read is tried again at the next check", async () => {
  const check = createSyntaxCheck();
  const file = { path: "a.py", before: "f(1)\n", after: "f(1\n" };
  readFile.mockRejectedValueOnce(new Error("EMFILE: too many open files"));
  expect(await check(file)).toMatchObject([{ message: expect.stringContaining("EMFILE") }]);
  expect(await check(file)).toMatchObject([{ code: "BROKEN_SYNTAX" }]);
});

test("an editor reads a grammar for the first block edit, and for no other", async () => {
  const fs = createMemoryFileSystem({ "a.lua": "function f()\nend\nfunction g()\nend\nx = 1\n" });
  const editor = createEditor({ root: "/", fs });
  const grammarReadsOf = async (edit) => {
    readFile.mockClear();
    expect((await editor.edit({ path: "a.lua", newText: "", ...edit })).ok).toBe(true);
    return readFile.mock.calls.filter(([url]) => String(url).endsWith(".grammar")).length;
  };
  expect(await grammarReadsOf({ oldText: "x = 1\n" })).toBe(0);
  expect(await grammarReadsOf({ oldText: "function f", block: true })).toBe(1);
  expect(await grammarReadsOf({ oldText: "function g", block: true })).toBe(0);
});
