// Inside a package, imports run one way: between files and between folders, and for types too.

import fs from "node:fs";
import path from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { PACKAGES, ROOT } from "./workspace.ts";

/** A folder may import only those after it. The files at the top may import any. */
const LAYERS = {
  "packages/core": ["builders", "match", "replay", "refusals", "search", "contract", "text"],
  "packages/spans": [
    "hunks",
    "placing",
    "fitting",
    "offers",
    "anchors",
    "doubts",
    "structure",
    "contract",
  ],
  "packages/editor": [
    "commit",
    "report",
    "plan",
    "call",
    "input",
    "storage",
    "notebook",
    "text",
    "support",
    "types",
  ],
  "packages/adapters-node-fs": ["writing", "recovery", "journal", "locking", "reading", "system"],
};
const MAX_TEST_LINES = 1_000;

function filesIn(folder) {
  if (!fs.existsSync(ROOT + folder)) return [];
  return fs
    .readdirSync(ROOT + folder, { recursive: true })
    .filter((name) => /\.(?:ts|mjs)$/.test(name));
}

/** Pairs of a file and a file that it imports by path, both from `folder`. */
function importsIn(folder) {
  return filesIn(folder).flatMap((file) =>
    ts
      .preProcessFile(fs.readFileSync(`${ROOT}${folder}/${file}`, "utf8"))
      .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
      .map(({ fileName }) => [
        file,
        path.join(path.dirname(file), fileName.replace(/\.js$/, ".ts")),
      ]),
  );
}

/** The imports that are part of a circle. */
function circular(imports) {
  const rest = imports.filter(
    ([from, to]) =>
      imports.some(([next]) => next === to) && imports.some(([, previous]) => previous === from),
  );
  return rest.length === imports.length ? rest : circular(rest);
}

/** The same imports, with each end replaced by its file or folder at the level where they part. */
function betweenSiblings(imports) {
  return imports.map((ends) => {
    const [from, to] = ends.map((end) => end.split("/"));
    const depth = from.findIndex((name, index) => name !== to[index]);
    return [from, to].map((names) => names.slice(0, depth + 1).join("/"));
  });
}

function upwards(imports, layers) {
  const levelOf = (file) => layers.indexOf(file.split("/")[0]);
  return imports.filter(([from, to]) => levelOf(to) < levelOf(from));
}

test.each(PACKAGES)(
  "no files or folders of $folder import each other in a circle",
  ({ folder }) => {
    expect(circular(betweenSiblings(importsIn(`${folder}/src`)))).toEqual([]);
  },
);

test.each(Object.entries(LAYERS))("the folders of %s import only downwards", (folder, layers) => {
  const folders = filesIn(`${folder}/src`).flatMap((file) =>
    file.split("/").slice(0, -1).slice(0, 1),
  );
  expect(new Set(folders)).toEqual(new Set(layers));
  expect(upwards(importsIn(`${folder}/src`), layers)).toEqual([]);
});

test("the editor's later stages see nothing of planning but the ChangeSet", () => {
  const seen = importsIn("packages/editor/src").filter(
    ([from, to]) => /^(?:commit|report)\//.test(from) && to.startsWith("plan/"),
  );
  expect(new Set(seen.map(([, to]) => to))).toEqual(new Set(["plan/change-set.ts"]));
});

test("these checks see a planted import", () => {
  const planted = [...importsIn("packages/core/src"), ["text/range.ts", "match/work.ts"]];
  expect(circular(betweenSiblings(planted))).toContainEqual(["text", "match"]);
  expect(upwards(planted, LAYERS["packages/core"])).toEqual([["text/range.ts", "match/work.ts"]]);
  // This one imports nothing but a type.
  expect(planted).toContainEqual(["contract/strategy.ts", "contract/edit.ts"]);
});

test.each(PACKAGES)(
  "$folder has short tests of its own, which reach into no other's source",
  ({ folder }) => {
    const files = filesIn(`${folder}/test`);
    const linesIn = (file) =>
      fs.readFileSync(`${ROOT}${folder}/test/${file}`, "utf8").split("\n").length;
    expect(files.filter((file) => file.endsWith(".test.ts"))).not.toEqual([]);
    expect(files.filter((file) => linesIn(file) >= MAX_TEST_LINES)).toEqual([]);
    expect(
      importsIn(`${folder}/test`).filter(([, to]) => /^\.\.\/\.\.\/.*\/src\//.test(to)),
    ).toEqual([]);
  },
);
