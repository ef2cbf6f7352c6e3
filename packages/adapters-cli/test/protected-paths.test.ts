import { expect, test } from "vitest";
import { contentsOf, folderWith, spanedit } from "../../../test/support/folder.ts";

const FILES = { ".env": "hunter2\n", "key.pem": "hunter2\n", "lock.json": "1\n" };
const DENY = ["--deny", ".env", "--deny", "*.pem"];

test.each([
  [["read", ".env", ...DENY]],
  [["explain", "key.pem", "--old", "hunter", ...DENY]],
  [["edit", "key.pem", "--old", "hunter", "--new", "x", "--dry-run", ...DENY]],
  [["edit", "lock.json", "--old", "1", "--new", "2", "--read-only", "*.json"]],
  [["apply", "--read-only", "*.json"]],
])("%j exits 1", (args) => {
  const root = folderWith(FILES);
  const input = '{"kind":"delete","path":"lock.json"}';
  const { status, stdout, stderr } = spanedit(root, args, { input });
  expect([status, stdout, stderr]).toEqual([1, "", expect.stringMatching(/^PERMISSION_DENIED/)]);
  expect(contentsOf(root)).toEqual(FILES);
});

test("a pattern holds outside the current folder too, and a useless one is bad usage", () => {
  const [cwd, other] = [folderWith(), folderWith(FILES)];
  expect(spanedit(cwd, ["read", `${other}/.env`, ...DENY]).status).toBe(1);
  expect(spanedit(cwd, ["read", `${other}/lock.json`, ...DENY]).status).toBe(0);
  const { status, stderr } = spanedit(other, ["read", "key.pem", "--deny", "*.{pem,key}"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("--deny has")]);
});
