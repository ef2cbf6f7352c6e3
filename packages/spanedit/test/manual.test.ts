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

test("every link between pages leads to a file, and to a heading that it has", () => {
  const slugsOf = (page) =>
    [...pageText(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = pages.flatMap((page) =>
    [...pageText(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(
      ([link, file, slug]) => {
        const target = file ? path.join(path.dirname(page), file) : page;
        const exists =
          fs.existsSync(REPOSITORY + target) && (!slug || slugsOf(target).includes(slug));
        return exists ? [] : `${page}: ${link}`;
      },
    ),
  );
  expect(broken).toEqual([]);
});

test("the README's example does what its comments say", () => {
  const { root, env } = projectFor("README.md");
  const [first] = blocksOf("README.md").filter(({ language }) => language === "js");
  const run = (code) =>
    spawnSync(process.execPath, ["--input-type=module", "-e", code], {
      cwd: root,
      env,
      encoding: "utf8",
    }).stdout;
  expect(run(first.code)).toMatch(
    /^NOT_FOUND.*If you meant line 1, send this as oldText.*\ntimeout = 30\n$/s,
  );
  expect(fs.readFileSync(`${root}/app.py`, "utf8")).toBe("timeout = 90\n");
});

test("the README's first command edits a file of the repository", () => {
  const { root, env } = projectFor("README.md");
  fs.cpSync(`${REPOSITORY}examples`, `${root}/examples`, { recursive: true });
  // A reader may have run it in this clone already.
  const file = `${root}/examples/server.py`;
  fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace("8080", "80"));
  const command = blocksOf("README.md")[0].code.replace("npm start --", "spanedit");
  const { stdout } = spawnSync("bash", ["-c", command], { cwd: root, env, encoding: "utf8" });
  expect(stdout).toContain("Edited examples/server.py at line 9 (indent)");
  expect(fs.readFileSync(file, "utf8")).toMatch(/\n {4}port = 8080\n {4}serve\(port\)\n$/);
});
