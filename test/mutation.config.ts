import { defineConfig } from "vitest/config";
import base from "../vitest.config.ts";

// Stryker reruns tests for each mutant, so it gets those of core and the strategies alone, with
// fewer property cases, and without the few that take seconds.
export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ["packages/core/test/*.test.ts", "packages/spanedit/test/matching/*.test.ts"],
    exclude: ["**/laws.test.ts"],
    env: { RUNS: "32" },
    testNamePattern: /^(?!.*(?:million|tangled|explodes|under 2,000|130000))/,
  },
});
