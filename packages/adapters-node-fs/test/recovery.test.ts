import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { createEditor, createNodeFileSystem } from "spanedit";
import { describe, expect, test } from "vitest";
import { contentsOf, folderWith } from "../../../test/support/folder.ts";
import { recoverTree } from "../src/internal.ts";
import { BATCHES, create, edit, move, projectWith, remove } from "./batches.ts";
import { intercepting, systemError } from "./calls.ts";
import {
  copyAsCrashed,
  crashedBeforeCommit,
  crashesDuring,
  scratchFiles,
  visibleIn,
} from "./crashes.ts";

const TWO_EDITS = {
  before: { a: "old a", "sub/b": "old b" },
  changes: [edit("a"), edit("sub/b")],
};
const LINKED_AND_MOVED = {
  before: { linked: "old l", twin: "old l" },
  changes: [edit("linked"), move("linked", "moved"), create("linked")],
  after: { linked: "created", moved: "newer l", twin: "newer l" },
};
const sha256 = (text) => createHash("sha256").update(text).digest("hex");

/** Changes the body of a journal or a pointer, and gives it the right checksum. */
function forge(file, change) {
  const body = change(JSON.parse(fs.readFileSync(file, "utf8")).body);
  const checksum = sha256(JSON.stringify(body)).slice(0, 16);
  fs.writeFileSync(file, JSON.stringify({ formatVersion: 1, checksum, body }));
}

/** As editors save: the file is another one afterwards. */
function save(file, text) {
  fs.rmSync(file, { force: true });
  fs.writeFileSync(file, text);
}

describe("the next call", () => {
  const takenBack = {
    code: "INTERRUPTED_BATCH",
    message: "An interrupted batch was taken back: a, sub/b.",
  };

  test.each([
    ["read", (editor) => editor.read("sub/b")],
    ["plan", (editor) => editor.plan([edit("a")])],
    ["a dry run", (editor) => editor.edit(edit("sub/b"), { dryRun: true })],
  ])("takes the batch back and says so: %s", async (_, call) => {
    const root = await crashedBeforeCommit(TWO_EDITS);
    expect(await call(createEditor({ root }))).toMatchObject({ ok: true, warnings: [takenBack] });
    expect(contentsOf(root)).toEqual(TWO_EDITS.before);
  });

  test("makes its own edit on the restored text", async () => {
    const root = await crashedBeforeCommit(TWO_EDITS);
    expect((await createEditor({ root }).edit(edit("sub/b"))).warnings).toEqual([takenBack]);
    expect(contentsOf(root)).toEqual({ a: "old a", "sub/b": "newer b" });
  });

  test("says so in a refusal, whose cause it may be", async () => {
    const root = await crashedBeforeCommit(BATCHES["new folders"]);
    const { error } = await createEditor({ root }).edit(edit("new/a"));
    expect(error.code).toBe("FILE_NOT_FOUND");
    expect(error.message).toMatch(
      /^An interrupted batch was taken back: new\/a, new\/deep\/f, a\.\n/,
    );
    expect(contentsOf(root)).toEqual({ a: "old a" });
  });

  test("need not be an editor's", async () => {
    const disk = createNodeFileSystem();
    const roots = [];
    for (let count = 0; count < 3; count++) roots.push(await crashedBeforeCommit(TWO_EDITS));
    expect(await disk.readText(`${roots[0]}/a`)).toBe("old a");
    await disk.writeText(`${roots[1]}/a`, "mine");
    await disk.remove(`${roots[2]}/a`);
    expect(contentsOf(roots[1])).toEqual({ a: "mine", "sub/b": "old b" });
    expect(contentsOf(roots[2])).toEqual({ "sub/b": "old b" });
  });

  test("may come from several editors at once", async () => {
    const root = await crashedBeforeCommit(TWO_EDITS);
    const reads = ["a", "sub/b", "a", "sub/b"].map((name) => createEditor({ root }).read(name));
    const results = await Promise.all(reads);
    expect(results.map(({ text }) => text)).toEqual(["old a", "old b", "old a", "old b"]);
    expect(results.flatMap(({ warnings = [] }) => warnings)).toEqual([takenBack]);
  });

  test("clears a dead owner's lock, even if it only reads", async () => {
    const root = projectWith({ a: "old a" });
    const crashes = await crashesDuring(root, () => createEditor({ root }).edit(edit("a")));
    for (const crashed of crashes) {
      expect((await createEditor({ root: crashed }).read("a")).warnings).toBeUndefined();
      expect(Object.keys(contentsOf(crashed))).toEqual(["a"]);
    }
  });

  test("takes back a batch that made the root itself", async () => {
    const top = await crashedBeforeCommit({
      before: {},
      changes: [create("root/a"), create("root/b")],
    });
    await createEditor({ root: `${top}/root` }).edit(create("c"));
    expect(contentsOf(top)).toEqual({ "root/c": "created" });
  });

  test("reports a file that it cannot restore, and leaves the journal for the call after", async () => {
    const root = await crashedBeforeCommit(TWO_EDITS);
    const { error } = await intercepting(
      (name, [, to], proceed) =>
        name === "rename" && to === `${root}/a` ? Promise.reject(systemError("EIO")) : proceed(),
      () => createEditor({ root }).edit(edit("sub/b")),
    );
    expect(error).toMatchObject({ code: "IO_ERROR", changedPaths: [`${root}/a`] });
    await createEditor({ root }).read("sub/b");
    expect(contentsOf(root)).toEqual(TWO_EDITS.before);
  });
});

