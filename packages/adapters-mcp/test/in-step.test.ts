// Reading by name, a person's saves, undo and rename, through the official client.
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { BIN, contentsOf, folderWith, writeFiles } from "../../../test/support/folder.ts";
import { PYRIGHT } from "../../adapters-lsp/test/real-servers.ts";

const TEXT = "def rate():\n    return 1\n\n\ndef total():\n    return rate()\n";

async function setUp(files, ...flags) {
  const root = folderWith(files);
  const client = new Client({ name: "test", version: "1" });
  const args = [BIN, "mcp", "--root", root, ...flags];
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));
  onTestFinished(() => client.close());
  const call = async (name, fields, _meta) =>
    (await client.callTool({ name, arguments: fields, _meta })).content[0].text;
  return { root, client, call };
}

test("a model reads an outline, a block, the end, a long line and a folder", async () => {
  const files = {
    "a.py": TEXT,
    ".env.example": `${"x".repeat(3_000)}END\n`,
    "a.png": Buffer.from([137, 80, 0, 0]),
  };
  const { call } = await setUp(files);
  expect(await call("read_file", { path: "a.py", outline: true })).toBe(
    "1\tdef rate\n5\tdef total\n(6 lines)",
  );
  expect(await call("read_file", { path: "a.py", within: ["def total"] })).toBe(
    "5\tdef total():\n6\t    return rate()",
  );
  expect(await call("read_file", { path: "a.py", offset: -1 })).toBe("6\t    return rate()");
  expect(await call("read_file", { path: ".env.example", column: 3_000 })).toBe("1\txEND");
  expect(await call("read_file", { path: "." })).toContain(".env.example");
  expect(await call("read_file", { path: "a.png" })).toContain("binary file");
});

test("an edit lands beside a person's save, and only its own conversation can undo it", async () => {
  const { root, call } = await setUp({ "a.py": TEXT });
  const own = { threadId: "one" };
  await call("read_file", { path: "a.py" }, own);
  writeFiles(root, { "a.py": `import os\n${TEXT}` });
  const edit = { path: "a.py", oldText: "def total", block: true, newText: "" };
  expect(await call("edit_file", edit, own)).toMatch(/^Edited.*\+import os/s);
  expect(await call("undo_edit", {}, { threadId: "two" })).toContain("nothing to undo");
  expect(await call("undo_edit", {}, own)).toMatch(/^Undone/);
  expect(contentsOf(root)).toEqual({ "a.py": `import os\n${TEXT}` });
});

test("with --on-stale refuse, the model is shown the save, and confirms", async () => {
  const { root, call } = await setUp({ "a.py": TEXT }, "--on-stale", "refuse");
  await call("read_file", { path: "a.py" });
  writeFiles(root, { "a.py": `import os\n${TEXT}` });
  const refusal = await call("edit_file", { path: "a.py", oldText: "1", newText: "2" });
  expect(refusal).toContain("+import os");
  await call("edit_file", { retry: /"retry":"(\w+)"/.exec(refusal)[1], confirm: true });
  expect(contentsOf(root)).toEqual({ "a.py": `import os\n${TEXT.replace("1", "2")}` });
});

test("with a language server a symbol is renamed, and that is undone as one call", async () => {
  const files = { "a.py": TEXT, "b.py": "from a import rate\n" };
  const { root, call } = await setUp(files, "--lsp", PYRIGHT.join(" "));
  const text = await call("rename_symbol", { path: "a.py", symbol: "def rate", to: "price" });
  expect(text).toContain("The word rate stands nowhere else.");
  expect(contentsOf(root)["b.py"]).toBe("from a import price\n");
  await call("undo_edit", {});
  expect(contentsOf(root)).toEqual(files);
});
