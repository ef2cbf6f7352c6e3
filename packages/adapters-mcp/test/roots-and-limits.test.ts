import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { describe, expect, onTestFinished, test } from "vitest";
import { BIN, contentsOf, folderWith } from "../../../test/support/folder.ts";

async function connect(cwd, flags, { roots, mode = "legacy", env } = {}) {
  const options = { capabilities: roots ? { roots: {} } : {}, versionNegotiation: { mode } };
  const client = new Client({ name: "test", version: "1" }, options);
  if (roots) {
    client.setRequestHandler("roots/list", () => ({
      roots: roots.map((root) =>
        typeof root === "string" ? { uri: pathToFileURL(root).href } : root,
      ),
    }));
  }
  const args = [BIN, "mcp", ...flags];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, cwd, env, stderr: "ignore" }),
  );
  onTestFinished(() => client.close());
  const call = async (name, args, _meta) =>
    (await client.callTool({ name, arguments: args, _meta })).content[0].text;
  return { call, read: (path) => call("read_file", { path }) };
}

const folderNamed = (name) =>
  folderWith({ "name.txt": name, "a b/name.txt": `${name}, inner`, ".env": "x" });

describe.each([
  ["2025", "legacy"],
  ["2026", { pin: "2026-07-28" }],
])("in the protocol of %s", (_, mode) => {
  test("the client's roots hold, as they are at each call", async () => {
    const [cwd, first, second] = ["cwd", "first", "second"].map(folderNamed);
    const roots = [first, second];
    const { call, read } = await connect(cwd, ["--deny", ".env"], { roots, mode });
    expect([await read("name.txt"), await read(`${second}/name.txt`)]).toEqual([
      "1\tfirst",
      "1\tsecond",
    ]);
    expect(await call("write_file", { path: "name.txt", content: "seen" })).toMatch(/^Edited/);
    expect(await read(`${cwd}/name.txt`)).toMatch(/^OUTSIDE_ROOT/);
    expect(await read(`${second}/.env`)).toMatch(/^PERMISSION_DENIED/);

    roots.splice(0, 2, `${second}/a b`);
    expect(await read("name.txt")).toBe("1\tsecond, inner");
    expect(await read(`${first}/name.txt`)).toMatch(/^OUTSIDE_ROOT/);
    roots[0] = `${second}/missing`;
    expect(await read("name.txt")).toMatch(/None of the client's roots/);
    roots.push(first);
    expect(await read("name.txt")).toMatch(/first root.* does not exist/);
    roots.length = 0;
    expect(await read("name.txt")).toMatch(/withdrawn/);
  });

  test("malformed roots are named as the cause", async () => {
    const { read } = await connect(folderNamed("cwd"), [], { roots: [{ name: "no uri" }], mode });
    expect(await read("name.txt")).toMatch(/roots are malformed.*--root/);
  });

  test("the server does not work in the home folder or in /, unless --root says so", async () => {
    const home = folderNamed("home");
    const options = { mode, env: { HOME: home } };
    for (const cwd of [home, `${home}/..`, "/"]) {
      const { read } = await connect(cwd, [], options);
      expect(await read(`${home}/name.txt`)).toMatch(/Add --root/);
    }
    expect(await (await connect("/", ["--root", home], options)).read("name.txt")).toBe("1\thome");
  });

  test("one conversation's read does not let another overwrite the file", async () => {
    const { call } = await connect(folderNamed("cwd"), [], { mode });
    const write = (threadId) =>
      call("write_file", { path: "name.txt", content: "x" }, { threadId });
    await call("read_file", { path: "name.txt" }, { threadId: "first" });
    expect(await write("second")).toMatch(/^NOT_READ/);
    expect(await write("first")).toMatch(/^Edited/);
  });

  test("--root wins over them, and without either the current folder holds", async () => {
    const [cwd, root] = ["cwd", "root"].map(folderNamed);
    expect(
      await (await connect(cwd, ["--root", root], { roots: [cwd], mode })).read("name.txt"),
    ).toBe("1\troot");
    for (const roots of [undefined, []]) {
      expect(await (await connect(cwd, [], { roots, mode })).read("name.txt")).toBe("1\tcwd");
    }
  });
});

test("a message over 64 MiB is refused in words, and the server goes on", async () => {
  const root = folderWith({ "lock.json": "{}" });
  const { call } = await connect(root, ["--read-only", "*.json"]);
  const write = (path, mebibytes) =>
    call("write_file", { path, content: `${"x".repeat(1023)}\n`.repeat(mebibytes * 1024) });
  await expect(write("huge", 65)).rejects.toThrow(/limit of 64 MiB/);
  expect(await write("large", 11)).toBe("Created large.");
  expect(await write("lock.json", 0)).toMatch(/^PERMISSION_DENIED/);
  expect(Object.keys(contentsOf(root))).toEqual(["large", "lock.json"]);
});
