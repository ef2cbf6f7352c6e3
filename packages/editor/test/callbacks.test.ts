// An unhandled rejection fails the whole run, so these tests also show that none is left.

import {
  createEditor,
  createMemoryFileSystem,
  createNodeFileSystem,
  createStack,
  exact,
  fold,
  retry,
} from "spanedit";
import { createTools } from "spanedit/tools";
import { describe, expect, test } from "vitest";
import { contentsOf, folderWith } from "../../../test/support/folder.ts";

const change = { path: "a", oldText: "old", newText: "new" };
const revoked = Proxy.revocable({}, {});
revoked.revoke();

const VALUES = {
  undefined: undefined,
  "a symbol": Symbol("thrown"),
  "a bare object": Object.create(null),
  "a revoked proxy": revoked.proxy,
  "an error whose message throws": Object.defineProperty(new Error(), "message", {
    get: () => JSON.parse("{"),
  }),
};

const FAILURES = Object.entries(VALUES).flatMap(([name, value]) => {
  const fail = () => {
    throw value;
  };
  return [
    [`throws ${name}`, fail],
    [`rejects with ${name}`, async () => fail()],
  ];
});

describe.each(FAILURES)("a callback that %s", (_, fail) => {
  test("cannot fail a batch if it only watches", async () => {
    const root = folderWith({ a: "old" });
    const editor = createEditor({
      root,
      fs: createNodeFileSystem({ maxHeldBytes: 0 }),
      listeners: [{ onCommit: fail, onRefusal: fail, diagnose: fail }],
    });
    const result = await editor.edit(change, { onProgress: fail });
    expect(result).toMatchObject({ ok: true, files: [{ diagnostics: { status: "unknown" } }] });
    expect((await editor.edit(change)).error.code).toBe("NOT_FOUND");
    expect(contentsOf(root)).toEqual({ a: "new" });
  });

  test("refuses the batch if it has a say", async () => {
    const memory = createMemoryFileSystem({ a: "old" });
    const proposing = { name: "own", find: () => [{ start: 0, end: 3, replacement: fail }] };
    const cases = [
      ["REJECTED", { approve: fail }],
      ["REJECTED", { format: fail }],
      ["IO_ERROR", { fs: { ...memory, readText: fail } }],
      ["IO_ERROR", { fs: { ...memory, writeText: fail } }],
      ["IO_ERROR", { fs: { ...memory, realPath: fail } }],
      ["STRATEGY_ERROR", { stack: createStack({ name: "own", find: fail }) }],
      ["STRATEGY_ERROR", { stack: createStack(proposing) }],
      ["STRATEGY_ERROR", { stack: createStack(retry({ name: "own", rewrite: fail }), exact) }],
      ["STRATEGY_ERROR", { stack: createStack(fold({ name: "own", pattern: /o/, to: fail })) }],
    ];
    for (const [code, options] of cases) {
      const { error } = await createEditor({ root: "/", fs: memory, ...options }).edit(change);
      expect(error.code).toBe(code);
    }
    expect(memory.files.get("/a")).toBe("old");
  });
});

test.each([
  ["an item without a message", { diagnose: () => [{ status: "checked", items: [null] }] }],
  ["an unknown status", { diagnose: () => [{ status: "fine", items: [] }] }],
  [
    "an emptied event",
    { onCommit: (event) => Object.assign(event, { files: null }), diagnose: () => 1 },
  ],
  ["a getter that throws", Object.defineProperty({}, "diagnose", { get: () => JSON.parse("{") })],
])("a listener with %s does not make a tool report a failure", async (_, listener) => {
  const editor = createEditor({
    root: "/",
    fs: createMemoryFileSystem({ a: "old" }),
    listeners: [listener],
  });
  expect(await createTools(editor).edit_file.run(change)).toMatchObject({ ok: true });
});

test("a map of versions that throws does not fail a batch that has landed", async () => {
  const versions = Object.assign(new Map(), { set: () => JSON.parse("{") });
  const editor = createEditor({
    root: "/",
    fs: createMemoryFileSystem(),
    versions,
    requireRead: true,
  });
  expect((await editor.edit({ kind: "create", path: "a", text: "" })).ok).toBe(true);
});

test("an unknown exception is an internal error with its cause", async () => {
  const versions = Object.assign(new Map(), { get: () => undefined.length });
  const editor = createEditor({ root: "/", fs: createMemoryFileSystem({ a: "old" }), versions });
  expect((await editor.edit(change)).error).toEqual({
    code: "INTERNAL_ERROR",
    message: expect.stringMatching(
      /^An internal error .* cause: Cannot read properties of undefined/,
    ),
    path: "a",
    index: 0,
  });
});

describe("a timer can fire the signal", () => {
  /** Stands for slow matching, and counts how often it is asked. */
  function slowly(find) {
    const strategy = {
      name: "slow",
      calls: 0,
      find: (...request) => find(() => spend(strategy), ...request),
    };
    return strategy;
  }
  function spend(strategy) {
    strategy.calls++;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 0.2);
  }

  test.each([
    [
      "between edits",
      Array(5_000).fill({ ...change, oldText: "!", newText: "?!" }),
      (work, ...request) => work() ?? exact.find(...request),
    ],
    [
      "between the places of one edit",
      [{ ...change, replaceAll: true }],
      (work, ...request) =>
        [...exact.find(...request)].map((place) => ({
          ...place,
          replacement: () => work() ?? "new",
        })),
    ],
  ])("%s", async (_, changes, find) => {
    const strategy = slowly(find);
    const fs = createMemoryFileSystem({ a: `${"old ".repeat(5_000)}!` });
    const editor = createEditor({ root: "/", fs, stack: createStack(strategy) });
    const controller = new AbortController();
    const timer = setInterval(() => strategy.calls > 0 && controller.abort());
    const { error } = await editor.plan(changes, { signal: controller.signal });
    clearInterval(timer);
    expect(error.code).toBe("ABORTED");
    expect(strategy.calls).toBeLessThan(5_000);
  });
});

test.each(["", "\n"])("a formatter that returns %j does not empty the file", async (formatted) => {
  const fs = createMemoryFileSystem({ a: "old" });
  const { error } = await createEditor({ root: "/", fs, format: () => formatted }).edit(change);
  expect([error.code, fs.files.get("/a")]).toEqual(["REJECTED", "old"]);
});
