import { createHash } from "node:crypto";
import { createEditor, createMemoryFileSystem } from "spanedit";
import { describe, expect, test } from "vitest";
import { SYSTEMS } from "./systems.ts";

const FILES = { "a.txt": "one\ntwo\n", "dir/b.txt": "three\n" };
const edit = (oldText, newText, more) => ({ path: "a.txt", oldText, newText, ...more });
const versionOf = (text) => createHash("sha1").update(text).digest("hex").slice(0, 16);

describe.each(Object.entries(SYSTEMS))("on %s", (name, system) => {
  const canRemove = name !== "two methods";
  const setUp = (options, files = FILES) => {
    const { root, fs, ...world } = system(files);
    return { ...world, root, fs, editor: createEditor({ root, fs, ...options }) };
  };

  test("an edit lands, and its result is plain data", async () => {
    const { editor, contents } = setUp();
    const version = versionOf("one\n2\n");
    expect(await editor.edit(edit("two", "2"))).toStrictEqual({
      ok: true,
      files: [
        {
          path: "a.txt",
          action: "edited",
          version,
          diff: "--- a/a.txt\n+++ b/a.txt\n@@ -1,2 +1,2 @@\n one\n-two\n+2\n",
          edits: [{ strategy: "exact", line: 2, count: 1, warnings: [] }],
        },
      ],
      undo: [
        {
          kind: "splice",
          path: "a.txt",
          ifVersion: version,
          splices: [{ start: 4, end: 5, text: "two" }],
        },
      ],
    });
    expect(contents()).toEqual({ ...FILES, "a.txt": "one\n2\n" });
  });

  test("read gives lines, without the byte order mark", async () => {
    const text = "\ufeffa\r\nb\r\nc";
    const { editor } = setUp({}, { "a.txt": text, empty: "" });
    expect(await editor.read("a.txt")).toEqual({
      ok: true,
      text: text.slice(1),
      firstLine: 1,
      offset: 1,
      version: versionOf(text),
      totalLines: 3,
    });
    expect(await editor.read("a.txt", { lines: [2, 2] })).toMatchObject({
      text: "b\r\n",
      offset: 4,
    });
    expect((await editor.read("a.txt", { lines: [2, 9] })).text).toBe("b\r\nc");
    expect((await editor.read("a.txt", { lines: [4, 9] })).error.message).toMatch(/last line is 3/);
    expect(await editor.read("empty")).toMatchObject({ text: "", totalLines: 0 });
  });

  test("a refusal names its path and index, and changes nothing", async () => {
    const { editor, contents } = setUp();
    const result = await editor.apply([
      edit("one", "1"),
      { kind: "create", path: "n/c", text: "" },
      edit("no", "x", { path: "dir/b.txt" }),
    ]);
    expect(result.error).toMatchObject({ code: "NOT_FOUND", path: "dir/b.txt", index: 2 });
    expect(contents()).toEqual(FILES);
  });

  test("two spellings are one file", async () => {
    const { editor, contents, root } = setUp();
    const result = await editor.apply([
      edit("one", "1"),
      edit("1\ntwo", "12", { path: `${root}/dir/../a.txt` }),
    ]);
    expect(result.files).toMatchObject([{ path: "a.txt", edits: { length: 2 } }]);
    expect(contents()["a.txt"]).toBe("12\n");
  });

  test.each([
    ["FILE_NOT_FOUND", edit("x", "y", { path: "missing.txt" })],
    ["FILE_EXISTS", { kind: "create", path: "a.txt", text: "x" }],
    ["FILE_EXISTS", { kind: "move", path: "a.txt", to: "dir/b.txt" }],
    ["NO_CHANGE", { kind: "move", path: "a.txt", to: "./a.txt" }],
    ["NO_CHANGE", { kind: "create", path: "a.txt", text: "one\ntwo\n", overwrite: true }],
    ["NOT_A_FILE", edit("x", "y", { path: "dir" })],
    ["NOT_A_FILE", { kind: "create", path: "a.txt/below", text: "x" }],
    ["NOT_FOUND", { kind: "delete", path: "a.txt", ifText: "one\n" }],
    ["OUTSIDE_ROOT", { kind: "create", path: "../escape", text: "x" }],
    ["OUTSIDE_ROOT", { kind: "move", path: "a.txt", to: "dir/../../escape" }],
    ["OUTSIDE_ROOT", edit("root", "x", { path: "/etc/passwd" })],
    ["STALE_CONTENT", edit("one", "1", { ifVersion: "0000" })],
    ["STALE_CONTENT", { kind: "create", path: "new", text: "", ifVersion: "0000" }],
    ["INVALID_INPUT", { kind: "create", path: "~/x", text: "x" }],
    ["INVALID_INPUT", { kind: "create", path: "x\0y", text: "x" }],
    ["INVALID_INPUT", { kind: "create", path: "x", text: "\ud83d" }],
    ["INVALID_INPUT", { kind: "create", path: "x", text: "", mode: 0o4755 }],
    ["INVALID_INPUT", { kind: "insert", path: "a.txt", afterLine: 3, text: "x" }],
    ["INVALID_INPUT", { kind: "splice", path: "a.txt", splices: [] }],
    [
      "INVALID_INPUT",
      {
        kind: "splice",
        path: "a.txt",
        ifVersion: versionOf(FILES["a.txt"]),
        splices: [{ start: 0, end: 99, text: "" }],
      },
    ],
    ["INVALID_INPUT", { kind: "rename", path: "a.txt" }],
    ["INVALID_INPUT", null],
  ])("%s for %j", async (code, change) => {
    const { editor, contents } = setUp();
    expect((await editor.edit(change)).error).toMatchObject({ code, index: 0 });
    expect(contents()).toEqual(FILES);
  });

  test.each([
    ["a\r\nb\r\n", 0, "x\ny", "x\r\ny\r\na\r\nb\r\n"],
    ["\ufeffa\n", 0, "x\n", "\ufeffx\na\n"],
    ["a\r\nb\n", 1, "x", "a\r\nx\r\nb\n"],
    ["a\r\nb", 2, "x\n", "a\r\nb\r\nx"],
    ["a\n", "end", "\n", "a\n\n"],
    ["", 0, "x", "x"],
  ])("insert into %j after line %j", async (before, afterLine, text, after) => {
    const { editor, contents } = setUp({}, { f: before });
    await editor.edit({ kind: "insert", path: "f", afterLine, text });
    expect(contents()).toEqual({ f: after });
  });

  test("create makes folders and fills an empty file; overwrite keeps the file's style", async () => {
    const { editor, contents } = setUp({}, { crlf: "\ufeffa\r\n", raw: "a\r\n", empty: "" });
    await editor.apply([
      { kind: "create", path: "x/y/z", text: "new\n" },
      { kind: "create", path: "empty", text: "filled" },
      { kind: "create", path: "crlf", text: "b\nc\n", overwrite: true },
      { kind: "create", path: "raw", text: "b\n", overwrite: true, verbatim: true },
    ]);
    expect(contents()).toEqual({
      "x/y/z": "new\n",
      empty: "filled",
      crlf: "\ufeffb\r\nc\r\n",
      raw: "b\n",
    });
  });

  test("files can swap names, if the file system can remove", async () => {
    const { editor, contents } = setUp();
    const move = (path, to) => ({ kind: "move", path, to });
    const result = await editor.apply([
      move("a.txt", "t"),
      move("dir/b.txt", "a.txt"),
      move("t", "c.txt"),
      edit("three", "3"),
    ]);
    expect(result.error?.message).toEqual(
      canRemove ? undefined : expect.stringMatching(/no remove method/),
    );
    expect(contents()).toEqual(canRemove ? { "a.txt": "3\n", "c.txt": "one\ntwo\n" } : FILES);
  });

  test("a dry run and a plan write nothing; the plan commits later, from JSON", async () => {
    const { editor, contents, root, fs } = setUp();
    const changes = [edit("  two ", "  2 "), { kind: "create", path: "c", text: "c" }];
    const preview = await editor.apply(changes, { dryRun: true });
    const { plan } = await editor.plan(changes);
    expect(contents()).toEqual(FILES);
    const result = await createEditor({ root, fs }).commit(JSON.parse(JSON.stringify(plan)));
    expect(preview).toEqual({ ok: true, files: result.files, undo: [], dryRun: true });
    expect(result.files[0].edits[0].strategy).toBe("trim");
    expect(contents()).toEqual({ ...FILES, "a.txt": "one\n2\n", c: "c" });
  });

  test.each([{ "a.txt": "one\ntwo\n!" }, { c: "taken" }])(
    "a plan is stale after %j",
    async (meanwhile) => {
      const { editor, contents, put } = setUp();
      const { plan } = await editor.plan([
        edit("two", "2"),
        { kind: "create", path: "c", text: "c" },
      ]);
      put(meanwhile);
      expect((await editor.commit(plan)).error).toMatchObject({
        code: "STALE_CONTENT",
        path: Object.keys(meanwhile)[0],
      });
      expect(contents()).toEqual({ ...FILES, ...meanwhile });
    },
  );

  test("a plan that was tampered with, or is of a later format, is refused", async () => {
    const { editor, contents } = setUp();
    const { plan } = await editor.plan([edit("two", "2")]);
    const withExtra = {
      ...plan,
      changes: [...plan.changes, { kind: "create", path: "c", text: "" }],
    };
    for (const bad of [withExtra, { ...plan, formatVersion: 2 }, null]) {
      expect((await editor.commit(bad)).error.code).toBe("INVALID_INPUT");
    }
    expect(contents()).toEqual(FILES);
  });

  test("only a recorded path can be stale, by content, and own writes refresh it", async () => {
    const versions = new Map();
    const { editor, put } = setUp({ versions });
    await editor.edit(edit("one", "1"));
    expect(versions.size).toBe(0);
    await editor.read("./a.txt");
    put({ "a.txt": "1\ntwo\n" });
    expect((await editor.edit(edit("two", "2"))).ok).toBe(true);
    expect([...versions]).toEqual([["a.txt", versionOf("1\n2\n")]]);
    put({ "a.txt": "1\n2\n3\n" });
    expect((await editor.edit(edit("2", "two"))).error.code).toBe("STALE_CONTENT");
  });

  test("requireRead takes a read, a filled map, a version, or the editor's own creation", async () => {
    const { editor } = setUp({
      requireRead: true,
      versions: new Map([["dir/b.txt", versionOf("three\n")]]),
    });
    expect((await editor.edit(edit("one", "1"))).error.code).toBe("NOT_READ");
    await editor.edit({ kind: "create", path: "c", text: "one" });
    const changes = [
      edit("one", "1", { ifVersion: versionOf(FILES["a.txt"]) }),
      edit("three", "3", { path: "dir/b.txt" }),
      edit("one", "1", { path: "c" }),
    ];
    expect((await editor.apply(changes)).files).toHaveLength(3);
  });

  test("rematch applies what rests on unchanged lines, by their numbers as they were read", async () => {
    const { editor, put, contents } = setUp({ onStale: "rematch" });
    await editor.read("a.txt");
    put({ "a.txt": "zero\none\ntwo\n" });
    await editor.edit({ kind: "insert", path: "a.txt", afterLine: 1, text: "x" });
    const { files } = await editor.edit(edit("two", "2", { line: 3 }));
    expect(contents()["a.txt"]).toBe("zero\none\nx\n2\n");
    expect(files[0].edits).toMatchObject([
      {
        line: 4,
        warnings: [{ code: "STALE_REMATCHED", message: expect.stringContaining("+zero") }],
      },
    ]);
    const overwrite = { kind: "create", path: "a.txt", text: "", overwrite: true };
    expect((await editor.edit(overwrite)).error.code).toBe("STALE_CONTENT");
  });

  test("changes may share the version that was read, but a splice needs the one it meets", async () => {
    const { editor, contents } = setUp();
    const ifVersion = versionOf(FILES["a.txt"]);
    const { undo } = await editor.apply([
      edit("one", "1", { ifVersion }),
      edit("two", "2", { ifVersion }),
    ]);
    expect((await editor.apply([...undo, ...undo])).error).toMatchObject({
      code: "STALE_CONTENT",
      index: 1,
    });
    expect((await editor.apply([edit("1", "uno"), ...undo])).error.code).toBe("STALE_CONTENT");
    expect(contents()["a.txt"]).toBe("1\n2\n");
  });

  test("a dry run of a commit writes nothing, and says whether the plan still holds", async () => {
    const { editor, contents, put } = setUp();
    const { plan } = await editor.plan([edit("one", "1")]);
    expect(await editor.commit(plan, { dryRun: true })).toEqual({
      ok: true,
      files: plan.files,
      undo: [],
      dryRun: true,
    });
    expect(contents()).toEqual(FILES);
    const tampered = JSON.parse(JSON.stringify(plan).replace('"text":"1"', '"text":"X"'));
    expect((await editor.commit(tampered, { dryRun: true })).error.code).toBe("INVALID_INPUT");
    put({ "a.txt": "one\n" });
    expect((await editor.commit(plan, { dryRun: true })).error.code).toBe("STALE_CONTENT");
  });

  test("a change just before the write is noticed", async () => {
    const world = setUp({ format: () => world.put({ "a.txt": "theirs" }) });
    expect((await world.editor.edit(edit("one", "1"))).error.code).toBe("STALE_CONTENT");
    expect(world.contents()["a.txt"]).toBe("theirs");
  });

  test.each([
    [() => false, "The change was not approved."],
    [async () => "too risky", "The change was not approved: too risky"],
    [() => Promise.reject(new Error("no dialog")), "The change was not approved: no dialog"],
  ])("approve can refuse", async (approve, message) => {
    const { editor, contents } = setUp({ approve });
    expect((await editor.edit(edit("one", "1"))).error).toEqual({ code: "REJECTED", message });
    expect(contents()).toEqual(FILES);
  });

  test("approve sees the diff, and holds no lock", async () => {
    const seen = [];
    const world = setUp({
      async approve(plan) {
        seen.push(plan.files[0].diff);
        if (seen.length === 1)
          await createEditor({ root: world.root, fs: world.fs }).edit(edit("two", "2"));
        return true;
      },
    });
    expect((await world.editor.edit(edit("one", "1"))).error.code).toBe("STALE_CONTENT");
    expect((await world.editor.edit(edit("one", "1"))).ok).toBe(true);
    expect(seen[1]).toContain("-one\n+1\n 2\n");
  });

  test("format shapes the diff and the version, and an undo is not formatted", async () => {
    const { editor, contents } = setUp({ format: (_, text) => text.toUpperCase() });
    const { files, undo } = await editor.edit(edit("one", "uno"));
    expect(files[0]).toMatchObject({
      version: versionOf("UNO\nTWO\n"),
      diff: expect.stringContaining("+TWO"),
    });
    await editor.apply(undo);
    expect(contents()).toEqual(FILES);
    expect((await editor.apply(undo)).error.code).toBe("STALE_CONTENT");
  });

  test("a formatter that fails refuses the batch", async () => {
    const { editor } = setUp({ format: () => JSON.parse("{") });
    expect((await editor.edit(edit("one", "1"))).error).toMatchObject({
      code: "REJECTED",
      path: "a.txt",
    });
  });

  test.each(["format", "approve"])("a signal ends a wait for %s", async (hook) => {
    const controller = new AbortController();
    const { editor, contents } = setUp({ [hook]: () => new Promise(() => controller.abort()) });
    expect((await editor.edit(edit("one", "1"), { signal: controller.signal })).error.code).toBe(
      "ABORTED",
    );
    expect(contents()).toEqual(FILES);
  });

  test("listeners hear of commits and refusals, and cannot harm an edit", async () => {
    const heard = [];
    const never = () => new Promise(() => undefined);
    const fail = () => JSON.parse("{");
    const listeners = [
      { onCommit: fail, onRefusal: fail },
      { onCommit: never, diagnose: never, timeoutMs: 1 },
      { onCommit: (event) => heard.push(event), onRefusal: (error) => heard.push(error.code) },
    ];
    const { editor, root } = setUp({ listeners });
    await editor.edit(edit("one", "1"), { dryRun: true });
    const { files, undo } = await editor.edit(edit("one", "1"));
    await editor.edit(edit("one", "1"));
    expect(files[0].diagnostics).toEqual({
      status: "unknown",
      items: [],
      reason: "No answer within 1 ms.",
    });
    expect(heard).toMatchObject([
      {
        files: [
          {
            absolutePath: `${root}/a.txt`,
            before: "one\ntwo\n",
            after: "1\ntwo\n",
            spans: [{ end: 3, newEnd: 1 }],
          },
        ],
        undo,
      },
      "NOT_FOUND",
    ]);
  });

  test("50 parallel edits all land, through two editors", async () => {
    const rows = (word) => Array.from({ length: 50 }, (_, index) => `${word} ${index};\n`);
    const { editor, contents, root, fs } = setUp({}, { "a.txt": rows("old").join("") });
    const editors = [editor, createEditor({ root, fs })];
    await Promise.all(
      rows("old").map((row, index) => editors[index % 2].edit(edit(row, rows("new")[index]))),
    );
    expect(contents()).toEqual({ "a.txt": rows("new").join("") });
  });

  test.runIf(canRemove).each([
    ["A.TXT", "a.txt"],
    ["a.md", "a.txt"],
    ["Dir\\b.txt", "dir/b.txt"],
    ["my notes.txt", "my\u00a0notes.txt"],
    ["résumé.txt", "re\u0301sume\u0301.txt"],
    ["my\u00a0ntoes.txt", "my\u00a0notes.txt"],
    ["z.txt", undefined],
  ])("FILE_NOT_FOUND for %s names %s", async (path, neighbour) => {
    const { editor } = setUp(
      {},
      { ...FILES, "my\u00a0notes.txt": "", "re\u0301sume\u0301.txt": "" },
    );
    expect(/Did you mean "(.*)"/.exec((await editor.read(path)).error.message)?.[1]).toBe(
      neighbour,
    );
  });
});

