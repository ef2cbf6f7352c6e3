import fs from "node:fs";
import { createEditor, createMemoryFileSystem } from "spanedit";
import { createTools } from "spanedit/tools";
import { describe, expect, test } from "vitest";
import { contentsOf, folderWith } from "../../../test/support/folder.ts";
import { SYSTEMS } from "./systems.ts";

const FILES = {
  ".env": "KEY=hunter2\n",
  "secrets/key.txt": "KEY=hunter2\n",
  "vendor/lib.txt": "KEY=shared\n",
  "src/a.txt": "KEY=own\n",
};
const RULES = { deny: [".env", "secrets/"], readOnly: ["vendor/"] };

const writesTo = (path) => [
  { path, oldText: "KEY=hunter", newText: "x" },
  { kind: "create", path, text: "x", overwrite: true },
  { kind: "insert", path, afterLine: 0, text: "x" },
  { kind: "delete", path },
  { kind: "move", path, to: "b.txt" },
  { kind: "move", path: "src/a.txt", to: path },
  { path, oldText: "KEY", moveTo: { path: "b.txt" } },
  { path: "src/a.txt", oldText: "KEY", copyTo: { path, after: "KEY" } },
];
const copiesOf = (path) => [
  { kind: "create", path: "b.txt", text: "", copyOf: path },
  { path, oldText: "KEY=shared", copyTo: { path: "c.txt" } },
];

function expectDenied(result) {
  expect(result.error?.code).toBe("PERMISSION_DENIED");
  expect(JSON.stringify(result)).not.toContain("hunter2");
}

describe.each(["node", "node, wrapped", "memory"])("on %s", (name) => {
  const setUp = (rules = RULES) => {
    const { root, fs, contents } = SYSTEMS[name](FILES);
    return { root, fs, contents, editor: createEditor({ root, fs, ...rules }) };
  };

  test("a denied file is out of reach by every change and spelling", async () => {
    const { root, editor, contents } = setUp();
    const paths = [
      ".env",
      "src/../.env",
      `${root}/.env`,
      ".ENV",
      "secrets/key.txt",
      "ſecrets/new",
      "src/.env",
    ];
    for (const path of paths) {
      expectDenied(await editor.read(path));
      for (const change of [...writesTo(path), ...copiesOf(path)]) {
        expectDenied(await editor.edit(change));
        expectDenied(await editor.edit(change, { dryRun: true }));
      }
    }
    expect(contents()).toEqual(FILES);
  });

  test("a read-only file can be read and copied, and not changed", async () => {
    const { editor, contents } = setUp();
    for (const change of writesTo("vendor/lib.txt")) expectDenied(await editor.edit(change));
    expectDenied(await editor.edit({ kind: "create", path: "vendor/new.txt", text: "" }));
    expect(contents()).toEqual(FILES);
    expect((await editor.read("vendor/lib.txt")).text).toBe("KEY=shared\n");
    expect((await editor.apply(copiesOf("vendor/lib.txt"))).ok).toBe(true);
  });

  test("listings and suggestions leave denied names out", async () => {
    const { editor } = setUp();
    expect((await editor.list(".")).names).toEqual(["src/", "vendor/"]);
    expectDenied(await editor.list("secrets"));
    expect((await editor.read(".envv")).error.message).not.toContain("Did you mean");
    expect((await createTools(editor).read_file.run({ path: "secrets" })).text).toMatch(
      /^PERMISSION_DENIED/,
    );
  });

  test("a glob passes over denied files, and is refused by a read-only one that matches", async () => {
    const { editor, contents } = setUp();
    const rename = (oldText) => editor.edit({ paths: "**", oldText, newText: "new" });
    expect((await rename("hunter2")).error.code).toBe("NOT_FOUND");
    expectDenied(await rename("KEY"));
    expect((await rename("own")).ok).toBe(true);
    expect(contents()).toEqual({ ...FILES, "src/a.txt": "KEY=new\n" });
  });

  test("a stored plan and an undo are held to the rules of the editor that gets them", async () => {
    const { root, fs, editor } = setUp();
    const free = createEditor({ root, fs });
    for (const path of [".env", "vendor/lib.txt"]) {
      const { plan } = await free.plan([{ path, oldText: "KEY", newText: "ID" }]);
      expectDenied(await editor.commit(plan));
      expectDenied(await editor.commit(plan, { dryRun: true }));
      expectDenied(await editor.apply((await free.commit(plan)).undo));
    }
  });

  test('patterns may negate, start with "./", or be absolute', async () => {
    const { root, fs } = setUp();
    const editor = createEditor({
      root,
      fs,
      deny: ["*.txt", "!a.txt", "./.env"],
      readOnly: [`${root}/src/`],
    });
    expectDenied(await editor.read("vendor/lib.txt"));
    expectDenied(await editor.read(".env"));
    expect((await editor.read("src/a.txt")).ok).toBe(true);
    expectDenied(await editor.edit({ kind: "delete", path: "src/a.txt" }));
  });
});

