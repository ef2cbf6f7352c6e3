// A batch calls a file system for several files at a time.
import { setImmediate } from "node:timers/promises";
import { createEditor, createMemoryFileSystem } from "spanedit";
import { expect, test } from "vitest";

const PATHS = Array.from({ length: 100 }, (_, index) => `/project/part${index % 7}/${index}.txt`);
const ALL_OLD = Object.fromEntries(PATHS.map((path) => [path, "old\n"]));
const EDITS = PATHS.map((path) => ({ path, oldText: "old", newText: "new" }));

/** Calls end in another order than they began. */
function slowProject({ parallelCalls, failsAt = [] } = {}) {
  const memory = createMemoryFileSystem(ALL_OLD);
  const calls = { underWay: 0, most: 0, count: 0 };
  async function slowly(work) {
    calls.most = Math.max(calls.most, ++calls.underWay);
    for (let turn = calls.count++ % 3; turn < 3; turn++) await setImmediate();
    calls.underWay--;
    return work();
  }
  async function write(path, text) {
    const fails = text === "new\n" && failsAt.includes(path);
    await memory.writeText(path, fails ? "torn" : text);
    if (fails) throw new Error("The link is down.");
  }
  const fs = {
    parallelCalls,
    readText: (path) => slowly(() => memory.readText(path)),
    writeText: (path, text) => slowly(() => write(path, text)),
    list: (path) => slowly(() => memory.list(path)),
    realPath: (path) => slowly(() => path),
  };
  return { editor: createEditor({ root: "/project", fs }), files: memory.files, calls };
}

test.each([
  [undefined, 32, EDITS],
  [undefined, 32, [{ paths: ["**/*.txt"], oldText: "old", newText: "new" }]],
  [1, 1, EDITS],
  [5, 5, EDITS],
])(
  "with parallelCalls %s, %d calls are under way at most",
  async (parallelCalls, most, changes) => {
    const { editor, files, calls } = slowProject({ parallelCalls });
    const result = await editor.apply(changes);
    expect(result.files.map(({ path }) => path.replace("/project/", ""))).toEqual(
      (changes === EDITS ? PATHS : PATHS.toSorted()).map((path) => path.replace("/project/", "")),
    );
    expect(new Set(files.values())).toEqual(new Set(["new\n"]));
    expect(calls).toMatchObject({ most, underWay: 0 });
  },
);

test("writes that fail side by side are all taken back, and the first is named", async () => {
  const { editor, files, calls } = slowProject({ failsAt: [PATHS[41], PATHS[40]] });
  const { error } = await editor.apply(EDITS);
  expect(error).toMatchObject({ code: "IO_ERROR", path: PATHS[40] });
  expect(Object.fromEntries(files)).toEqual(ALL_OLD);
  expect(calls.underWay).toBe(0);
});

test.each([0, 1.5, "2"])("parallelCalls %j is refused", (parallelCalls) =>
  expect(() => slowProject({ parallelCalls })).toThrow("fs.parallelCalls must be a whole number"),
);