describe("what a file keeps through a recovery", () => {
  test("its hard links, wherever a batch that edits and moves it stops", async () => {
    const { before, changes, after } = LINKED_AND_MOVED;
    const root = projectWith(before);
    for (const crashed of await crashesDuring(root, () => createEditor({ root }).apply(changes))) {
      await recoverTree(crashed);
      expect([before, after]).toContainEqual(contentsOf(crashed));
      const name = "moved" in contentsOf(crashed) ? "moved" : "linked";
      expect(fs.statSync(`${crashed}/${name}`).ino).toBe(fs.statSync(`${crashed}/twin`).ino);
    }
  });

  test.each([
    ["a chain of moves", BATCHES["a chain of moves into a creation"]],
    ["a linked file that is edited and moved", LINKED_AND_MOVED],
    ["a deletion", { before: { a: "old a", b: "old b" }, changes: [edit("a"), remove("b")] }],
  ])("its text, wherever the recovery of %s stops", async (_, batch) => {
    const root = await crashedBeforeCommit(batch);
    for (const crashed of await crashesDuring(root, () => recoverTree(root))) {
      expect((await recoverTree(crashed)).left).toEqual([]);
      expect(contentsOf(crashed)).toEqual(batch.before);
    }
  });

  test("its text, on a disk without hard links", async () => {
    const before = { a: "old a", b: "old b" };
    const root = projectWith(before);
    const withoutLinks = (work) =>
      intercepting(
        (name, _, proceed) => (name === "link" ? Promise.reject(systemError("EPERM")) : proceed()),
        work,
      );
    const crashes = await withoutLinks(() =>
      crashesDuring(root, () => createEditor({ root }).apply([edit("a"), move("b", "c")])),
    );
    for (const crashed of crashes) {
      expect((await withoutLinks(() => recoverTree(crashed))).left).toEqual([]);
      expect([before, { a: "newer a", c: "old b" }]).toContainEqual(contentsOf(crashed));
    }
  });
});

describe("a file that was being overwritten in place", () => {
  const old = "o".repeat(2_500_000);
  const crashedWith = async (before, after, text) => {
    const change = { kind: "create", path: "linked", text: after, overwrite: true };
    const root = await crashedBeforeCommit({
      before: { linked: before, twin: before },
      changes: [change],
    });
    fs.writeFileSync(`${root}/linked`, text);
    return root;
  };
  const [short, long] = ["s".repeat(1_000), "L".repeat(3_000)];

  test.each([
    ["halfway", short, long, long.slice(0, 512) + short.slice(512)],
    ["past its old end", short, long, long.slice(0, 2_048)],
    ["before it was cut", long, short, short + long.slice(1_000)],
    ["in its recovery", short, long, short + long.slice(1_000)],
    ["in its third megabyte", old, old.toUpperCase(), "O".repeat(2_200_064) + old.slice(2_200_064)],
  ])("is restored if it stopped %s", async (_, before, after, torn) => {
    const root = await crashedWith(before, after, torn);
    expect((await recoverTree(root)).takenBack).toEqual([{ files: ["linked"], kept: [] }]);
    expect(contentsOf(root)).toEqual({ linked: before, twin: before });
  });

  test.each([
    ["mixed the two", "a=1 b=1", "a=2 b=2", "a=2 b=1"],
    ["emptied it", short, long, ""],
    ["cut it short", short, long, long.slice(0, 1_500)],
    ["added to it", short, long, long + "L".repeat(72)],
    ["changed its third megabyte", old, old.toUpperCase(), `${old.slice(1)}!`],
  ])("is kept if a person has %s", async (_, before, after, theirs) => {
    const root = await crashedWith(before, after, theirs);
    const [{ original }] = (await recoverTree(root)).takenBack[0].kept;
    expect(contentsOf(root)).toEqual({ linked: theirs, twin: theirs, [original]: before });
  });
});

