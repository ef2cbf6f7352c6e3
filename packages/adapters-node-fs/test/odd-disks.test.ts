// Disks and moments that are not the usual ones, brought about by failing single calls.
import fs from "node:fs";
import { createEditor, createNodeFileSystem } from "spanedit";
import { expect, test } from "vitest";
import { contentsOf, folderWith } from "../../../test/support/folder.ts";
import { forEachInParallel } from "../src/system/parallel.ts";
import { create, edit, move, projectWith } from "./batches.ts";
import { intercepting, systemError } from "./calls.ts";
import { crashedBeforeCommit, scratchFiles } from "./crashes.ts";

const LOCK = ".spanedit-ca978112ca1b";

/** Runs a batch in which the first `times` calls that `fails` picks fail with `code`. */
function applyFailing(root, changes, code, fails, times = Infinity) {
  let left = times;
  return intercepting(
    (name, args, proceed) =>
      fails(name, args) && left-- > 0 ? Promise.reject(systemError(code)) : proceed(),
    () => createEditor({ root }).apply(changes),
  );
}

const modeOf = (file) => fs.statSync(file).mode & 0o7777;

test.each(["EPERM", "EACCES", "EXDEV", "ENOTSUP", "EOPNOTSUPP", "ENOSYS", "EMLINK", "EISDIR"])(
  "a disk that answers %s to a link takes a batch",
  async (code) => {
    const root = folderWith({ a: "old" });
    await applyFailing(root, [move("a", "b"), create("c")], code, (name) => name === "link");
    expect(contentsOf(root)).toEqual({ b: "old", c: "created" });
  },
);

test.each(["EPERM", "EACCES", "EISDIR", "EINVAL", "ENOTSUP", "EBADF"])(
  "a disk that answers %s to the sync of a folder takes an edit",
  async (code) => {
    const root = folderWith({ a: "old" });
    await applyFailing(
      root,
      [edit("a")],
      code,
      (name, { path }) => name === "sync" && path === root,
    );
    expect(contentsOf(root)).toEqual({ a: "newer" });
  },
);

test.each(["ENOTSUP", "EPERM", "EACCES", "ENOSYS"])(
  "a disk that answers %s to chmod takes a batch, and keeps a mode",
  async (code) => {
    const root = folderWith({ a: "old" });
    fs.chmodSync(`${root}/a`, 0o750);
    await applyFailing(
      root,
      [edit("a"), { ...create("b"), mode: 0o755 }],
      code,
      (name) => name === "chmod",
    );
    expect([contentsOf(root), modeOf(`${root}/a`)]).toEqual([{ a: "newer", b: "created" }, 0o750]);
  },
);

test.runIf(process.getuid() === 0).each([
  [123, 0, undefined],
  [0, 123, undefined],
  [123, 123, "EPERM"],
  [123, 123, "EINVAL"],
])(
  "a file of user %i and group %i stays theirs, where chown answers %s",
  async (uid, gid, code) => {
    const root = folderWith({ a: "old" });
    fs.chownSync(`${root}/a`, uid, gid);
    const { ino } = fs.statSync(`${root}/a`);
    await applyFailing(root, [edit("a")], code, (name) => code && name === "chown");
    const after = fs.statSync(`${root}/a`);
    expect(contentsOf(root)).toEqual({ a: "newer" });
    // It is overwritten in place only if a new file cannot be given its owner.
    expect([after.uid, after.gid, after.ino === ino]).toEqual([uid, gid, code !== undefined]);
  },
);

test("a private file's new text is never open to others", async () => {
  const root = folderWith({ a: "old" });
  fs.chmodSync(`${root}/a`, 0o600);
  const modes = new Set();
  await intercepting(
    (name, { path }, proceed) => {
      if (name === "write" && !path.endsWith(".gitignore")) modes.add(modeOf(path));
      return proceed();
    },
    () => createEditor({ root }).edit(edit("a")),
  );
  expect([...modes]).toEqual([0o600]);
});

