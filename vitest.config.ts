import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages: string = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  resolve: {
    // Imports resolve to source. Tests that start a process use the build.
    alias: [
      { find: /^@spanedit\/([\w-]+)\/internal$/, replacement: `${packages}/$1/src/internal.ts` },
      { find: /^@spanedit\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^spanedit$/, replacement: `${packages}/spanedit/src/index.ts` },
      { find: /^spanedit\/(\w+)$/, replacement: `${packages}/spanedit/src/$1.ts` },
    ],
  },
  test: {
    include: ["packages/*/test/**/*.test.ts", "apps/benchmark/test/**/*.test.ts", "test/*.test.ts"],
    setupFiles: ["test/seed.ts"],
    testTimeout: 120_000,
    maxWorkers: 2,
  },
});
