import { readFile } from "node:fs/promises";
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
