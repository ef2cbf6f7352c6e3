import {
  McpServer,
  type StandardSchemaWithJSON,
  type ToolAnnotations,
} from "@modelcontextprotocol/server";
import { createTools, type Tool, type Tools } from "@spanedit/adapters-tools";
import type { Editor } from "@spanedit/editor";
import manifest from "../package.json" with { type: "json" };
import { ASK_FOR_ROOTS, ClientRoots, type EditorForRoots } from "./roots.js";

const READS: ToolAnnotations = { readOnlyHint: true, openWorldHint: false };
const WRITES: ToolAnnotations = {
  readOnlyHint: false,
  destructiveHint: true,
  idempotentHint: false,
  openWorldHint: false,
};

/**
 * Lists the tool's schema but lets any arguments through, since the tool repairs or explains them.
 */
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

async function refuseWithoutRoot(): Promise<never> {
  throw new Error("The client has not named its roots yet.");
}

/** Tools are listed before any root is known. Only their definitions are used, and none is run. */
const EDITOR_WITHOUT_ROOT: Editor = {
  read: refuseWithoutRoot,
  list: refuseWithoutRoot,
  plan: refuseWithoutRoot,
  commit: refuseWithoutRoot,
  apply: refuseWithoutRoot,
  edit: refuseWithoutRoot,
};

const toolsByEditor = new WeakMap<Editor, Tools>();

function toolsOf(editor: Editor): Tools {
  const tools = toolsByEditor.get(editor) ?? createTools(editor);
  toolsByEditor.set(editor, tools);
  return tools;
}

/**
 * A server with the editor's tools, to connect to any transport or to add tools to. Given a
 * function, it makes its editor from the client's roots, which are none if the client names none.
 */
export function createMcpServer(source: Editor | EditorForRoots): McpServer {
  const server = new McpServer({ name: "spanedit", version: manifest.version });
  const roots = new ClientRoots(server, source);
  for (const tool of Object.values(toolsOf(EDITOR_WITHOUT_ROOT))) {
    const { name, description } = tool;
    const annotations = name === "read_file" ? READS : WRITES;
    server.registerTool(
      name,
      { description, annotations, inputSchema: unchecked(tool) },
      async (args, context) => {
        const editor = await roots.editorFor(context);
        if (!editor) return ASK_FOR_ROOTS;
        const { run } = toolsOf(editor)[name as keyof Tools];
        const { ok, text } = await run(args, { signal: context.mcpReq.signal });
        return { content: [{ type: "text", text }], isError: !ok };
      },
    );
  }
  return server;
}
