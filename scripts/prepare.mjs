// Builds the root package, which is what `npm install git+…` delivers: all packages in one bundle.
// npm sets npm_package_resolved only when it packs this folder, so a developer's install skips it.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { commandBuild } from "../packages/spanedit/tsup.cli.js";

/** Where the bundle has the packages that the command line loads on demand. */
const ON_DEMAND = {
  "@spanedit/formats": "./index.js",
  "@spanedit/adapters-syntax": "./syntax.js",
  "@spanedit/adapters-lsp": "./lsp.js",
  "@spanedit/adapters-mcp": "./mcp.js",
  "@spanedit/adapters-setup/internal": "./setup.js",
};

if (process.env.npm_package_resolved) {
  await import("./copy-grammars.mjs");
  const { build } = await import("tsup");
  const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
  const names = Object.values(exports).map((target) => /(\w+)\.js$/.exec(target.default)[1]);
  const libraries = Object.fromEntries(
    names.map((name) => [name, `packages/spanedit/src/${name}.ts`]),
  );
  const fromSource = { tsconfig: "tsconfig.json", config: false };
  await build({
    ...fromSource,
    entry: {
      ...libraries,
      browser: "packages/spanedit/src/browser.ts",
      setup: "packages/adapters-setup/src/internal.ts",
      "benchmark/main": "apps/benchmark/src/main.ts",
    },
    format: "esm",
    target: "es2023",
    dts: { entry: libraries },
    clean: true,
    removeNodeProtocol: false,
  });
  const command = commandBuild("packages/spanedit", "node_modules/diff/LICENSE", ON_DEMAND);
  await build({ ...fromSource, ...command });
  writeFileSync("dist/spanedit.cjs", '#!/usr/bin/env node\nrequire("./launch.cjs");\n');
  execFileSync(process.execPath, ["apps/benchmark/copy-data.mjs", "dist/benchmark"]);
}
