// Stryker's vitest runner loads every module anew for each mutant, which takes hours here. Its
// mocha runner keeps one warm process, so the same tests are bundled for that.

export default {
  mutate: ["packages/core/src/**/*.ts", "packages/strategies-*/src/**/*.ts"],
  ignorePatterns: ["apps", "dist", ".turbo", "tarballs"],
  // All that it names lies inside the sandbox, so there is no tsconfig to rewrite.
  tsconfigFile: "none",
  buildCommand: "node test/mutation/bundle.mjs",
  testRunner: "mocha",
  plugins: ["@stryker-mutator/mocha-runner"],
  mochaOptions: {
    require: ["test/seed.js"],
    // A mutant's run ends at its first failure, so the slow property tests come last.
    spec: [
      "packages/spanedit/test/matching/!(properties|refusals).test.js",
      "packages/core/test/*.test.js",
      "packages/spanedit/test/matching/refusals.test.js",
      "packages/spanedit/test/matching/properties.test.js",
    ],
  },
  concurrency: 2,
  // A time-out counts as a kill, so it must not come from a busy machine.
  timeoutFactor: 3,
  timeoutMS: 5_000,
  reporters: ["progress-append-only", "clear-text", "html", "json"],
  clearTextReporter: { reportMutants: false, reportTests: false },
  thresholds: { break: 85 },
};
