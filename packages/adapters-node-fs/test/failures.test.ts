import fs from "node:fs";
import { createEditor } from "spanedit";
import { describe, expect, test } from "vitest";
import { contentsOf, folderWith } from "../../../test/support/folder.ts";
import { recoverTree } from "../src/internal.ts";
import { BATCHES, create, edit, move, projectWith, remove } from "./batches.ts";
import { intercepting, systemError } from "./calls.ts";
import { crashedBeforeCommit, visibleIn } from "./crashes.ts";

/** Applies `changes`, while each call for which `codeFor(name, args)` gives a code fails with it. */
const applyFailing = (root, changes, codeFor) =>
  intercepting(
    (name, args, proceed) => {
      const code = codeFor(name, args);
      return code ? Promise.reject(systemError(code)) : proceed();
    },
    () => createEditor({ root }).apply(changes),
  );

test.each(Object.entries(BATCHES))(
  "a failure of any one call changes all or nothing: %s",
  async (_, { before, changes, after }) => {
    let countdown = -1;
    let refusals = 0;
    for (let call = 0; countdown < 0; call++) {
      const root = projectWith(before);
      countdown = call;
      const result = await applyFailing(root, changes, () => countdown-- === 0 && "EIO");
      expect(contentsOf(root), `call ${call}`).toEqual(result.ok ? after : before);
      expect(result.error?.code ?? "IO_ERROR").toBe("IO_ERROR");
      if (!result.ok) refusals++;
    }
    expect(refusals).toBeGreaterThan(20);
  },
);

test("short writes are continued", async () => {
  const { before, changes, after } = BATCHES["edits and a deletion"];
  const root = projectWith(before);
  await intercepting(
    (name, [bytes, position], proceed) =>
      name === "write" ? proceed(bytes.subarray(0, 2), position) : proceed(),
    () => createEditor({ root }).apply(changes),
  );
  expect(contentsOf(root)).toEqual(after);
});

test("an overwrite that the disk stops anywhere is taken back", async () => {
  const root = projectWith({ linked: "old text", twin: "old text" });
  let writes = 0;
  const { error } = await intercepting(
    (name, args, proceed) => {
      if (name !== "write" || args.path !== `${root}/linked` || ++writes > 2) return proceed();
      return writes === 1 ? proceed(args[0].subarray(0, 2), 0) : 0;
    },
    () => createEditor({ root }).edit(edit("linked")),
  );
  expect(error).toMatchObject({ code: "IO_ERROR", path: "linked", index: 0 });
  expect(contentsOf(root)).toEqual({ linked: "old text", twin: "old text" });
});

describe("the syncs", () => {
  async function syncsAndRenames(root, work) {
    const calls = [];
    const short = (path) =>
      path
        .replace(root, ".")
        .replace(/\.spanedit-(\w\w)\w+/, "lock-$1")
        .replace(/\w{16}\./, "");
    await intercepting((name, args, proceed) => {
      if (name === "sync") calls.push(`sync ${short(args.path)}`);
      if (name === "rename") calls.push(`rename to ${short(args[1])}`);
      return proceed();
    }, work);
    return calls;
  }
  const batch = { before: { a: "old", "sub/b": "old" }, changes: [edit("a"), edit("sub/b")] };

  test("of one edit are of its bytes before the rename, and of its folder after", async () => {
    const root = projectWith(batch.before);
    expect(await syncsAndRenames(root, () => createEditor({ root }).edit(edit("a")))).toEqual([
      "sync ./lock-ca/0.after",
      "rename to ./a",
      "sync .",
    ]);
  });

  test("of a batch make the journal last before any file changes, and the files before it goes", async () => {
    const root = projectWith(batch.before);
    expect(await syncsAndRenames(root, () => createEditor({ root }).apply(batch.changes))).toEqual([
      "sync ./lock-ca/0.after",
      "sync ./sub/lock-3e/1.after",
      "sync ./lock-ca/journal.draft",
      "sync ./sub/lock-3e/pointer.draft",
      "rename to ./sub/lock-3e/pointer",
      "sync ./lock-ca",
      "sync ./sub/lock-3e",
      "sync .",
      "sync ./sub",
      "rename to ./lock-ca/journal",
      "sync ./lock-ca",
      "rename to ./a",
      "rename to ./sub/b",
      "sync .",
      "sync ./sub",
      "rename to ./lock-ca/journal.draft",
      "sync ./lock-ca",
    ]);
  });

  test("of a recovery make the files last before the journal goes", async () => {
    const root = await crashedBeforeCommit(batch);
    expect(await syncsAndRenames(root, () => recoverTree(root))).toEqual([
      "rename to ./sub/b",
      "rename to ./a",
      "sync .",
      "sync ./sub",
      "rename to ./lock-ca/journal.draft",
      "sync ./lock-ca",
    ]);
  });

  test("of folders are passed over where the system has none", async () => {
    const root = projectWith(batch.before);
    const codeFor = (name, args) =>
      name === "sync" && fs.statSync(args.path).isDirectory() && "EINVAL";
    expect((await applyFailing(root, batch.changes, codeFor)).ok).toBe(true);
  });
});

test("a rename that is blocked for a moment is retried", async () => {
  const blocks = ["EPERM", "EBUSY", "EACCES"];
  const root = projectWith({ a: "old" });
  await applyFailing(root, [edit("a")], (name) => name === "rename" && blocks.pop());
  expect(contentsOf(root)).toEqual({ a: "newer" });
});