test("links lead past no rule, from either end", async () => {
  const root = folderWith({
    ...FILES,
    "config/prod": "KEY=hunter2\n",
    "store/key": "KEY=hunter2\n",
  });
  const links = {
    a: ".env",
    b: "secrets",
    c: "vendor",
    d: "secrets/missing",
    token: "config/prod",
    vault: "store",
  };
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, `${root}/${name}`);
  const editor = createEditor({ root, ...RULES, deny: [...RULES.deny, "tok*", "vault/"] });
  for (const path of [
    "a",
    "b/key.txt",
    "b/../.env",
    "token",
    "config/prod",
    "vault/key",
    "store/key",
  ]) {
    expectDenied(await editor.read(path));
  }
  for (const path of ["c/lib.txt", "c/new", "d"]) {
    expectDenied(await editor.edit({ kind: "create", path, text: "x", overwrite: true }));
  }
  expectDenied(await editor.list("b"));
  expect((await editor.edit({ paths: "**", oldText: "hunter2", newText: "" })).error.code).toBe(
    "NOT_FOUND",
  );
});

test("a plan shows where a link leads, and is refused once it leads elsewhere", async () => {
  const root = folderWith({ "one/a.txt": "x\n", "two/a.txt": "x\n" });
  const pointAt = (target) => {
    fs.rmSync(`${root}/link`, { force: true });
    fs.symlinkSync(target, `${root}/link`);
  };
  pointAt("one");
  const editor = createEditor({ root });
  const { edit_file } = createTools(editor);
  const { text, plan } = await edit_file.plan({ path: "link/a.txt", oldText: "x", newText: "y" });
  expect(text).toContain("link/a.txt (a link to one/a.txt)");
  const { realPath, ...withoutRealPath } = plan.files[0];
  expect(realPath).toBe("one/a.txt");
  const older = { ...plan, files: [withoutRealPath] };

  pointAt("two");
  for (const stored of [plan, older])
    expect((await editor.commit(stored)).error.code).toBe("STALE_CONTENT");
  pointAt("one");
  expect((await editor.commit(older)).ok).toBe(true);
  for (const path of ["./one/a.txt", `${root}/one/a.txt`, "two/../one/a.txt"]) {
    const { files } = await editor.edit({ path, oldText: "y", newText: "z" }, { dryRun: true });
    expect(files[0]).not.toHaveProperty("realPath");
  }
});

