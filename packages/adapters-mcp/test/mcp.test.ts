import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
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
    ["undo_edit", false],
  ]);
  expect(tools[1].inputSchema.properties).toHaveProperty("edits");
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

test("every span field works through the official client, in a git repository", async () => {
  // Copies of real source, so that a change to the source itself cannot break this test.
  const sources = new URL("sources/", import.meta.url);
  const copies = fs
    .readdirSync(sources)
    .map((name) => [
      `text/${name.replace(/\.txt$/, "")}`,
      fs.readFileSync(new URL(name, sources), "utf8"),
    ]);
  const root = folderWith({
    ".gitignore": "built.ts\n",
    "built.ts": "finish();\n",
    ...Object.fromEntries(copies),
  });
  execFileSync("git", ["init", "-q"], { cwd: root });
  const client = await connected(
    new StdioClientTransport({ command: process.execPath, args: [BIN, "mcp", "--root", root] }),
  );
  const edit = async (args) =>
    (await client.callTool({ name: "edit_file", arguments: args })).content[0].text;
  const textOf = (name) => fs.readFileSync(`${root}/text/${name}.ts`, "utf8");

  const text = await edit({
    path: "text/splices.ts",
    edits: [
      {
        oldText: "function growthOf",
        block: true,
        moveTo: { path: "text/range.ts", before: "interface Range" },
      },
      { oldText: "interface Span", block: true, copyTo: { path: "text/span.ts" } },
      { oldText: "export function spansOf", through: "  });\n}", newText: "const spansOf = 0;" },
      { oldText: "let firstIndex", until: "const nextStart", newText: "let steps = 0;" },
      { within: ["class SpliceLog", "get isEmpty"], oldText: "0", newText: "NONE" },
      { insertAfter: "get isEmpty", block: true, newText: "  clear(): void {}" },
      { path: "text/wording.ts", insertBefore: "function clip", block: true, newText: "// Top.\n" },
    ],
  });
  expect(text).toMatch(/Took lines \d+-\d+: «function growthOf.*» … «}»/);
  expect(textOf("range")).toMatch(/^function growthOf.*\n.*\n}\n\n\/\*\*/);
  expect(textOf("span")).toMatch(/^\/\*\* A replaced.*newEnd: number;\n}\n$/s);
  expect(textOf("splices")).toContain("}\n\nconst spansOf = 0;\n\n");
  expect(textOf("splices")).toContain("= [];\n  let steps = 0;\n  const nextStart");
  expect(textOf("splices")).toContain("=== NONE;\n  }\n\n  clear(): void {}\n");
  expect(textOf("wording")).toMatch(/^\/\/ Top.\n\/\*\* Shortens/);

  const refusal = await edit({
    path: "text/splices.ts",
    oldText: "readonly start",
    newText: "start",
  });
  const [, line] = /at lines \d+, (\d+)/.exec(refusal);
  const [, retry] = /"retry":"(\w+)"/.exec(refusal);
  expect(await edit({ retry, edits: [{ edit: 1, line: Number(line) }] })).toContain(
    `line ${line} `,
  );

  const rename = { oldText: "finish", newText: "complete", wholeWord: true, replaceAll: true };
  expect(await edit({ paths: ["**/*.ts"], edits: [rename] })).toMatch(/^Edited text\/work.ts at/m);
  expect(contentsOf(root)["built.ts"]).toBe("finish();\n");
});

test("an editor that could not be made is tried again at the next call", async () => {
  const fs = createMemoryFileSystem({ f: "text" });
  let attempts = 0;
  const [clientSide, serverSide] = InMemoryTransport.createLinkedPair();
  await createMcpServer(async () => {
    if (++attempts === 1) throw new Error("The sandbox is still starting.");
    return createEditor({ root: "/", fs });
  }).connect(serverSide);
  const client = await connected(clientSide);
  const read = async () =>
    (await client.callTool({ name: "read_file", arguments: { path: "f" } })).content[0].text;
  expect(await read()).toMatch(/still starting/);
  expect([await read(), await read(), attempts]).toEqual(["1\ttext", "1\ttext", 2]);
});
