import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { createEditor, createNodeFileSystem, tolerantStack } from "spanedit";
import { describe, expect, test } from "vitest";
import { BUILT_INDEX, contentsOf, folderWith } from "../../../test/support/folder.ts";
import { fileSystemWith } from "../src/file-system.ts";

const isRoot = process.getuid() === 0;
const change = { path: "f", oldText: "old", newText: "new" };
const editIn = (root, more, options) =>
  createEditor({ root, ...options }).edit({ ...change, ...more });

describe("what a file keeps", () => {
  test("its mode and owner", async () => {
    const root = folderWith({ f: "old" });
    if (isRoot) fs.chownSync(`${root}/f`, 1234, 5678);
    fs.chmodSync(`${root}/f`, 0o2751);
    const { mode, uid, gid } = fs.statSync(`${root}/f`);
    await createEditor({ root }).apply([change, { kind: "move", path: "f", to: "d/g" }]);
    expect(fs.statSync(`${root}/d/g`)).toMatchObject({ mode, uid, gid });
  });

  test("its mode through a deletion and its undo", async () => {
    const root = folderWith({ f: "secret" });
    fs.chmodSync(`${root}/f`, 0o600);
    const editor = createEditor({ root });
    await editor.apply((await editor.edit({ kind: "delete", path: "f" })).undo);
    expect(fs.statSync(`${root}/f`).mode & 0o777).toBe(0o600);
  });

  test("its symbolic and hard links, which count as one file", async () => {
    const root = folderWith({ f: "a b c" });
    fs.symlinkSync("f", `${root}/soft`);
    fs.linkSync(`${root}/f`, `${root}/hard`);
    const changes = [
      ["soft", "a"],
      ["hard", "b"],
      ["f", "c"],
    ].map(([path, oldText]) => ({ path, oldText, newText: "" }));
    const editor = createEditor({ root });
    expect((await editor.apply(changes)).files).toHaveLength(1);
    expect(contentsOf(root)).toEqual({ f: "  ", hard: "  ", soft: "  " });
    expect(fs.lstatSync(`${root}/soft`).isSymbolicLink()).toBe(true);
    expect((await editor.edit({ kind: "delete", path: "soft" })).error.code).toBe("NOT_A_FILE");
    await editor.apply([
      { path: "f", oldText: "  ", newText: "x" },
      { kind: "move", path: "f", to: "F" },
    ]);
    expect(fs.statSync(`${root}/F`)).toMatchObject({
      nlink: 2,
      ino: fs.statSync(`${root}/hard`).ino,
      size: 1,
    });
  });

  test.runIf(isRoot)("its owner, when a user who cannot give it away edits it", () => {
    const root = folderWith({ f: "old", "closed/f": "old" });
    fs.chmodSync(root, 0o777);
    for (const name of ["f", "closed/f"]) fs.chmodSync(`${root}/${name}`, 0o666);
    const script = `const { createEditor } = await import("${BUILT_INDEX}");
      process.setuid(65534);
      for (const path of ["f", "closed/f"]) {
        console.log((await createEditor({ root: "." }).edit({ path, oldText: "old", newText: "new" })).error?.code);
      }`;
    expect(
      spawnSync(process.execPath, ["--input-type=module", "-e", script], {
        cwd: root,
        encoding: "utf8",
      }).stdout,
    ).toBe("undefined\nPERMISSION_DENIED\n");
    expect(contentsOf(root)).toEqual({ f: "new", "closed/f": "old" });
    expect(fs.statSync(`${root}/f`).uid).toBe(0);
  });
});

describe("what is refused", () => {
  test.each(["out/f", "link", "dangling", "out/new/deep", "../in-not/f"])(
    "%s leaves the root",
    async (path) => {
      const top = folderWith({ "in/f": "old", "in-not/f": "old" });
      fs.symlinkSync("../in-not", `${top}/in/out`);
      fs.symlinkSync("../in-not/f", `${top}/in/link`);
      fs.symlinkSync("../in-not/absent", `${top}/in/dangling`);
      const result = await createEditor({ root: `${top}/in` }).edit({
        kind: "create",
        path,
        text: "x",
        overwrite: true,
      });
      expect(result.error.code).toBe("OUTSIDE_ROOT");
      expect(contentsOf(`${top}/in-not`)).toEqual({ f: "old" });
    },
  );

  test("but not a root that is itself a link, or a name that starts with dots", async () => {
    const top = folderWith({ "real/..f": "old" });
    fs.symlinkSync("real", `${top}/alias`);
    expect((await editIn(`${top}/alias`, { path: "..f" })).ok).toBe(true);
  });

  test("a pipe, a device and a loop of links", async () => {
    const root = folderWith();
    execFileSync("mkfifo", [`${root}/f`]);
    fs.symlinkSync("loop", `${root}/loop`);
    for (const path of ["f", "loop", "/dev/zero", "new/"]) {
      expect((await editIn(root, { path }, { allowOutsideRoot: true })).error.code).toBe(
        "NOT_A_FILE",
      );
    }
  });

  test("a read-only file, for root too", async () => {
    const root = folderWith({ f: "old" });
    fs.chmodSync(`${root}/f`, 0o444);
    expect((await editIn(root)).error.code).toBe("PERMISSION_DENIED");
    expect((await createEditor({ root }).edit({ kind: "delete", path: "f" })).error.code).toBe(
      "PERMISSION_DENIED",
    );
  });

  test("what needs a whole file that is too large to hold", async () => {
    const root = folderWith({ f: "old text here" });
    const options = { root, fs: createNodeFileSystem({ maxHeldBytes: 4 }) };
    const results = [
      await createEditor(options).read("f"),
      await createEditor(options).edit({ kind: "create", path: "f", text: "", overwrite: true }),
      await editIn(root, {}, { ...options, format: (_, text) => text }),
      await editIn(root, { oldText: "1: old text here" }, { ...options, stack: tolerantStack }),
    ];
    expect(results.map(({ error }) => error.code)).toEqual(Array(4).fill("LIMIT_EXCEEDED"));
    expect(contentsOf(root)).toEqual({ f: "old text here" });
  });

  test("a large file that changes between two passes", async () => {
    const root = folderWith({ f: "old text" });
    const onProgress = ({ pass }) =>
      pass === 2 && fs.appendFileSync(`${root}/f`, "!".repeat(fs.statSync(`${root}/f`).size === 8));
    const editor = createEditor({ root, fs: createNodeFileSystem({ maxHeldBytes: 0 }) });
    expect((await editor.edit(change, { onProgress })).error.code).toBe("STALE_CONTENT");
    expect(contentsOf(root)).toEqual({ f: "old text!" });
  });
});

