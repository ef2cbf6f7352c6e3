// What the benchmark reports and when it fails. No test here depends on how fast anything is.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { contentsOf, folderWith } from "../../../test/support/folder.ts";
import { isRegression } from "../src/check.ts";

const BIN = fileURLToPath(new URL("../bin/spanedit-benchmark.js", import.meta.url));
const benchmark = (cwd, ...args) =>
  spawnSync(process.execPath, [BIN, "--quick", "--only", "prose 1 MB/e", "--out", "out", ...args], {
    cwd,
    encoding: "utf8",
  });

test("a run writes every report", () => {
  const root = folderWith();
  expect(benchmark(root).stdout).toMatch(/\| text +\| exact \| eol +\| escapes \|/);
  const reports = contentsOf(`${root}/out`);
  expect(Object.keys(reports)).toEqual([
    "baseline.json",
    "chart.svg",
    "results.json",
    "summary.md",
  ]);
  expect(Object.keys(JSON.parse(reports["baseline.json"]).values)).toHaveLength(3);
});

test("a wrong result fails before anything is timed", () => {
  const stack =
    'export default { strategies: [{ name: "exact", find: () => [{ start: 0, end: 1, replacement: () => "?" }] }] };';
  expect(benchmark(folderWith({ "stack.mjs": stack }), "--config", "stack.mjs")).toMatchObject({
    status: 1,
    stderr: 'Wrong result: the fixture "exact".\n',
  });
});

test("a baseline that knows none of the cases is refused", () => {
  const root = folderWith({ "b.json": '{"formatVersion":1,"values":{}}' });
  expect(benchmark(root, "--check", "--baseline", "b.json")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("check nothing"),
  });
});

test.each([
  ["scans", 6, false],
  ["scans", 6.1, true],
  ["scans", Number.NaN, true],
  ["MB", 3, false],
  ["MB", 3.1, true],
])("against a baseline of 2 %s, %d is a regression: %s", (unit, value, verdict) =>
  expect(isRegression({ id: "case", unit }, value, { values: { case: 2 } })).toBe(verdict),
);
