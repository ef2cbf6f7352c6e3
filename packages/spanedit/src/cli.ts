#!/usr/bin/env node
import { realpath } from "node:fs/promises";
import { dirname } from "node:path";
import { type Host, runCli } from "@spanedit/adapters-cli/internal";
import { decodeText, recoverTree } from "@spanedit/adapters-node-fs/internal";
import { languageOf } from "@spanedit/adapters-syntax/internal";
import manifest from "../package.json" with { type: "json" };
import { createEditor } from "./disk-editor.js";
import { defaultStack, strictStack, tolerantStack } from "./stacks.js";

const host: Host = {
  version: manifest.version,
  stacks: { strict: strictStack, default: defaultStack, tolerant: tolerantStack },
  createEditor,
  recover: recoverTree,
  decode: decodeText,
  // These load parsers and protocol libraries, which only the commands that use them should wait
  // for.
  async syntaxCheck(file) {
    if (!languageOf(file.path)?.isChecked) return [];
    const { createSyntaxCheck } = await import("@spanedit/adapters-syntax");
    return createSyntaxCheck()(file);
  },
  async structureFor(path) {
    const { parsers } = await import("@spanedit/adapters-syntax");
    await parsers.load(path);
    return parsers;
  },
  async languageServer(root, server) {
    const { createLspListener } = await import("@spanedit/adapters-lsp");
    return createLspListener({ root, servers: [server] });
  },
  async listAgents() {
    return (await import("@spanedit/adapters-setup/internal")).listAgents();
  },
  async setUp(editor, request, options) {
    const { setUp } = await import("@spanedit/adapters-setup/internal");
    // The command's file is one folder deep in its package, however that was installed.
    const home = dirname(dirname(await realpath(process.argv[1] ?? "")));
    return setUp(editor, { ...request, home }, options);
  },
  async serveMcp(editor, options) {
    const { serveMcp } = await import("@spanedit/adapters-mcp");
    await serveMcp(editor, options);
  },
};

void runCli(process.argv.slice(2), host).then((exitCode) => {
  process.exitCode = exitCode;
});
