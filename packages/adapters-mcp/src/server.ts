import {
  McpServer,
  type ServerContext,
  type StandardSchemaWithJSON,
  type ToolAnnotations,
} from "@modelcontextprotocol/server";
import { createTools, createUndoTool, type Tool } from "@spanedit/adapters-tools";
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

/** The same editor, for one of the conversations that share it. A person works beside them, so it rematches. */
function inConversation(editor: Editor, conversationId: string | undefined): Editor {
  const own = { conversationId, usualOnStale: "rematch" } as const;
  return {
    ...editor,
    ...(editor.conversation && { conversation: editor.conversation.branch(conversationId) }),
    read: (path, options) => editor.read(path, { ...options, ...own }),
    list: (path) => editor.list(path),
    apply: (changes, options) => editor.apply(changes, { ...options, ...own }),
    rename: (rename, options) => editor.rename(rename, { ...options, ...own }),
  };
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
  const server = new McpServer({ name: "spanedit", version: manifest.version });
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
        const { ok, text } = await run(args, { signal: context.mcpReq.signal });
        return { content: [{ type: "text", text }], isError: !ok };
      },
    );
  }
  return server;
}