test.each([
  undefined,
  { root: ".", fs: {} },
  { root: ".", onStale: "ignore" },
  { root: ".", listeners: [() => undefined] },
  { root: ".", listeners: [null] },
  { root: ".", stack: [] },
  { root: ".", approve: false },
  { root: ".", aprove: () => false },
  { root: ".", allowOutsideRoot: "false" },
  { root: ".", dryRun: true },
])("createEditor rejects %j", (options) =>
  expect(() => createEditor(options)).toThrow(/^createEditor: /),
);

describe("a field that would be ignored", () => {
  const setUp = () => {
    const fs = createMemoryFileSystem(FILES);
    return { editor: createEditor({ root: "/", fs }), text: () => fs.files.get("/a.txt") };
  };

  test.each([
    [{ ifversion: "0" }, {}, "ifversion is not known. Did you mean ifVersion?"],
    [{ replace_all: true }, {}, "Did you mean replaceAll?"],
    [{ linez: [2, 2] }, {}, "Did you mean lines?"],
    [{ dryRun: true }, {}, "dryRun has no effect here"],
    [{ kind: "delete" }, {}, "oldText has no effect here"],
    [{}, { dry_run: true }, "Did you mean dryRun?"],
    [{}, { ifVersion: "0" }, "ifVersion has no effect here"],
    [{ version: "0" }, {}, "version has no effect here"],
    [{ hint: { atend: true } }, {}, "Did you mean atEnd?"],
    [{}, { dyrRun: true }, "Did you mean dryRun?"],
    [{}, { signal: new AbortController() }, "signal must be an AbortSignal"],
    [{}, true, "options must be an object"],
  ])("is refused: %j with %j", async (fields, options, message) => {
    const { editor, text } = setUp();
    expect((await editor.edit(edit("one", "1", fields), options)).error).toMatchObject({
      code: "INVALID_INPUT",
      message: expect.stringContaining(message),
    });
    expect(text()).toBe(FILES["a.txt"]);
  });

  test("is refused by read and plan too", async () => {
    const planned = await setUp().editor.plan([edit("one", "1")], { ifVersion: "0" });
    expect(planned.error.field).toBe("ifVersion");
    expect((await setUp().editor.read("a.txt", { line: [1, 1] })).error.field).toBe("line");
  });

  test("is let through if it is the caller's own, or null", async () => {
    const change = edit("one", "1", { reason: "shorter", mind: "x", lenis: 1, dryRun: null });
    expect((await setUp().editor.edit(change, { toolCallId: "1" })).ok).toBe(true);
  });
});

test("only the refusal of an edit says that an edit creates no file", async () => {
  const editor = createEditor({ root: "/", fs: createMemoryFileSystem() });
  expect((await editor.read("a.txt")).error.message).toMatch(/Check the path\.$/);
  expect((await editor.edit(edit("one", "1"))).error.message).toMatch(/never creates a file/);
});

// Users keep plans, undos and versions. This text must never be changed to make the test pass.
test("a stored plan of format 1 still commits", async () => {
  const stored = `{"formatVersion":1,
    "files":[{"path":"a","action":"edited","version":"a3d60d4cc43405e9","diff":"","edits":[]}],
    "changes":[{"kind":"splice","path":"a","ifVersion":"c43015c3b90dd881","splices":[{"start":2,"end":5,"text":"new"}]}]}`;
  const fs = createMemoryFileSystem({ a: "é old" });
  await createEditor({ root: "/", fs }).commit(JSON.parse(stored));
  expect(fs.files.get("/a")).toBe("é new");
});
