import {
  McpServer,
  type ServerContext,
  type StandardSchemaWithJSON,
  type ToolAnnotations,
} from "@modelcontextprotocol/server";
import { createTools, createUndoTool, type Tool } from "@spanedit/adapters-tools";
import { inConversation } from "@spanedit/adapters-tools/internal";
import type { Editor } from "@spanedit/editor";
import manifest from "../package.json" with { type: "json" };
import { SANDBOX_STATE, sandboxGateOf } from "./codex-sandbox.js";
import { ASK_FOR_ROOTS, ClientRoots, type EditorForRoots } from "./roots.js";

const READS: ToolAnnotations = { readOnlyHint: true, openWorldHint: false };
const WRITES: ToolAnnotations = {
  readOnlyHint: false,
  destructiveHint: true,
  idempotentHint: false,
  openWorldHint: false,
};

/** A client has a read tool of its own, and a model that used it again would be refused again. */
const ASKS_FOR_A_READ = /^(?:NOT_READ|PARTLY_READ|STALE_CONTENT)\b/m;
const WHICH_READ_COUNTS =
  "If you read it, use spanedit's read_file. This server does not see what other tools read.";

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
  rename: refuseWithoutRoot,
};

/** The keys under which clients name a call's conversation: Codex, VS Code and ChatGPT. */
const CONVERSATION_KEYS = ["threadId", "vscode.conversationId", "openai/session"];

/** Without a name of the conversation, only a transport's session tells one from another. */
function conversationIdOf({ mcpReq, sessionId }: ServerContext): string | undefined {
  const named = CONVERSATION_KEYS.map((key) => mcpReq._meta?.[key]).find(
    (id) => typeof id === "string",
  );
  return named ?? sessionId;
}

type ToolsByName = Readonly<Record<string, Tool>>;

const toolsByConversation = new WeakMap<object, ToolsByName>();

function toolsOf(editor: Editor, conversationId?: string): ToolsByName {
  const own = inConversation(editor, conversationId);
  const key = conversationId === undefined ? editor : (own.conversation ?? editor);
  const tools = toolsByConversation.get(key) ?? {
    ...createTools(own),
    undo_edit: createUndoTool(own),
  };
  toolsByConversation.set(key, tools);
  return tools;
}

export interface McpOptions {
  /** For a function that makes editors: whether they have a language server, and so `rename_symbol`. */
  readonly canRename?: boolean | undefined;
}

/**
 * A server with the editor's tools, to connect to any transport or to add tools to. Given a
 * function, it makes its editor from the client's roots, which are none if the client names none.
 */
export function createMcpServer(
  source: Editor | EditorForRoots,
  options: McpOptions = {},
): McpServer {
  const server = new McpServer(
    { name: "spanedit", version: manifest.version },
    { capabilities: { experimental: { [SANDBOX_STATE]: {} } } },
  );
  const roots = new ClientRoots(server, source);
  let lastFound: Promise<unknown> | undefined;
  const canRename = (typeof source === "function" ? options : source).canRename === true;
  for (const tool of Object.values(toolsOf({ ...EDITOR_WITHOUT_ROOT, canRename }))) {
    const { name, description } = tool;
    const annotations = name === "read_file" ? READS : WRITES;
    server.registerTool(
      name,
      { description, annotations, inputSchema: unchecked(tool) },
      async (args, context) => {
        // Calls reach the editor in the order in which they came, however long their roots take.
        const finding = roots.editorFor(context);
        const inOrder = Promise.allSettled([lastFound, finding]).then(() => finding);
        lastFound = inOrder;
        const editor = await inOrder;
        if (!editor) return ASK_FOR_ROOTS;
        const run = toolsOf(editor, conversationIdOf(context))[name]?.run;
        if (!run) throw new Error("No language server is set up for this root.");
        const { signal, _meta } = context.mcpReq;
        const { ok, text } = await run(args, { signal, gate: sandboxGateOf(_meta) });
        const texts = !ok && ASKS_FOR_A_READ.test(text) ? [text, WHICH_READ_COUNTS] : [text];
        return { content: texts.map((one) => ({ type: "text", text: one })), isError: !ok };
      },
    );
  }
  return server;
}
