import { defineConfig } from "vitest/config";
import base from "../vitest.config.ts";

// Stryker reruns tests for each mutant, so it gets those of core and the strategies alone.
export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ["packages/core/test/*.test.ts", "packages/spanedit/test/matching/*.test.ts"],
  },
});
