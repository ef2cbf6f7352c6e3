import type { Editor } from "@spanedit/editor";
import { EDITOR_FLAGS } from "../arguments.js";
import type { Command, Outcome } from "../command.js";
import type { Session } from "../session.js";

export const mcp: Command = {
  usage: "mcp",
  summary: "Serve the edit tools to an MCP client over standard input and output",
  operand: "none",
  flags: EDITOR_FLAGS,
  examples: ["spanedit mcp --root project --lsp 'pyright-langserver --stdio'"],
  async run(session: Session): Promise<Outcome> {
    // Standard output carries the protocol, so whatever a config logs goes to standard error.
    globalThis.console = new console.Console(process.stderr);
    // An editor is created at once even if the client may name roots, so that a bad flag stops the
    // server before a client waits for it.
    const editor = await session.editor("model");
    const editorFor = async (roots: string[]): Promise<Editor> =>
      roots.length === 0 ? editor : session.editor("model", roots);
    await session.host.serveMcp(
      session.flags.has("root") ? editor : editorFor,
      session.call.signal,
    );
    return { result: { ok: true }, show: (): void => undefined };
  },
};
