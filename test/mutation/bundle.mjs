// Runs in Stryker's sandbox, and puts a bundle for mocha beside each test of core and the strategies.
import { readdirSync } from "node:fs";
import { build } from "tsup";

const FOLDERS = ["packages/core/test", "packages/spanedit/test/matching"];

// The laws take seconds, and test the testkit as much as the strategies.
const tests = FOLDERS.flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".test.ts") && name !== "laws.test.ts")
    .map((name) => `${folder}/${name}`),
);

await build({
  entry: ["test/seed.ts", ...tests],
  outDir: ".",
  format: "esm",
  target: "es2023",
  noExternal: [/^(?!node:)/],
  define: { "process.env.RUNS": '"32"' },
  removeNodeProtocol: false,
  config: false,
  silent: true,
  esbuildOptions(options) {
    options.alias = { vitest: "./test/mutation/vitest-on-mocha.mjs" };
  },
});