test("a rename that stays blocked names an open handle as the likely cause", async () => {
  const root = projectWith({ a: "old" });
  const { error } = await applyFailing(root, [edit("a")], (name) => name === "rename" && "EPERM");
  expect(error).toMatchObject({
    code: "PERMISSION_DENIED",
    message: expect.stringMatching(/EPERM.*open handle/),
  });
  expect(contentsOf(root)).toEqual({ a: "old" });
});

test("a disk without hard links works, and a deletion there writes no copy", async () => {
  const root = folderWith({ a: "old", b: "old", c: "old" });
  fs.chmodSync(`${root}/b`, 0o751);
  await applyFailing(root, [edit("a"), move("b", "d")], (name) => name === "link" && "EPERM");
  await applyFailing(root, [remove("c")], (name) => ({ link: "EPERM", write: "ENOSPC" })[name]);
  expect(contentsOf(root)).toEqual({ a: "newer", d: "old" });
  expect(fs.statSync(`${root}/d`).mode & 0o777).toBe(0o751);
});

test("a linked file that is edited and moved to another disk becomes a file of its own", async () => {
  const root = projectWith({ linked: "old", twin: "old" });
  const codeFor = (name, [from, to]) =>
    name === "link" && from.endsWith("linked") && /after/.test(to) && "EXDEV";
  await applyFailing(root, [edit("linked"), move("linked", "moved")], codeFor);
  expect(contentsOf(root)).toEqual({ moved: "newer", twin: "old" });
});

test.each([
  ["a batch", [edit("a"), edit("b")], (name, [, to]) => name === "rename" && to.endsWith("/b")],
  ["one edit", [edit("a")], (name, args, root) => name === "sync" && args.path === root],
])(
  "a rollback of %s that fails says where the original is, and the next call ends it",
  async (_, changes, isFirstFailure) => {
    const root = folderWith({ a: "old", b: "old" });
    let hasFailed = false;
    const { error } = await applyFailing(root, changes, (name, args) => {
      if (hasFailed) return name === "rename" && args[0].endsWith(".before") && "EIO";
      hasFailed = isFirstFailure(name, args, root);
      return hasFailed && "EIO";
    });
    expect(error).toMatchObject({ code: "IO_ERROR", changedPaths: ["a"] });
    expect(fs.readFileSync(/original is at (.*)\./.exec(error.message)[1], "utf8")).toBe("old");
    await createEditor({ root }).read("a");
    expect(contentsOf(root)).toEqual({ a: "old", b: "old" });
  },
);

test("a file that appears at the last moment is neither replaced nor taken back", async () => {
  const root = folderWith({ a: "old" });
  const { error } = await applyFailing(root, [edit("a"), create("b")], (name, [, to]) => {
    if (name !== "link" || to !== `${root}/b`) return;
    fs.writeFileSync(to, "created");
    fs.writeFileSync(`${root}/a`, "theirs");
  });
  expect(error).toMatchObject({ code: "FILE_EXISTS", path: "b", index: 1 });
  const [, original] = /before the batch is in (\S+)\./.exec(error.message);
  expect(contentsOf(root)).toEqual({ a: "theirs", b: "created", [original]: "old" });
});

test("a holder whose lock was cleared writes nothing", async () => {
  const root = folderWith({ a: "old" });
  const format = () => {
    const [lock] = fs.readdirSync(root);
    for (const entry of fs.readdirSync(`${root}/${lock}`)) fs.rmSync(`${root}/${lock}/${entry}`);
  };
  expect((await createEditor({ root, format }).edit(edit("a"))).error.message).toMatch(
    /lock .* was lost/,
  );
  expect(contentsOf(root)).toEqual({ a: "old" });
});

test("a lock that could not be removed does not keep its own process out", async () => {
  const root = folderWith({ a: "old old!" });
  await applyFailing(
    root,
    [{ path: "a", oldText: "old!", newText: "" }],
    (name) => name === "unlink" && "EIO",
  );
  await createEditor({ root }).edit(edit("a"), { signal: AbortSignal.timeout(2_000) });
  expect(contentsOf(root)).toEqual({ a: "newer " });
});

test.each(["EACCES", "EPERM", "EROFS"])(
  "a folder that gives %s lets a more telling refusal come first",
  async (code) => {
    const root = folderWith({ a: "old" });
    const errorOf = async (change) =>
      (await applyFailing(root, [change], (name) => name === "mkdir" && code)).error;
    expect((await errorOf({ ...edit("a"), oldText: "absent" })).code).toBe("NOT_FOUND");
    expect(await errorOf(edit("a"))).toMatchObject({ code: "PERMISSION_DENIED", path: "a" });
  },
);

describe("where the disk ignores case", () => {
  const ignoringCase = (work) =>
    intercepting(
      (name, [path, ...rest], proceed) =>
        /^(?:l?stat(?:IfAny)?|realpath)$/.test(name) && typeof path === "string"
          ? proceed(path.replace("NOTES", "notes"), ...rest)
          : proceed(),
      work,
    );
  const batch = {
    before: { "notes.txt": "old" },
    changes: [edit("notes.txt"), move("notes.txt", "NOTES.txt")],
  };

  test("a move that changes only case is one rename", async () => {
    const root = projectWith(batch.before);
    const result = await ignoringCase(() => createEditor({ root }).apply(batch.changes));
    expect(result.files).toMatchObject([{ action: "moved", from: "notes.txt", path: "NOTES.txt" }]);
    expect(contentsOf(root)).toEqual({ "NOTES.txt": "newer" });
  });

  test("that rename is taken back after a kill", async () => {
    const root = await ignoringCase(() => crashedBeforeCommit(batch));
    expect(visibleIn(root)).toEqual({ "NOTES.txt": "newer" });
    await recoverTree(root);
    expect(contentsOf(root)).toEqual(batch.before);
  });
});