test("extra roots are open to absolute paths, under the same rules", async () => {
  const [root, extra, docs, other] = [FILES, FILES, FILES, FILES].map((files) => folderWith(files));
  const editor = createEditor({
    root,
    extraRoots: [extra, docs],
    deny: ["/.env"],
    readOnly: [docs],
  });
  const moved = await editor.edit({ kind: "move", path: "src/a.txt", to: `${extra}/b.txt` });
  expect(contentsOf(extra)["b.txt"]).toBe("KEY=own\n");
  expect((await editor.apply(moved.undo)).ok).toBe(true);
  expectDenied(await editor.read(`${extra}/.env`));
  expect((await editor.read(`${docs}/src/a.txt`)).ok).toBe(true);
  expectDenied(await editor.edit({ kind: "delete", path: `${docs}/src/a.txt` }));
  for (const path of [`${other}/src/a.txt`, `${extra}-more/a.txt`, `${extra}/..`]) {
    expect((await editor.read(path)).error).toMatchObject({
      code: "OUTSIDE_ROOT",
      message: expect.stringContaining(docs),
    });
  }
});

test.each([
  [{ deny: ".env" }, /deny must be an array/],
  [{ readOnly: true }, /readOnly must be an array/],
  [{ deny: ["*.{pem,key}"] }, /would protect nothing/],
  [{ deny: ["../keys"] }, /would protect nothing/],
  [{ extraRoots: ["docs"] }, /absolute/],
  [{ readonly: ["a"] }, /Did you mean readOnly/],
])("%j is refused at once", (options, message) => {
  expect(() => createEditor({ root: "/", fs: createMemoryFileSystem(), ...options })).toThrow(
    message,
  );
});

test("a pattern with a wildcard protects the target of a link that it spells out", async () => {
  const root = folderWith({ "store/key.txt": "KEY=hunter2\n" });
  fs.symlinkSync("store", `${root}/secrets`);
  expectDenied(await createEditor({ root, deny: ["secrets/**"] }).read("store/key.txt"));
});

test("with a list of what is allowed, those folders can be listed, and nothing else", async () => {
  const root = folderWith({ ...FILES, "src/deep/b.txt": "b" });
  const editor = createEditor({ root, deny: ["*", "!src/**"] });
  expect((await editor.list(".")).names).toEqual(["src/"]);
  expect((await editor.list("src")).names).toEqual(["a.txt", "deep/"]);
  expect((await editor.read("src/deep/b.txt")).text).toBe("b");
  expectDenied(await editor.read(".env"));
  expectDenied(await editor.list("secrets"));
});

test("an original that an earlier release kept beside its file is as protected as that", async () => {
  const root = folderWith({ ".env.original-12ab-0": "KEY=hunter2\n" });
  expectDenied(await createEditor({ root, ...RULES }).read(".env.original-12ab-0"));
});

test.each([
  ["through a link", (folder) => `${folder}/link/app`],
  ["with a wildcard, through a link", (folder) => `${folder}/link/app/**`],
  ["with brackets", () => "app/[id]/key"],
  ["with a doubled slash", () => "app//*"],
  ["that ends in a dot", () => "app/."],
])("a pattern %s protects its file", async (_, patternIn) => {
  const folder = folderWith({ "root/app/[id]/key": "hunter2" });
  fs.symlinkSync("root", `${folder}/link`);
  const editor = createEditor({ root: `${folder}/root`, deny: [patternIn(folder)] });
  expectDenied(await editor.read("app/[id]/key"));
});

test("a folder above a further root protects that root", async () => {
  const vendor = folderWith({ "lib/a": "old" });
  const options = { root: folderWith(), extraRoots: [`${vendor}/lib`], readOnly: [vendor] };
  expectDenied(await createEditor(options).edit({ kind: "delete", path: `${vendor}/lib/a` }));
});

test("a repository of another name gets no hook, and any other folder does", async () => {
  const root = folderWith({ ".bare/HEAD": "", ".bare/objects/a": "", ".bare/refs/a": "" });
  const create = (path) => createEditor({ root }).edit({ kind: "create", path, text: "x" });
  expectDenied(await create(".bare/hooks/pre-commit"));
  expect((await create("tools/hooks/pre-commit")).ok).toBe(true);
});
