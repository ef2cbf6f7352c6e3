import { realpath } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, sep } from "node:path";
import type { Editor } from "@spanedit/editor";
import { EDITOR_FLAGS, usageError } from "../arguments.js";
import type { Command, Outcome } from "../command.js";
import type { Session } from "../session.js";

/** Desktop clients start a server in the home folder or above it, and nobody means a model to have all of that. */
async function requireProjectFolder(folder: string): Promise<void> {
  const [real, home] = await Promise.all(
    [folder, homedir()].map((path) => realpath(path).catch(() => path)),
  );
  if (dirname(folder) !== folder && !`${home}${sep}`.startsWith(`${real}${sep}`)) return;
  usageError(
    `The server was started in ${folder}, and the client names no roots. Add --root and the project's absolute path to the server's arguments.`,
  );
}

export const mcp: Command = {
  usage: "mcp",
  summary: "Serve the edit tools to an MCP client over standard input and output",
  operand: "none",
  flags: [...EDITOR_FLAGS, "on-stale"],
  examples: ["spanedit mcp --root project --lsp 'pyright-langserver --stdio'"],
  async run(session: Session): Promise<Outcome> {
    // Standard output carries the protocol, so whatever a config logs goes to standard error.
    globalThis.console = new console.Console(process.stderr);
    // An editor is created at once even if the client may name roots, so that a bad flag stops the
    // server before a client waits for it.
    const editor = await session.editor("model");
    const editorFor = async (roots: string[]): Promise<Editor> => {
      if (roots.length > 0) return session.editor("model", roots);
      await requireProjectFolder(await session.root());
      return editor;
    };
    await session.host.serveMcp(session.flags.has("root") ? editor : editorFor, {
      signal: session.call.signal,
      canRename: session.flags.has("lsp"),
    });
    return { result: { ok: true }, show: (): void => undefined };
  },
};
