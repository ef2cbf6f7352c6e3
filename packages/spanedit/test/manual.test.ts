import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { applyEdit, tolerantStack } from "spanedit";
import { expect, test } from "vitest";
import { blocksOf, pageText, projectFor, REPOSITORY } from "./manual.ts";

const pages = [
  "README.md",
  "CONTRIBUTING.md",
  ...fs
    .readdirSync(`${REPOSITORY}docs`)
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const runnable = pages.flatMap((page) =>
  blocksOf(page).flatMap(({ language, name, code }, index) =>
    name === "" && ["js", "sh"].includes(language) ? { page, language, code, index } : [],
  ),
);

test.each(runnable)("block $index of $page runs", ({ page, language, code }) => {
  const { root, env } = projectFor(page);
  const [program, ...args] =
    language === "js"
      ? [process.execPath, "--input-type=module", "-e"]
      : ["bash", "-eo", "pipefail", "-c"];
  const { status, stdout, stderr } = spawnSync(program, [...args, code], {
    cwd: root,
    env,
    encoding: "utf8",
  });
  expect(status, stdout + stderr).toBe(0);
});

test("each strategy's example in the manual is true", () => {
  const rows = [
    ...pageText("docs/matching.md").matchAll(
      /^\| ([a-z-]+) +\| `(.+)` +\| `(.+)` +\| `(.+)` +\| `(.+)` +\|$/gm,
    ),
  ];
  expect(rows.map(([, name]) => name)).toEqual(tolerantStack.strategies.map(({ name }) => name));
  for (const [, strategy, ...cells] of rows) {
    const [text, oldText, newText, want] = cells.map((cell) => JSON.parse(cell));
    expect(applyEdit(text, { oldText, newText }, { stack: tolerantStack })).toMatchObject({
      strategy,
      text: want,
    });
  }
});

test("every link between pages leads somewhere", () => {
  const targets = pages.flatMap((page) =>
    [...pageText(page).matchAll(/\]\((?!https?:)([^)#]+)[#)]/g)].map(([, link]) =>
      path.join(path.dirname(page), link),
    ),
  );
  expect(targets.filter((target) => !fs.existsSync(REPOSITORY + target))).toEqual([]);
});
