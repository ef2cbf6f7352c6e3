import { homedir } from "node:os";
import { createTools, type Tools } from "@spanedit/adapters-tools";
import {
  inConversation,
  noteRead,
  repairEditCall,
  repairWriteCall,
} from "@spanedit/adapters-tools/internal";
import type { Editor, FileResult } from "@spanedit/editor";
import type { Gate } from "@spanedit/editor/internal";
import { detailsOf, editHeading } from "./display.js";
import { askExtensions, askIfOutside, askToRead } from "./permissions.js";
import type { Arguments, PiContext, PiExtension, PiTool } from "./pi-api.js";

/** pi's own tools take "@name", as a person types it, and "~/name". */
function pathAsPiMeansIt(path: unknown): string {
  const plain = String(path).replace(/^@/, "");
  return plain.startsWith("~/") ? homedir() + plain.slice(1) : plain;
}

/** Replaces pi's edit and write tools. `editorIn` makes an editor whose paths may leave that folder. */
export function createPiExtension(editorIn: (folder: string) => Editor): PiExtension {
  return (pi) => {
    let session: { key: string; editor: Editor; tools: Tools } | undefined;
    /** Our calls that are under way. A call that one of them makes is only a question to the other extensions. */
    const underWay = new Set<string>();
    const pathsByRetry = new Map<unknown, unknown>();

    function sessionOf({ cwd, sessionManager }: PiContext): { editor: Editor; tools: Tools } {
      const key = `${sessionManager.getSessionId()} ${cwd}`;
      if (session?.key !== key) {
        const editor = inConversation(editorIn(cwd), undefined);
        session = { key, editor, tools: createTools(editor) };
      }
      return session;
    }

    /** Other extensions expect every call to have a path, so a retry and a glob are given one. */
    function withPath(args: Arguments): Arguments {
      const ownPaths = [args.edits].flat().map((edit) => Object(edit).path);
      // An edit without a path must not be given that of another.
      const firstOwnPath = ownPaths.every(Boolean) ? ownPaths[0] : undefined;
      const [firstGlob] = [args.paths].flat();
      const path = args.path || pathsByRetry.get(args.retry) || firstGlob || firstOwnPath;
      return { ...args, path: path ?? "" };
    }

    function executing(name: "edit_file" | "write_file"): PiTool["execute"] {
      return async (callId, { path, ...others }, signal, _onUpdate, context) => {
        if (underWay.has(callId.replace(/\/\d+$/, ""))) return { content: [], details: {} };
        let files: readonly FileResult[] = [];
        const gate: Gate = {
          permit: (location, access) =>
            (access === "read" ? askToRead : askIfOutside)(context, location),
          approve(plan) {
            files = plan.files;
            return askExtensions(context, plan, pathAsPiMeansIt(path));
          },
        };
        const wasGiven =
          path === pathsByRetry.get(others.retry) || path === [others.paths].flat()[0];
        const args = wasGiven ? others : { ...others, path: pathAsPiMeansIt(path) };
        underWay.add(callId);
        const { ok, text, retry } = await sessionOf(context).tools[name].run(args, {
          signal,
          gate,
        });
        underWay.delete(callId);
        if (retry && !pathsByRetry.has(retry)) pathsByRetry.set(retry, path);
        return {
          content: [{ type: "text", text }],
          details: detailsOf(ok ? files : []),
          isError: !ok,
        };
      };
    }

    const { edit_file, write_file } = createTools(editorIn(process.cwd()));
    pi.registerTool({
      name: "edit",
      label: "edit",
      description: edit_file.description,
      promptSnippet:
        "Replace, insert, move or delete text in files, with several edits in one call",
      parameters: edit_file.inputSchema,
      prepareArguments: (args) => withPath(repairEditCall(args)),
      execute: executing("edit_file"),
      renderCall: editHeading,
    });
    pi.registerTool({
      name: "write",
      label: "write",
      description: write_file.description.replace("edit_file", "edit"),
      promptSnippet: "Create files, or overwrite those that you have read",
      parameters: write_file.inputSchema,
      prepareArguments: (args) => withPath(repairWriteCall(args)),
      execute: executing("write_file"),
    });
    pi.on(
      "tool_result",
      async ({ toolName, input, content, isError, parentToolCallId = "" }, context) => {
        const shown = content[0]?.text;
        if (underWay.has(parentToolCallId)) return;
        if (toolName !== "read" || isError || shown === undefined) return;
        const firstLine = Math.max(1, Number(input.offset ?? 1));
        await noteRead(sessionOf(context).editor, pathAsPiMeansIt(input.path), firstLine, shown);
      },
    );
  };
}
