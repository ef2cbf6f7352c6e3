import fs from "node:fs";
import { createEditor } from "spanedit";
import { createAnthropicTextEditor, createOpenAIApplyPatch, createTools } from "spanedit/tools";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../test/support/folder.ts";

function toolsFor(files) {
  const root = folderWith(files);
  const editor = createEditor({ root });
  return {
    ...createTools(editor),
    anthropic: createAnthropicTextEditor(editor),
    openai: createOpenAIApplyPatch(editor),
    root,
  };
}

const added = (text) => text.replace(/^(?=.)/gm, "+");
const patchOf = (body) => ({ patch: `*** Begin Patch\n${body}*** End Patch\n` });

/** Each turns the file f, of the lines "é", "b" and "z", into one with `line` above "b". */
const WAYS = {
  edit_file: (tools, line) =>
    tools.edit_file.run({ path: "f", edits: [{ oldText: "b", newText: `${line}\nb` }] }),
  write_file: (tools, line) => tools.write_file.run({ path: "f", content: `é\n${line}\nb\nz\n` }),
  "delete, then add": (tools, line) =>
    tools.apply_patch.run(
      patchOf(`*** Delete File: f\n*** Add File: f\n${added(`é\n${line}\nb\nz\n`)}`),
    ),
  "Anthropic's insert": (tools, line) =>
    tools.anthropic.run({ command: "insert", path: "f", insert_line: 1, insert_text: line }),
  "Anthropic's create": (tools, line) =>
    tools.anthropic.run({ command: "create", path: "f", file_text: `é\n${line}\nb\nz\n` }),
};

const SAVED_AS = {
  CRLF: (text) => Buffer.from(text.replaceAll("\n", "\r\n")),
  CR: (text) => Buffer.from(text.replaceAll("\n", "\r")),
  "mixed endings": (text) => Buffer.from(text.replace("z\n", "z\r\n")),
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
};

describe.each(Object.entries(WAYS))("%s", (_, write) => {
  test.each(Object.entries(SAVED_AS))("keeps %s, and the mode", async (_name, bytesOf) => {
    const tools = toolsFor({ f: bytesOf("é\nb\nz\n") });
    fs.chmodSync(`${tools.root}/f`, 0o750);
    await tools.read_file.run({ path: "f" });
    expect(await write(tools, "new")).toMatchObject({ ok: true });
    expect(fs.readFileSync(`${tools.root}/f`)).toEqual(bytesOf("é\nnew\nb\nz\n"));
    expect(fs.statSync(`${tools.root}/f`).mode & 0o777).toBe(0o750);
  });

  test("refuses a placeholder", async () => {
    const tools = toolsFor({ f: "é\nb\nz\n" });
    await tools.read_file.run({ path: "f" });
    expect((await write(tools, "// ... existing code ...")).text).toMatch(/^ELISION.*placeholder/);
    expect(fs.readFileSync(`${tools.root}/f`, "utf8")).toBe("é\nb\nz\n");
  });
});

test("overwriting a file is refused until all of it has been read", async () => {
  const text = "1\n2\n3\n4\n";
  const overwriteAfter = async (...reads) => {
    const tools = toolsFor({ f: text });
    for (const read of reads) await tools.read_file.run({ path: "f", ...read });
    return (await tools.write_file.run({ path: "f", content: "new\n" })).text;
  };
  expect(await overwriteAfter({ limit: 2 })).toMatch(/^PARTLY_READ.*from line 3/);
  expect(await overwriteAfter({ limit: 2 }, { offset: 3 })).toMatch(/^Edited/);
  expect(await overwriteAfter({})).toMatch(/^Edited/);
});

test("only the host can let a file inside .git be written", async () => {
  const { write_file, root } = toolsFor({});
  for (const path of ["sub/.git/hooks/pre-commit", ".GIT/config", ".git", `${root}/.git/a`]) {
    const { retry } = await write_file.run({ path, content: "x\n" });
    expect((await write_file.run({ retry, confirm: true })).text).toMatch(
      /^PERMISSION_DENIED.*\.git/,
    );
  }
  expect(fs.readdirSync(root)).toEqual([]);
  expect((await write_file.run({ path: ".github/a.yml", content: "" })).ok).toBe(true);
  const allowed = createTools(createEditor({ root, allow: ["GIT_FOLDER"] }));
  expect((await allowed.write_file.run({ path: ".git/a", content: "" })).ok).toBe(true);
});

test.each(["C:\\Users\\a.txt", "https://example.com/a", "$HOME/a", '"a"'])(
  "%s never becomes a file's name",
  async (path) => {
    const { write_file, root } = toolsFor({});
    expect((await write_file.run({ path, content: "x" })).text).toMatch(/Send a (?:plain )?path/);
    expect(fs.readdirSync(root)).toEqual([]);
  },
);

describe("a refusal advises only fields that its tool has", () => {
  const FILES = { twice: "x\nx\n", near: "value = 1\n", legacy: Buffer.from("é x\n", "latin1") };
  const OLD_TEXTS = { twice: "x", near: "value = 2", legacy: "x" };
  const SENDERS = {
    apply_patch: (path, old) => patchOf(`*** Update File: ${path}\n-${old}\n+y\n`),
    openai: (path, old) => ({ type: "update_file", path, diff: `-${old}\n+y\n` }),
    anthropic: (path, old) => ({ command: "str_replace", path, old_str: old, new_str: "y" }),
  };
  test.each(Object.keys(SENDERS))("%s", async (name) => {
    const tools = toolsFor(FILES);
    for (const [path, old] of Object.entries(OLD_TEXTS)) {
      const { ok, text } = await tools[name].run(SENDERS[name](path, old));
      expect(ok).toBe(false);
      expect(text).not.toMatch(/oldText|newText|replaceAll/);
      if (name !== "apply_patch") expect(text).not.toMatch(/encoding option/);
    }
  });

  test("and leaves the file's own words alone", async () => {
    const { anthropic } = toolsFor({ f: "const oldText = 1;\n" });
    const { text } = await anthropic.run(SENDERS.anthropic("f", "const oldText = 2;"));
    expect(text).toContain("const oldText = 1;");
    expect(text).not.toContain("const old_str");
  });
});

test("an unknown field's refusal lists the known ones", async () => {
  const { write_file } = toolsFor({});
  const { text } = await write_file.run({ path: "f", content: "", force: true });
  expect(text).toMatch(/force.*path.*content/s);
});
