import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import { run } from "./shell.mjs";

function megabytesIn(folder) {
  const entries = fs.readdirSync(folder, { recursive: true });
  return entries.reduce((sum, entry) => sum + fs.lstatSync(join(folder, entry)).size, 0) / 1e6;
}

/** Installs into an empty project, and checks the size of what landed. */
export function install(project, specifiers, maxMegabytes) {
  fs.mkdirSync(project);
  fs.writeFileSync(join(project, "package.json"), '{ "private": true }');
  run(project, ["npm", "install", "--no-audit", "--no-fund", ...specifiers]);
  const size = megabytesIn(join(project, "node_modules"));
  assert.ok(size < maxMegabytes, `${size} MB is over ${maxMegabytes} MB`);
  return `${size.toFixed(1)} MB`;
}

export function copyInto(project, name) {
  fs.copyFileSync(new URL(name, import.meta.url), join(project, name));
}

async function tryMcp(project, bin, args = ["mcp"]) {
  const server = spawn(bin, args, { cwd: project, stdio: ["pipe", "pipe", "inherit"] });
  const ask = async (id, method, params) => {
    server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
    const [answer] = await once(server.stdout, "data", { signal: AbortSignal.timeout(60_000) });
    return JSON.parse(answer).result;
  };
  const clientInfo = { name: "rehearsal", version: "1" };
  await ask(1, "initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo });
  const read = await ask(2, "tools/call", { name: "read_file", arguments: { path: "note.txt" } });
  server.stdin.end();
  assert.equal(read.content[0].text, "1\tthree");
}

/** Uses an installed spanedit: its types, the library, the command line and the MCP server. */
export async function tryProduct(project, checkout) {
  copyInto(project, "consumer.mts");
  const nodeTypes = ["--typeRoots", join(checkout, "node_modules/@types"), "--types", "node"];
  const strictly = ["--strict", "--module", "nodenext", "--target", "es2022", ...nodeTypes];
  run(project, [join(checkout, "node_modules/.bin/tsc"), ...strictly, "consumer.mts"]);
  run(project, ["node", "consumer.mjs"]);

  const bin = join(project, "node_modules/.bin/spanedit");
  run(project, [bin, "edit", "note.txt", "--old", "one", "--new", "two"]);
  run(project, [bin, "edit", "app.txt", "--old", "é 1", "--new", "é 2", "--encoding", "latin1"]);
  run(project, [bin, "apply"], { input: '{"path":"note.txt","oldText":"two","newText":"three"}' });
  fs.writeFileSync(join(project, "a.go"), "package a\n");
  assert.match(run(project, [bin, "edit", "a.go", "--old", " a", "--new", " ("]), /BROKEN_SYNTAX/);
  await tryMcp(project, bin);

  const manifestIn = (folder) => JSON.parse(fs.readFileSync(join(folder, "package.json"), "utf8"));
  const { version } = manifestIn(join(checkout, "packages/spanedit"));
  assert.equal(manifestIn(join(project, "node_modules/spanedit")).version, version);
  assert.ok(fs.existsSync(join(project, "node_modules/spanedit/docs/strategies.md")));

  for (const host of ["pi", "opencode", "gemini", "codex"]) run(project, [bin, "setup", host]);
  for (const module of [".pi/extensions/spanedit.js", ".opencode/plugins/spanedit.js"])
    run(project, [
      "node",
      "--input-type=module",
      "-e",
      fs.readFileSync(join(project, module), "utf8"),
    ]);
  const { command, args } = JSON.parse(
    fs.readFileSync(join(project, ".gemini/settings.json"), "utf8"),
  ).mcpServers.spanedit;
  await tryMcp(project, command, args);
}
