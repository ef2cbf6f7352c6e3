// What the benchmark reports and when it fails. No test here depends on how fast anything is.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { BUILT_INDEX, contentsOf, folderWith } from "../../../test/support/folder.ts";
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

test("a count may not rise at all", () => {
  const counted = { id: "case", unit: "waits", isCount: true };
  expect([5, 6].map((value) => isRegression(counted, value, { values: { case: 5 } }))).toEqual([
    false,
    true,
  ]);
});

describe("a stack of one's own", () => {
  const stackWith = (rewrite, exported) => `
    import { createStack, defaultStack, retry } from "${BUILT_INDEX}";
    const unmark = ({ oldText, newText }) => ({ oldText: oldText.slice(2), newText: newText.slice(2) });
    const marks = retry({ name: "marks", rewrite: (edit) => edit.oldText.startsWith("@@") ? (${rewrite}) : undefined });
    export default createStack(...defaultStack.strategies, marks);
    ${exported}`;
  const EXAMPLES = 'export const examples = [{ text: "quux = 1/2", oldText: "@@quux = 1/2" }];';
  const run = (stack, ...args) => {
    const baseline =
      '{"formatVersion":1,"values":{"search/prose 1 MB/exact":0,"search/prose 1 MB/example \\"@@quux = 1/2\\"":-1}}';
    return benchmark(
      folderWith({ "stack.mjs": stack, "b.json": baseline }),
      "--config",
      "stack.mjs",
      ...args,
    );
  };

  test("says when no case has reached a strategy", () => {
    expect(run(stackWith("unmark(edit)", "")).stdout).toContain(
      'No case reached the strategy "marks"',
    );
    const { stdout } = run(stackWith("unmark(edit)", EXAMPLES));
    expect(stdout).toContain('example "@@quux = 1/2"');
    expect(stdout).not.toContain('strategy "marks"');
  });

  test("a failed check names the strategy that took the time", () => {
    const waiting =
      "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 110), unmark(edit)";
    const { status, stdout } = run(
      stackWith(waiting, EXAMPLES),
      "--only",
      "prose 1 MB/example",
      "--check",
      "--baseline",
      "b.json",
    );
    expect(status).toBe(1);
    expect(stdout).toMatch(/example "@@quux = 1\/2": .* went to the strategy "marks"/);
  });

  test.each([
    ['export const examples = [{ text: "a" }];', "must be a list of { text, oldText }"],
    [
      'export const examples = [{ text: "a", oldText: "b" }];',
      'The stack refuses the example "b". NOT_FOUND',
    ],
  ])("%s is refused", (exported, message) =>
    expect(run(stackWith("unmark(edit)", exported))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    }),
  );

  test("an example that the baseline lacks is held to the slowest case in the same text", () => {
    const example = { id: "search/code 1 MB/example", unit: "scans", isExample: true };
    const values = { "search/code 1 MB/a": 1, "search/code 1 MB/b": 2, "search/prose 1 MB/a": 90 };
    expect([6, 6.1].map((value) => isRegression(example, value, { values }))).toEqual([
      false,
      true,
    ]);
  });
});
