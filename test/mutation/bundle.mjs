// Runs in Stryker's sandbox, and puts a bundle for mocha beside each test of the suite.
import { build } from "tsup";
import { suite } from "./suites.mjs";

// iconv-lite is CommonJS, and requires some of Node's modules.
const REQUIRE = 'const require = (await import("node:module")).createRequire(import.meta.url);';
const tests = suite.tests.map((pattern) => `${pattern}.test.ts`);

await build({
  entry: ["test/seed.ts", ...tests],
  outDir: ".",
  format: "esm",
  target: "es2023",
  noExternal: [/^(?!node:)/],
  banner: { js: REQUIRE },
  define: { "process.env.RUNS": '"32"' },
  removeNodeProtocol: false,
  config: false,
  silent: true,
  esbuildOptions(options) {
    options.alias = { vitest: "./test/mutation/vitest-on-mocha.mjs" };
  },
});
