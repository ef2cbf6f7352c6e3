// Builds the root package, which is what `npm install git+…` delivers: all packages in one bundle.
// npm sets npm_package_resolved only when it packs this folder, so a developer's install skips it.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";

if (process.env.npm_package_resolved) {
  await import("./copy-grammars.mjs");
  const { build } = await import("tsup");
  const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
  const libraries = Object.values(exports).map((target) =>
    target.default.replace(/^\.\/dist\/(.+)\.js$/, "packages/spanedit/src/$1.ts"),
  );
  const others = ["packages/spanedit/src/browser.ts", "packages/spanedit/src/cli.ts"];
  await build({
    entry: {
      ...Object.fromEntries([...libraries, ...others].map((file) => [basename(file, ".ts"), file])),
      "benchmark/main": "apps/benchmark/src/main.ts",
    },
    format: "esm",
    target: "es2023",
    dts: { entry: libraries },
    clean: true,
    removeNodeProtocol: false,
    tsconfig: "tsconfig.json",
    config: false,
  });
  execFileSync(process.execPath, ["apps/benchmark/copy-data.mjs", "dist/benchmark"]);
}
