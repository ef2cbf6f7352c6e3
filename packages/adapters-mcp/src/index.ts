import {
  McpServer,
  type StandardSchemaWithJSON,
  type ToolAnnotations,
} from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createTools, type Tool } from "@spanedit/adapters-tools";
import type { Editor } from "@spanedit/editor";
import manifest from "../package.json" with { type: "json" };

const READS: ToolAnnotations = { readOnlyHint: true, openWorldHint: false };
const WRITES: ToolAnnotations = {
  readOnlyHint: false,
  destructiveHint: true,
  idempotentHint: false,
  openWorldHint: false,
};

/** Lists the tool's schema but lets any arguments through, since the tool repairs or explains them. */
function unchecked({ inputSchema }: Tool): StandardSchemaWithJSON {
  return {
    "~standard": {
      version: 1,
      vendor: "spanedit",
      validate: (value: unknown) => ({ value }),
      jsonSchema: { input: () => inputSchema, output: () => inputSchema },
    },
  };
}

/** A server with the editor's tools, to connect to any transport or to add tools to. */
export function createMcpServer(editor: Editor): McpServer {
  const server = new McpServer({ name: "spanedit", version: manifest.version });
  for (const tool of Object.values(createTools(editor))) {
    const { name, description } = tool;
    const annotations = name === "read_file" ? READS : WRITES;
    server.registerTool(
      name,
      { description, annotations, inputSchema: unchecked(tool) },
      async (args, context) => {
        const { ok, text } = await tool.run(args, { signal: context.mcpReq.signal });
        return { content: [{ type: "text", text }], isError: !ok };
      },
    );
  }
  return server;
}

/** Serves over standard input and output, until the client hangs up or `signal` fires. */
export async function serveMcp(
  editor: Editor,
  options: { signal?: AbortSignal } = {},
): Promise<void> {
  if (options.signal?.aborted) return;
  const handle = serveStdio(() => createMcpServer(editor));
  await new Promise((resolve) => {
    process.stdin.once("end", resolve).once("close", resolve);
    options.signal?.addEventListener("abort", resolve, { once: true });
  });
  await handle.close();
}
