import { type Host, runCli } from "@spanedit/adapters-cli/internal";
import { decodeText, recoverTree } from "@spanedit/adapters-node-fs/internal";
import { checkWithBabel, languageOf } from "@spanedit/adapters-syntax/internal";
import manifest from "../package.json" with { type: "json" };
import { createEditor } from "./disk-editor.js";
import { defaultStack, strictStack, tolerantStack } from "./stacks.js";

/** `home` is the folder of this package. */
function hostFor(home: string, loadBabel: () => unknown): Host {
  return {
    version: manifest.version,
    stacks: { strict: strictStack, default: defaultStack, tolerant: tolerantStack },
    createEditor,
    recover: recoverTree,
    decode: decodeText,
    // These load parsers and protocol libraries, which only the commands that use them should wait
    // for.
    async syntaxCheck(file) {
      if (!languageOf(file.path)?.isChecked) return [];
      const findings = await checkWithBabel(file, loadBabel);
      if (findings) return findings;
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
      return setUp(editor, { ...request, home }, options);
    },
    async serveMcp(editor, options) {
      const { serveMcp } = await import("@spanedit/adapters-mcp");
      await serveMcp(editor, options);
    },
  };
}

export function runCommand(
  args: readonly string[],
  home: string,
  loadBabel: () => unknown,
): Promise<number> {
  return runCli(args, hostFor(home, loadBabel));
}