describe("what a person wrote in the meantime", () => {
  test("stays, with the original beside it, and the next call says where", async () => {
    const root = await crashedBeforeCommit(TWO_EDITS);
    save(`${root}/sub/b`, "theirs");
    const { text, warnings } = await createEditor({ root }).read("a");
    const [, original] =
      /sub\/b was changed by someone else.* is in (sub\/\.spanedit-\w+\/b\.original-\S+)\.$/.exec(
        warnings[0].message,
      );
    expect(text).toBe("old a");
    expect(contentsOf(root)).toEqual({ a: "old a", "sub/b": "theirs", [original]: "old b" });
  });

  test.each([
    ["saved", save],
    ["wrote in place", fs.writeFileSync],
  ])("stays whichever file they %s, wherever the batch stopped", async (_, write) => {
    const before = { a: "old a", b: "old b" };
    const root = projectWith(before);
    const changes = [edit("a"), move("b", "c")];
    const crashes = await crashesDuring(root, () => createEditor({ root }).apply(changes));
    for (const state of crashes.filter((one) => scratchFiles(one, /\.journal$/).length > 0)) {
      for (const name of ["a", "b", "c"]) {
        const crashed = copyAsCrashed(state);
        write(`${crashed}/${name}`, "theirs");
        const surviving = Object.values(contentsOf(crashed)).filter((text) =>
          text?.startsWith("old"),
        );
        expect((await recoverTree(crashed)).left).toEqual([]);
        expect(contentsOf(crashed)[name]).toBe("theirs");
        expect(Object.values(contentsOf(crashed))).toEqual(expect.arrayContaining(surviving));
      }
    }
  });

  test("at a moved file's new name does not tie that to the old name", async () => {
    const root = await crashedBeforeCommit({ before: { a: "old a" }, changes: [move("a", "b")] });
    fs.appendFileSync(`${root}/b`, " and theirs");
    const { warnings } = await createEditor({ root }).read("a");
    expect(warnings[0].message).toMatch(
      /\nb was changed by someone else meanwhile, and is left as it is\.$/,
    );
    fs.writeFileSync(`${root}/b`, "later");
    expect(contentsOf(root)).toEqual({ a: "old a and theirs", b: "later" });
  });

  test.each([
    ["deleted the file", () => undefined, {}],
    ["put a folder there", (file) => fs.mkdirSync(file), { a: null }],
    ["put a link there", (file) => fs.symlinkSync("sub/b", file), { a: "old b" }],
  ])("stays if they %s", async (_, put, theirs) => {
    const root = await crashedBeforeCommit(TWO_EDITS);
    fs.rmSync(`${root}/a`);
    put(`${root}/a`);
    const [{ original }] = (await recoverTree(root)).takenBack[0].kept;
    expect(contentsOf(root)).toEqual({ ...theirs, "sub/b": "old b", [original]: "old a" });
  });

  test("keeps a new folder that holds it", async () => {
    const root = await crashedBeforeCommit(BATCHES["new folders"]);
    save(`${root}/new/theirs`, "theirs");
    await recoverTree(root);
    expect(contentsOf(root)).toEqual({ a: "old a", "new/theirs": "theirs" });
  });

  test("gets one copy beside it, however the recovery is interrupted, and however long its name", async () => {
    const name = "🐝".repeat(63);
    const root = await crashedBeforeCommit({
      before: { [name]: "old", b: "old" },
      changes: [edit(name), edit("b")],
    });
    save(`${root}/${name}`, "theirs");
    for (const crashed of await crashesDuring(root, () => recoverTree(root))) {
      await recoverTree(crashed);
      expect(contentsOf(crashed)).toEqual(contentsOf(root));
    }
    expect(Object.values(contentsOf(root)).sort()).toEqual(["old", "old", "theirs"]);
  });
});

