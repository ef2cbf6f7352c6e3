// What each mutation run changes, and the tests that must notice, quickest first. A mutant's run
// ends at its first failure. Tests that start a process cannot see a mutant, and are left out.

// A pattern may hold no comma: mocha would split it there, and run none of its tests.

const SUITES = {
  matching: {
    mutate: [
      "packages/core/src/**/*.ts",
      "packages/spans/src/**/*.ts",
      "packages/strategies-*/src/**/*.ts",
    ],
    tests: [
      "packages/strategies-*/test/*",
      "packages/spanedit/test/stacks",
      "packages/spanedit/test/reported",
      "packages/core/test/!(properties|refusals)",
      "packages/spans/test/*",
      "packages/editor/test/contract",
      "packages/editor/test/callbacks",
      "packages/editor/test/spans",
      "packages/core/test/refusals",
      "packages/core/test/properties",
    ],
  },
  writing: {
    mutate: [
      "packages/adapters-node-fs/src/{writing,journal,recovery,locking}/*.ts",
      "packages/adapters-node-fs/src/system/{durable,parallel}.ts",
      "packages/adapters-node-fs/src/{file-system,storage}.ts",
      "packages/editor/src/commit/{operations,write}.ts",
      "packages/editor/src/storage/port-transaction.ts",
    ],
    tests: [
      "packages/editor/test/ports",
      "packages/adapters-node-fs/test/whole-files",
      "packages/adapters-node-fs/test/names",
      "packages/adapters-node-fs/test/disk",
      "packages/adapters-node-fs/test/odd-disks",
      "packages/adapters-node-fs/test/recovery",
      "packages/adapters-node-fs/test/wrappers",
      "packages/adapters-node-fs/test/locks",
      "packages/editor/test/contract",
      "packages/adapters-node-fs/test/failures",
    ],
  },
};

export const suiteName = process.env.SUITE ?? "matching";
export const suite = SUITES[suiteName];
if (!suite) throw new Error(`SUITE must be one of ${Object.keys(SUITES).join(", ")}.`);
