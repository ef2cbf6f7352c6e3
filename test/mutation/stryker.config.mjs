// Stryker's vitest runner loads every module anew for each mutant, which takes hours here. Its
// mocha runner keeps one warm process, so the same tests are bundled for that.

import { suite, suiteName } from "./suites.mjs";

export default {
  mutate: suite.mutate,
  ignorePatterns: ["apps", "dist", ".turbo", "tarballs"],
  // All that it names lies inside the sandbox, so there is no tsconfig to rewrite.
  tsconfigFile: "none",
  buildCommand: "node test/mutation/bundle.mjs",
  testRunner: "mocha",
  plugins: ["@stryker-mutator/mocha-runner"],
  mochaOptions: {
    require: ["test/seed.js"],
    spec: suite.tests.map((pattern) => `${pattern}.test.js`),
  },
  concurrency: 2,
  // A time-out counts as a kill, so it must not come from a busy machine.
  timeoutFactor: 3,
  timeoutMS: 5_000,
  reporters: ["progress-append-only", "clear-text", "html", "json"],
  clearTextReporter: { reportMutants: false, reportTests: false },
  htmlReporter: { fileName: `reports/mutation/${suiteName}.html` },
  jsonReporter: { fileName: `reports/mutation/${suiteName}.json` },
  thresholds: { break: 85 },
};