describe.each([
  ["held", createNodeFileSystem()],
  ["streamed", fileSystemWith({ maxHeldBytes: 0, chunkBytes: 3 })],
])("a %s file as people save it", (_, fileSystem) => {
  const options = { fs: fileSystem };
  const [before, after] = ["café:\n  prix = 1\n  fin\n", "café:\n  prix = 2\n  thé\n  fin\n"];
  const edit = { oldText: "prix = 1\nfin", newText: "prix = 2\nthé\nfin" };
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

  test.each(
    [
      ["plain.txt", (text) => text],
      ["-dash and space #1.txt", (text) => text.replaceAll("\n", "\r\n")],
      ["résumé 🐝", (text) => text.replaceAll("\n", "\r")],
      ["$(name)'\"", (text) => `\ufeff${text}`],
      ["n".repeat(255), (text) => text.trimEnd()],
      ["utf-16le", (text) => utf16(text.replaceAll("\n", "\r\n"))],
      ["utf-16be", (text) => utf16(text).swap16()],
      ["latin1", (text) => Buffer.from(text, "latin1"), "windows-1252"],
      ["unmarked", (text) => Buffer.from(text, "utf16le"), "utf-16le"],
    ].map(([path, save, encoding]) => ({ path, save, encoding })),
  )("$path", async ({ path, save, encoding }) => {
    const root = folderWith({ [path]: save(before) });
    const editor = createEditor({ root, ...options });
    const { undo } = await editor.edit({ path, encoding, ...edit });
    expect(contentsOf(root, "hex")).toEqual({ [path]: Buffer.from(save(after)).toString("hex") });
    await editor.apply(undo);
    const deletion = await createEditor({ root }).edit({ kind: "delete", path, encoding });
    await editor.apply(deletion.undo);
    expect(contentsOf(root, "hex")).toEqual({ [path]: Buffer.from(save(before)).toString("hex") });
  });

  test.each([
    ["6f6c64e9", {}, /not valid UTF-8.*encoding option/],
    ["6f6c64e2", {}, /not valid UTF-8/],
    ["fffe6f006c00640041", {}, /not valid utf-16le/],
    ["6f6c648790", { encoding: "shift_jis" }, /not valid shift_jis/],
    ["6f6c64e9", { encoding: "latin1", newText: "a€" }, /cannot store "€"/],
    ["6f6c64", { encoding: "klingon" }, /"klingon" is not known/],
  ])("%s with %j is refused, not mangled", async (hex, more, cause) => {
    const root = folderWith({ f: Buffer.from(hex, "hex") });
    expect((await editIn(root, more, options)).error).toMatchObject({
      code: "UNSUPPORTED_ENCODING",
      message: expect.stringMatching(cause),
    });
    expect(contentsOf(root, "hex")).toEqual({ f: hex });
  });
});

describe("a batch that has a file in two encodings", () => {
  const edit = { path: "a", oldText: "é", newText: "e" };
  const move = { kind: "move", path: "a", to: "b" };

  test.each([
    ["latin1", undefined],
    [undefined, "latin1"],
  ])("is refused, for undos made in %s and %s", async (first, second) => {
    const bytes = Buffer.from("café", first);
    const root = folderWith({ a: bytes });
    const editor = createEditor({ root });
    const edited = await editor.edit({ ...edit, encoding: first });
    const moved = await editor.edit({ ...move, encoding: second });
    expect((await editor.apply([...moved.undo, ...edited.undo])).error.field).toBe("encoding");
    await editor.apply(moved.undo);
    await editor.apply(edited.undo);
    expect(contentsOf(root, "hex")).toEqual({ a: bytes.toString("hex") });
  });

  test.each([
    [Buffer.from("é"), undefined, "UTF8"],
    [Buffer.from("é", "latin1"), "latin1", undefined],
    [Buffer.from("\ufeffé", "utf16le"), undefined, "UTF-16LE"],
  ])("is not one that names the same encoding another way", async (bytes, first, second) => {
    const editor = createEditor({ root: folderWith({ a: bytes }) });
    const changes = [
      { ...edit, encoding: first },
      { ...move, encoding: second },
    ];
    expect((await editor.apply(changes)).error).toBeUndefined();
  });
});
