import type { Editor } from "@spanedit/editor";
import { refusalText, type ToolResult } from "./result-text.js";

const MAX_ENTRIES = 300;

/** Their own entries are many, and of no use to a model. */
const NOT_ENTERED = /^(?:node_modules|\.(?:git|hg|jj|svn|venv|tox|cache|next|turbo|\w+_cache))\/$/;

/** Lists two levels of a folder. Returns undefined if `path` is not a folder. */
export async function viewFolder(editor: Editor, path: string): Promise<ToolResult | undefined> {
  const top = await editor.list(path);
  if (!top.ok) return top.error.code === "PERMISSION_DENIED" ? refusalText(top.error) : undefined;
  const entries: string[] = [];
  for (const name of top.names) {
    entries.push(name);
    if (!name.endsWith("/") || NOT_ENTERED.test(name) || entries.length > MAX_ENTRIES) continue;
    const inner = await editor.list(`${path}/${name}`);
    const names = inner.ok ? inner.names.slice(0, MAX_ENTRIES) : [];
    entries.push(...names.map((innerName) => name + innerName));
  }
  const more = entries.length > MAX_ENTRIES ? ["(more are not shown; name a subfolder)"] : [];
  return {
    ok: true,
    text: [`${path} is a folder:`, ...entries.slice(0, MAX_ENTRIES), ...more].join("\n"),
  };
}
