import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { BUILT_INDEX, folderWith } from "./support/folder.ts";
import { manifestIn, PACKAGES, ROOT } from "./workspace.ts";

const product = manifestIn("packages/spanedit");

function sourceOf(folder) {
  return fs
    .readdirSync(`${ROOT}${folder}/src`, { recursive: true })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => fs.readFileSync(`${ROOT}${folder}/src/${name}`, "utf8"))
    .join("");
}

function thirdPartyOf({ dependencies = {} }) {
  return Object.entries(dependencies).flatMap(([name, range]) => {
    const own = PACKAGES.find(({ manifest }) => manifest.name === name);
    return own ? thirdPartyOf(own.manifest) : [[name, range]];
  });
}

test("the root package, which a git install delivers, is in step with spanedit", () => {
  const root = manifestIn(".");
  expect(root.exports).toEqual(product.exports);
  expect(root).toMatchObject({ version: product.version, pi: product.pi });
  expect(new Set(Object.entries(root.dependencies).map(String))).toEqual(
    new Set(thirdPartyOf(manifestIn("apps/benchmark")).map(String)),
  );
});

test.each(PACKAGES)(
  "$folder is ready to publish, and uses all that it depends on",
  ({ folder, manifest }) => {
    expect(manifest).toMatchObject({
      version: product.version,
      license: "MIT",
      engines: { node: ">=20" },
    });
    expect(fs.readdirSync(ROOT + folder)).toEqual(expect.arrayContaining(["LICENSE", "README.md"]));
    const bundle =
      folder === "packages/spanedit" ? fs.readFileSync(`${ROOT}${folder}/dist/cli.cjs`) : "";
    const built = sourceOf(folder) + bundle;
    expect(
      Object.keys(manifest.dependencies).filter((name) => !built.includes(`"${name}`)),
    ).toEqual([]);
  },
);

test.each(PACKAGES)("$folder pins each package whose internals it uses", ({ folder, manifest }) => {
  const used = [...sourceOf(folder).matchAll(/"(@spanedit\/[\w-]+)\/internal"/g)];
  expect(used.filter(([, name]) => manifest.dependencies[name] !== "workspace:*")).toEqual([]);
});

test('importing "spanedit" loads no parser, language-server, MCP or model code', () => {
  const hook = `export function resolve(name, context, next) { console.log(name); return next(name, context); }`;
  const script = `(await import("node:module")).register("data:text/javascript,${encodeURIComponent(hook)}");
    await import("${BUILT_INDEX}"); await new Promise((resolve) => setTimeout(resolve, 200));`;
  const { stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", script], {
    encoding: "utf8",
  });
  expect(stdout).toContain("@spanedit/core");
  expect(stdout).not.toMatch(/lsp|vscode|mcp|modelcontext|adapters-tools|syntax|tree-sitter/);
});

describe("the layers", () => {
  const planted = {
    "core/src/a.ts": 'export { exact } from "@spanedit/strategies-exact";',
    "core/src/b.ts": 'export { readFile } from "node:fs";',
    "strategies-eol/src/a.ts": 'export { Draft } from "@spanedit/core/internal";',
    "strategies-eol/src/b.ts": 'export { Draft } from "../../core/src/draft.js";',
    "editor/src/a.ts": 'export { createNodeFileSystem } from "@spanedit/adapters-node-fs";',
    "formats/src/a.ts": "export const home = process.cwd();",
    "adapters-cli/src/a.ts": 'export { applyEdit } from "spanedit";',
  };

  test("the linter rejects each planted import, and no proper one", () => {
    const files = Object.entries({
      ...planted,
      "editor/src/fine.ts": 'export { fold } from "@spanedit/core";',
    });
    const root = folderWith(
      Object.fromEntries(files.map(([name, text]) => [`packages/${name}`, text])),
    );
    const { overrides } = JSON.parse(fs.readFileSync(`${ROOT}biome.json`, "utf8"));
    fs.writeFileSync(`${root}/biome.json`, JSON.stringify({ overrides }));
    const { stdout } = spawnSync(
      `${ROOT}node_modules/.bin/biome`,
      ["lint", "--reporter=github", "packages"],
      { cwd: root, encoding: "utf8" },
    );
    const flagged = [
      ...stdout.matchAll(
        /no(?:RestrictedImports|NodejsModules|ProcessGlobal),file=\S*?packages\/([^,]+)/g,
      ),
    ];
    expect(new Set(flagged.map(([, name]) => name))).toEqual(new Set(Object.keys(planted)));
  });

  test("the pure packages' type check rejects Node's globals", () => {
    const tsconfig = { extends: `${ROOT}tsconfig.pure.json`, include: ["a.mts"] };
    const root = folderWith({
      "a.mts": 'Buffer.from("a");',
      "tsconfig.json": JSON.stringify(tsconfig),
    });
    expect(
      spawnSync(`${ROOT}node_modules/.bin/tsc`, { cwd: root, encoding: "utf8" }).stdout,
    ).toMatch(/Cannot find name 'Buffer'/);
  });
});
