import { symlinkSync } from "node:fs";
import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { createEditor } from "spanedit";
import { expect, onTestFinished, test } from "vitest";
import { contentsOf, folderWith } from "../../../test/support/folder.ts";
import { createMcpServer } from "../src/index.ts";

const READ_ALL = { path: { type: "special", value: { kind: "root" } }, access: "read" };

test("a call keeps to the sandbox that comes with it", async () => {
  const files = {
    "a.txt": "a\n",
    "kept/a.txt": "a\n",
    "kept-not/a.txt": "a\n",
    "secret.txt": "a\n",
  };
  const root = folderWith(files);
  const [clientEnd, serverEnd] = InMemoryTransport.createLinkedPair();
  await createMcpServer(createEditor({ root })).connect(serverEnd);
  const client = new Client({ name: "test", version: "1" });
  await client.connect(clientEnd);
  onTestFinished(() => client.close());
  expect(client.getServerCapabilities().experimental).toHaveProperty(["codex/sandbox-state-meta"]);

  async function isAllowed(entries, name, args) {
    const state = { permissionProfile: { file_system: { type: "restricted", entries } } };
    const result = await client.callTool({
      name,
      arguments: args,
      _meta: { "codex/sandbox-state-meta": state },
    });
    if (result.isError) expect(result.content[0].text).toMatch(/^PERMISSION_DENIED.*sandbox/);
    return !result.isError;
  }
  const mayEdit = (entries, path) =>
    isAllowed(entries, "edit_file", { path, oldText: "a", newText: "b" });
  const entry = (name, access) => ({ path: { type: "path", path: root + name }, access });
  const workspace = [
    READ_ALL,
    entry("/kept", "read"),
    entry("", "write"),
    entry("/secret.txt", "deny"),
  ];

  expect(await mayEdit([READ_ALL], "a.txt")).toBe(false);
  expect(await isAllowed([READ_ALL], "read_file", { path: "a.txt" })).toBe(true);
  expect(await isAllowed(workspace, "read_file", { path: "secret.txt" })).toBe(false);
  expect(await mayEdit(workspace, "kept/a.txt")).toBe(false);
  expect(await mayEdit([entry("", "deny"), entry("", "write")], "a.txt")).toBe(false);
  const link = `${folderWith()}/link`;
  symlinkSync(root, link);
  const notYetThere = { path: { type: "path", path: `${link}/new` }, access: "read" };
  expect(
    await isAllowed([...workspace, notYetThere], "write_file", { path: "new/a.txt", content: "a" }),
  ).toBe(false);
  expect(await mayEdit(workspace, "kept-not/a.txt")).toBe(true);
  expect(await isAllowed([READ_ALL], "undo_edit", {})).toBe(false);
  expect(contentsOf(root)).toEqual({ ...files, "kept-not/a.txt": "b\n" });
});
