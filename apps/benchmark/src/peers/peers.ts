import { execFileSync } from "node:child_process";
import fs from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { applyEdit, applyEdits, createEditor, type Edit, type Stack } from "spanedit";
import { createTools } from "spanedit/tools";

const PACKAGES = {
  "@modelcontextprotocol/server-filesystem": "2026.8.31",
  "@earendil-works/pi-coding-agent": "1.10.0",
  "@google/gemini-cli-core": "0.61.0",
};

export interface Contestant {
  readonly name: string;
  /** Work that its time includes and spanedit's leaves out. */
  readonly extraWork: string;
  /** The edited text, or undefined for a refusal. */
  edit(text: string, ...edits: [Edit, ...Edit[]]): Promise<string | undefined>;
  /** For a tool that reads and writes a file itself. */
  readonly editsIn?: (path: string) => (edit: Edit) => Promise<unknown>;
}

interface ReferenceServer {
  applyFileEdits(path: string, edits: Edit[], dryRun: boolean): Promise<string>;
}

interface Pi {
  createEditToolDefinition(
    cwd: string,
    options: object,
  ): { execute(id: string, input: object): Promise<unknown> };
}

interface Gemini {
  calculateReplacement(
    config: object,
    context: object,
  ): Promise<{ newContent: string; occurrences: number }>;
}

export function spaneditWith(name: string, stack: Stack): Contestant {
  return {
    name,
    extraWork: "",
    async edit(text, ...edits) {
      const result =
        edits.length === 1
          ? applyEdit(text, edits[0], { stack })
          : applyEdits(text, edits, { stack });
      return result.ok ? result.text : undefined;
    },
    editsIn(path) {
      const { edit_file } = createTools(createEditor({ root: dirname(path), stack }));
      return (edit) => edit_file.run({ path, edits: [edit] });
    },
  };
}

function referenceServer({ applyFileEdits }: ReferenceServer, scratch: string): Contestant {
  const file = join(scratch, "reference.txt");
  return {
    name: "MCP filesystem server",
    extraWork: "writes and reads a file twice, builds a diff",
    editsIn: (path) => (edit) => applyFileEdits(path, [edit], false),
    async edit(text, ...edits) {
      await fs.writeFile(file, text);
      return applyFileEdits(file, edits, false).then(
        () => fs.readFile(file, "utf8"),
        () => undefined,
      );
    },
  };
}

function pi({ createEditToolDefinition }: Pi, scratch: string): Contestant {
  return {
    name: "pi",
    extraWork: "encodes and decodes, builds a diff",
    editsIn(path) {
      const tool = createEditToolDefinition(scratch, {});
      return (edit) => tool.execute("call", { path, edits: [edit] });
    },
    async edit(text, ...edits) {
      let written: string | undefined;
      const operations = {
        access: async (): Promise<void> => undefined,
        readFile: async (): Promise<Buffer> => Buffer.from(text),
        writeFile: async (_: string, content: string): Promise<void> => {
          written = content;
        },
      };
      const tool = createEditToolDefinition(scratch, { operations });
      return tool.execute("call", { path: "file", edits }).then(
        () => written,
        () => undefined,
      );
    },
  };
}

/** Its tool turns CRLF into LF before this matcher and back after it, so that is done here too. */
function gemini({ calculateReplacement }: Gemini): Contestant {
  const config = {
    getUsageStatisticsEnabled: (): boolean => false,
    getSessionId: (): string => "benchmark",
  };
  const editOnce = async (
    text: string,
    { oldText, newText, replaceAll }: Edit,
  ): Promise<string | undefined> => {
    const currentContent = text.replaceAll("\r\n", "\n");
    const params = { old_string: oldText, new_string: newText, allow_multiple: replaceAll };
    const { newContent, occurrences } = await calculateReplacement(config, {
      currentContent,
      params,
    });
    const isAccepted =
      (occurrences === 1 || (occurrences > 1 && replaceAll)) && newContent !== currentContent;
    if (!isAccepted) return undefined;
    return text.includes("\r\n") ? newContent.replace(/\r?\n/g, "\r\n") : newContent;
  };
  return {
    name: "Gemini CLI",
    extraWork: "builds the new text; its repair by a model is not run",
    async edit(text, ...edits) {
      let edited: string | undefined = text;
      for (const edit of edits)
        edited = edited === undefined ? undefined : await editOnce(edited, edit);
      return edited;
    },
  };
}

/** Installs the peers outside the workspace, once, without running their scripts. */
export async function loadPeers(scratch: string): Promise<Contestant[]> {
  const home = join(tmpdir(), "spanedit-peers");
  await fs.mkdir(home, { recursive: true });
  await fs.writeFile(
    join(home, "package.json"),
    JSON.stringify({ private: true, dependencies: PACKAGES }),
  );
  const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  execFileSync("npm", ["install", ...flags], { cwd: home, stdio: ["ignore", 2, 2] });
  const load = <Module>(path: string): Promise<Module> =>
    import(pathToFileURL(join(home, "node_modules", path)).href);
  return [
    referenceServer(await load("@modelcontextprotocol/server-filesystem/dist/lib.js"), scratch),
    pi(await load("@earendil-works/pi-coding-agent/dist/core/tools/edit.js"), scratch),
    gemini(await load("@google/gemini-cli-core/dist/src/tools/edit.js")),
  ];
}
