import { createTools, type Tool } from "@spanedit/adapters-tools";
import { inConversation, noteRead } from "@spanedit/adapters-tools/internal";
import type { Editor } from "@spanedit/editor";
import { fromWorktree, metadataOf } from "./display.js";
import type { OpencodePlugin, OpencodeTool } from "./opencode-api.js";
import { Permissions } from "./permissions.js";

/** opencode's names for the tools. It gives a model either the first two or the last. */
const NAMES = { edit: "edit_file", write: "write_file", apply_patch: "apply_patch" } as const;

/** opencode's screens and other plugins look for these fields, and the tools take them as well. */
const FIELDS: Readonly<Record<string, string>> = { path: "filePath", patch: "patchText" };

function schemaOf({ inputSchema }: Tool): { properties: object; required: string[] } {
  const rename = (field: string): string => FIELDS[field] ?? field;
  const fields = Object.entries(inputSchema.properties ?? {});
  return {
    ...inputSchema,
    properties: Object.fromEntries(fields.map(([name, schema]) => [rename(name), schema])),
    required: [inputSchema.required ?? []].flat().map(String).map(rename),
  };
}

function descriptionOf({ description }: Tool): string {
  return description
    .replace('{"path"', '{"filePath"')
    .replace("Send path", "Send filePath")
    .replace("edit_file", "edit");
}

/** Replaces opencode's writing tools. `editorIn` makes an editor whose paths may leave that folder. */
export function createOpencodePlugin(editorIn: (folder: string) => Editor): OpencodePlugin {
  return async ({ directory }) => {
    const editor = editorIn(directory);
    const definitions = createTools(editor);
    const tool: Record<string, OpencodeTool> = {};
    const schemas = new Map<string, object>();

    for (const [id, name] of Object.entries(NAMES)) {
      const schema = schemaOf(definitions[name]);
      schemas.set(id, schema);
      tool[id] = {
        description: descriptionOf(definitions[name]),
        args: schema.properties,
        async execute(args, context) {
          const gate = new Permissions(context);
          const tools = createTools(inConversation(editor, context.sessionID));
          const { ok, text } = await tools[name].run(args, { signal: context.abort, gate });
          if (!ok) throw gate.rejection ?? new Error(text);
          const title = gate.files.map(({ path }) => fromWorktree(context, path)).join(", ");
          return { title, output: text, metadata: metadataOf(context, gate.files) };
        },
      };
    }

    return {
      tool,
      // opencode would mark every one of `args` as required.
      async "tool.definition"({ toolID }, definition) {
        const schema = schemas.get(toolID);
        if (schema) definition.jsonSchema = schema;
      },
      async "tool.execute.after"(call, result) {
        const shown = result?.metadata?.display;
        if (call.tool !== "read" || shown?.type !== "file") return;
        const own = inConversation(editor, call.sessionID);
        await noteRead(own, shown.path, shown.lineStart, shown.text);
      },
    };
  };
}