describe("a journal is not acted on", () => {
  const [JOURNAL, POINTER, BACKUP] = [/\.journal$/, /\.pointer$/, /^sub.*\.before$/];
  const rewrite = (change) => (file) =>
    fs.writeFileSync(file, change(fs.readFileSync(file, "utf8")));
  const forging = (change) => (file) => forge(file, change);
  const withStep = (step) =>
    forging((steps) => [...steps, { kind: "create", path: "../a", slot: 9, ...step }]);
  const asLink = (file) => {
    fs.renameSync(file, `${file}-real`);
    fs.symlinkSync(`${file}-real`, file);
  };

  test.each([
    ["is cut short", JOURNAL, rewrite((text) => text.slice(0, -9)), "is damaged"],
    ["has another letter", JOURNAL, rewrite((text) => text.replace("../a", "../c")), "is damaged"],
    [
      "has no version",
      JOURNAL,
      rewrite((text) => text.replace("formatVersion", "x")),
      "is damaged",
    ],
    [
      "is of a later format",
      JOURNAL,
      rewrite((text) => text.replace(":1,", ":2,")),
      "has format 2",
    ],
    ["is a link", JOURNAL, asLink, "is damaged"],
    ["is no list", JOURNAL, forging(() => ({})), "is damaged"],
    ["is empty", JOURNAL, forging(() => []), "is damaged"],
    ["has a null", JOURNAL, forging((steps) => [...steps, null]), "is damaged"],
    ["has an unknown step", JOURNAL, withStep({ kind: "chmod" }), "is damaged"],
    ["has a step without a path", JOURNAL, withStep({ path: 1 }), "is damaged"],
    ["has a NUL in a path", JOURNAL, withStep({ path: "\0" }), "is damaged"],
    ["has a path for a slot", JOURNAL, withStep({ slot: "/../../x" }), "is damaged"],
    ["has a rename to nowhere", JOURNAL, withStep({ kind: "rename" }), "is damaged"],
    ["leads outside the root", JOURNAL, withStep({ path: "../../x" }), "leads outside the root"],
    [
      "makes a folder outside",
      JOURNAL,
      withStep({ kind: "makeFolder", path: "../../x" }),
      "leads outside",
    ],
    ["names a file that is not of it", JOURNAL, withStep({ path: "../c" }), "pointer is missing"],
    ["names a folder that is gone", JOURNAL, withStep({ path: "../no/c" }), "folder that is gone"],
    ["has an empty pointer", POINTER, rewrite(() => ""), "is damaged"],
    ["has a pointer that is no path", POINTER, forging(() => 1), "is damaged"],
    ["has a pointer to no lock folder", POINTER, forging(() => ".."), "is damaged"],
    ["has a pointer out of the root", POINTER, forging((way) => `../${way}`), "leads outside"],
    ["has lost a backup", BACKUP, fs.rmSync, "before is missing"],
    ["has a damaged backup", BACKUP, rewrite(() => "ol"), "before is damaged"],
    ["has a link for a backup", BACKUP, asLink, "before is damaged"],
  ])("if it %s", async (_, pattern, damage, problem) => {
    const root = await crashedBeforeCommit(TWO_EDITS);
    damage(scratchFiles(root, pattern)[0]);
    const backups = scratchFiles(root, /\.before$/);
    const editor = createEditor({ root });
    const message = expect.stringContaining(problem);
    expect((await editor.edit(remove("sub/b"))).error).toMatchObject({ code: "IO_ERROR", message });
    expect(await editor.read("sub/b")).toMatchObject({ text: "newer b", warnings: [{ message }] });
    expect(visibleIn(root)).toEqual({ a: "newer a", "sub/b": "newer b" });
    expect(scratchFiles(root, /\.before$/)).toEqual(backups);
  });

  test("from a root that holds only a part of its batch, unless paths may leave that", async () => {
    const top = await crashedBeforeCommit(TWO_EDITS);
    expect(await recoverTree(`${top}/sub`)).toMatchObject({
      takenBack: [],
      cleared: [],
      left: [
        { folder: ".spanedit-3e23e8160039", reason: expect.stringContaining("outside the root") },
      ],
    });
    expect(visibleIn(top)).toEqual({ a: "newer a", "sub/b": "newer b" });
    await createEditor({ root: `${top}/sub`, allowOutsideRoot: true }).read("b");
    expect(contentsOf(top)).toEqual(TWO_EDITS.before);
  });

  test("through a folder that has become a link", async () => {
    const root = await crashedBeforeCommit(TWO_EDITS);
    const outside = folderWith();
    fs.renameSync(`${root}/sub`, `${outside}/sub`);
    fs.symlinkSync(`${outside}/sub`, `${root}/sub`);
    expect((await recoverTree(root)).left[0].reason).toMatch(/through a symbolic link/);
    expect(visibleIn(outside)).toEqual({ "sub/b": "newer b" });
  });
});

