import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages: string = fileURLToPath(new URL("packages", import.meta.url));

const TESTS: string[] = [
  "packages/*/test/**/*.test.ts",
  "apps/benchmark/test/**/*.test.ts",
  "test/*.test.ts",
];
/** A test that mocks a module needs modules of its own. */
const MOCKING: string[] = ["packages/adapters-syntax/test/loading.test.ts"];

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
    setupFiles: ["test/seed.ts"],
    testTimeout: 120_000,
    // One more than the cores, since many tests wait for a process or the disk.
    maxWorkers: 3,
    projects: [
      // Loading and warming up the source anew for each file would add half a minute.
      { extends: true, test: { name: "shared", include: TESTS, exclude: MOCKING, isolate: false } },
      { extends: true, test: { name: "isolated", include: MOCKING } },
    ],
  },
});
