// Each call runs in a process with a small heap, so that an abort or a hang fails only its test.
import { expect, test } from "vitest";
import { folderWith, spanedit } from "../../../test/support/folder.ts";

const SMALL_PROCESS = {
  timeout: 60_000,
  maxBuffer: 2 ** 24,
  env: { ...process.env, NODE_OPTIONS: "--max-old-space-size=512" },
};

function apply(files, change) {
  const input = JSON.stringify(change);
  return spanedit(folderWith(files), ["apply"], { ...SMALL_PROCESS, input });
}

test.each([
  ["a.yaml", "brackets", `a: ${"[".repeat(2_000)}\n`],
  ["a.yaml", "brackets beside strings that close them", `a: ${'["]",'.repeat(2_000)}\n`],
  ["a.yaml", "dashes", `${"- ".repeat(5_000)}a\n`],
  ["a.ts", "casts", `x = ${"<T>(".repeat(33)}\n`],
  ["a.ts", "type arguments", `x = ${"f<(a=".repeat(40)}\n`],
  ["a.json", "brackets, over a million", "[".repeat(1_000_001)],
  ["a.js", "brackets", `${"[".repeat(100_000)}${"]".repeat(100_000)}\n`],
])("%s with nested %s is written, and called not checked", (path, _, text) => {
  const { status, stdout } = apply({}, { kind: "create", path, text });
  expect([status, stdout]).toEqual([0, expect.stringContaining("The syntax was not checked")]);
});

test("a block is deleted from a text that no parser can judge", () => {
  const text = `function a() {\n  b();\n}\nx = ${"<T>(".repeat(33)}1${")".repeat(33)};\n`;
  const change = { path: "a.ts", oldText: "function a", block: true, newText: "" };
  expect(apply({ "a.ts": text }, change).stdout).toMatch(/^Edited a\.ts/m);
});

test("a block at the bottom of a very deep tree is left to the fallback", () => {
  const text = `x = ${"-".repeat(200_000)}\nmark {\n}\n`;
  const change = { path: "a.ts", oldText: "mark", block: true, newText: "" };
  expect(apply({ "a.ts": text }, change).stderr).toContain("UNCLEAR_BLOCK");
});

test.each([
  ["a.js", "{a:"],
  ["a.tsx", "<T>("],
  ["a.java", "a<"],
  ["a.yaml", "- "],
  ["a.kt", "a+"],
])("after %s with %j repeated, the parsers still serve the next file", (path, unit) => {
  const files = { [path]: `${unit.repeat(60_000)}\nmark {\n}\n`, "b.lua": "if a then\nb()\nend\n" };
  const { stderr } = apply(files, [
    { path, oldText: "mark", block: true, newText: "" },
    { path: "b.lua", oldText: "if a", block: true, newText: "" },
  ]);
  expect(stderr).not.toMatch(/b\.lua|STRATEGY_ERROR/);
});