describe("recovering a tree", () => {
  test("says what it did, and follows no link", async () => {
    const outside = await crashedBeforeCommit(TWO_EDITS);
    const root = await crashedBeforeCommit(BATCHES["new folders"]);
    fs.symlinkSync(outside, `${root}/link`);
    // As a call leaves it that was killed on finding the batch.
    fs.mkdirSync(`${root}/new/deep/.spanedit-252f10c83610`);
    expect(await recoverTree(root)).toEqual({
      takenBack: [{ files: ["new/a", "new/deep/f", "a"], kept: [] }],
      cleared: [
        "new/deep/.spanedit-252f10c83610",
        ".spanedit-ca978112ca1b",
        ".spanedit-11507a0e2f5e",
      ],
      left: [],
    });
    expect(fs.readdirSync(root)).toEqual(["a", "link"]);
    expect(visibleIn(outside).a).toBe("newer a");
  });

  test("leaves files that it cannot explain", async () => {
    const root = folderWith({ ".spanedit-ca978112ca1b/kept": "?", ".spanedit-notes/a": "mine" });
    expect((await recoverTree(root)).left).toMatchObject([
      { reason: expect.stringMatching(/: kept\.$/) },
    ]);
    expect(Object.values(contentsOf(root))).toEqual(["?", "mine"]);
  });
});

// What users' disks hold. These texts must never be changed to make a test pass.
describe("what earlier releases have left", () => {
  const LOCK = ".spanedit-ca978112ca1b";

  test("a journal of format 1 is taken back", async () => {
    const root = folderWith({
      a: "newer a",
      b: "created",
      [`${LOCK}/0123456789abcdef.0.before`]: "old a",
      [`${LOCK}/0123456789abcdef.journal`]:
        '{"formatVersion":1,"checksum":"db9c076c56fc263c","body":[{"kind":"replace","path":"../a","slot":0,"before":"a7ec64675d192d23","after":"a222a9c93a1fc871"},{"kind":"create","path":"../b","slot":1,"after":"21c50805b553b7a4"}]}',
      ".spanedit-3e23e8160039/0123456789abcdef.pointer":
        '{"formatVersion":1,"checksum":"ea0fcac19165293d","body":"../.spanedit-ca978112ca1b"}',
    });
    await createEditor({ root }).read("b");
    expect(contentsOf(root)).toEqual({ a: "old a" });
  });

  test("files that no journal explains are named, and left", async () => {
    const owner = `${LOCK}/00000000-1-1-000000000000`;
    const strays = {
      [`${LOCK}/ca9781.before`]: "old old",
      [`${LOCK}/ca9781.after`]: "new",
      [`${owner}.1`]: "new",
    };
    const root = folderWith({ a: "old", [owner]: "", ...strays });
    fs.utimesSync(path.join(root, owner), 0, 0);

    const { warnings } = await createEditor({ root }).edit(edit("a"));
    expect(warnings).toEqual([
      { code: "INTERRUPTED_BATCH", message: expect.stringContaining("ca9781.before") },
    ]);
    expect((await recoverTree(root)).left).toEqual([
      { folder: LOCK, reason: expect.stringContaining("ca9781.after") },
    ]);
    expect(contentsOf(root)).toEqual({ a: "newer", ...strays });
  });
});