test("a mode changes with a move or without, but not for a file with other links", async () => {
  const root = projectWith({ a: "old", b: "old", linked: "old", twin: "old" });
  for (const name of ["a", "b"]) fs.chmodSync(`${root}/${name}`, 0o644);
  const editor = createEditor({ root });
  await editor.apply([
    { ...move("a", "a"), mode: 0o700 },
    { ...move("b", "c"), mode: 0o710 },
  ]);
  expect([modeOf(`${root}/a`), modeOf(`${root}/c`)]).toEqual([0o700, 0o710]);
  expect((await editor.edit({ ...move("linked", "linked"), mode: "+x" })).error).toMatchObject({
    code: "PERMISSION_DENIED",
    message: expect.stringContaining("several hard links"),
  });
});

test.each(["ENOENT", "EACCES", "EPERM"])(
  "a lock folder that is just being made or removed answers %s, and is tried again",
  async (code) => {
    const root = folderWith({ a: "old" });
    const entering = (name) => name === "writeFile";
    await intercepting(
      (name, args, proceed) => {
        if (name === "mkdir") fs.mkdirSync(args.path, { recursive: true });
        return proceed();
      },
      () => applyFailing(root, [edit("a")], code, entering, 1),
    );
    expect(contentsOf(root)).toEqual({ a: "newer" });
  },
);

test("a living owner that never lets go is given up on", async () => {
  const entry = `${LOCK}/00000000-1-1-000000000000`;
  const root = folderWith({ a: "old", [entry]: "" });
  const { now } = Date;
  let minutesAhead = 0;
  // Each look at the lock takes a minute, and finds its owner's heartbeat fresh.
  const passTime = (name, _, proceed) => {
    if (name === "stat") fs.utimesSync(`${root}/${entry}`, 0, now() / 1_000 + ++minutesAhead * 60);
    return proceed();
  };
  Date.now = () => now() + minutesAhead * 60_000;
  const { error } = await intercepting(passTime, () =>
    createEditor({ root }).edit(edit("a")),
  ).finally(() => Object.assign(Date, { now }));
  expect(error).toMatchObject({ code: "IO_ERROR", message: expect.stringContaining(LOCK) });
  expect(contentsOf(root)).toEqual({ a: "old", [entry]: "" });
});

test("a journal whose text has been altered is not acted on", async () => {
  const batch = { before: { a: "old", b: "old" }, changes: [edit("a"), edit("b")] };
  const root = await crashedBeforeCommit(batch);
  const [journal] = scratchFiles(root, /\.journal$/);
  const stored = JSON.parse(fs.readFileSync(journal, "utf8"));
  fs.writeFileSync(journal, JSON.stringify({ ...stored, checksum: "0".repeat(16) }));
  expect((await createEditor({ root }).edit(edit("a"))).error.message).toMatch(
    /was interrupted.*damaged.*remove those folders/s,
  );
  expect(contentsOf(root)).toMatchObject({ a: "newer", b: "newer" });
});

test("a long list is worked on eight at a time, a short one in order, and a failure ends it", async () => {
  async function observe(length, failsAt) {
    const seen = { started: 0, mostAtOnce: 0 };
    let running = 0;
    await forEachInParallel(Array(length).keys(), async (item) => {
      seen.started++;
      seen.mostAtOnce = Math.max(seen.mostAtOnce, ++running);
      await Promise.resolve();
      running--;
      if (item === failsAt) throw new Error("failed");
    }).catch(() => undefined);
    return seen;
  }
  expect(await observe(1_000)).toEqual({ started: 1_000, mostAtOnce: 8 });
  expect(await observe(20, 4)).toEqual({ started: 5, mostAtOnce: 1 });
});

test("maxHeldBytes must be a number of bytes", () => {
  expect(() => createNodeFileSystem({ maxHeldBytes: -1 })).toThrow(/maxHeldBytes/);
  expect(() => createNodeFileSystem({ maxHeldBytes: 0 })).not.toThrow();
});
