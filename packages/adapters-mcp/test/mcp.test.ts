import { spawn } from "node:child_process";
import { once } from "node:events";
import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { createEditor, createMemoryFileSystem } from "spanedit";
import { createMcpServer, serveMcp } from "spanedit/mcp";
import { expect, onTestFinished, test } from "vitest";
import { BIN, BUILT_INDEX, contentsOf, folderWith } from "../../../test/support/folder.ts";

async function connected(transport) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(transport);
  onTestFinished(() => client.close());
  return client;
}

test("the official client reads, is refused, and repairs its edit", async () => {
  const root = folderWith({ "a.py": "timeout = 30\nretries = 3\n" });
  const client = await connected(
    new StdioClientTransport({
      command: process.execPath,
      args: [BIN, "mcp", "--root", root, "--stack", "tolerant"],
    }),
  );
  const call = (name, args) => client.callTool({ name, arguments: args });

  const { tools } = await client.listTools();
  expect(tools.map(({ name, annotations }) => [name, annotations.readOnlyHint])).toEqual([
    ["read_file", true],
    ["edit_file", false],
    ["write_file", false],
    ["apply_patch", false],
  ]);
  expect(tools[1].inputSchema.required).toEqual(["path", "edits"]);
  const listing = (await call("read_file", { path: "a.py" })).content[0].text;

  // In the shape of the reference filesystem server's edit_file.
  const edit = (oldText, dryRun) =>
    call("edit_file", {
      path: `${root}/a.py`,
      edits: [{ oldText, newText: "timeout = 5" }],
      dryRun,
    });
  const refused = await edit("timeout = 60", false);
  expect(refused.isError).toBe(true);
  const offer = refused.content[0].text.split("\n").at(-1);
  expect((await edit(offer, true)).content[0].text).toMatch(/^Dry run.*\+timeout = 5/s);
  expect((await edit(offer, false)).isError).toBe(false);
  await call("edit_file", {
    file_path: "a.py",
    old_string: listing.split("\n")[1],
    new_string: "retries = 0",
  });
  expect((await call("write_file", { path: "../x", content: "" })).content[0].text).toMatch(
    /^OUTSIDE_ROOT/,
  );
  expect(contentsOf(root)).toEqual({ "a.py": "timeout = 5\nretries = 0\n" });
});

test("only protocol reaches stdout, and the server ends with its input", async () => {
  const root = folderWith({
    "c.mjs": `console.log("noise"); export { strictStack as default } from "${BUILT_INDEX}";`,
  });
  const server = spawn(process.execPath, [BIN, "mcp", "--config", "c.mjs"], { cwd: root });
  const params = {
    protocolVersion: "2025-06-18",
    capabilities: {},
    clientInfo: { name: "test", version: "1" },
  };
  server.stdin.write(
    `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params })}\n`,
  );
  const [output] = await once(server.stdout, "data");
  expect(JSON.parse(output).result.serverInfo.name).toBe("spanedit");
  server.stdin.end();
  expect(await once(server, "exit")).toEqual([0, null]);
});

test("cancellation reaches the editor", async () => {
  const controller = new AbortController();
  const fs = createMemoryFileSystem({ f: "old" });
  const [clientSide, serverSide] = InMemoryTransport.createLinkedPair();
  const refusal = new Promise((onRefusal) => {
    const approve = () => new Promise(() => controller.abort());
    void createMcpServer(
      createEditor({ root: "/", fs, approve, listeners: [{ onRefusal }] }),
    ).connect(serverSide);
  });
  const client = await connected(clientSide);
  await expect(
    client.callTool(
      { name: "edit_file", arguments: { path: "f", oldText: "old", newText: "new" } },
      { signal: controller.signal },
    ),
  ).rejects.toThrow();
  expect((await refusal).code).toBe("ABORTED");
  expect(fs.files.get("/f")).toBe("old");
});

test("serveMcp returns at once for a signal that has fired", async () => {
  const editor = createEditor({ root: "/", fs: createMemoryFileSystem() });
  await expect(serveMcp(editor, { signal: AbortSignal.abort() })).resolves.toBeUndefined();
});
