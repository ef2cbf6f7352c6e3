import type { Command, Outcome } from "../command.js";
import type { Session } from "../session.js";

export const mcp: Command = {
  usage: "mcp",
  summary: "Serve the edit tools to an MCP client over standard input and output",
  operand: "none",
  flags: ["root", "stack", "config", "lsp"],
  examples: ["spanedit mcp --root project --lsp 'pyright-langserver --stdio'"],
  async run(session: Session): Promise<Outcome> {
    // Standard output carries the protocol, so whatever a config logs goes to standard error.
    globalThis.console = new console.Console(process.stderr);
    await session.host.serveMcp(await session.editor("model"), session.call.signal);
    return { result: { ok: true }, show: (): void => undefined };
  },
};
