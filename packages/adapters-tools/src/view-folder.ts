import type { Editor } from "@spanedit/editor";
import { refusalText, type ToolResult } from "./result-text.js";

const MAX_ENTRIES = 300;

/**
 * Lists two levels of a folder, without hidden entries. Returns undefined if `path` is not a
 * folder.
 */
export async function viewFolder(editor: Editor, path: string): Promise<ToolResult | undefined> {
  const top = await editor.list(path);
  if (!top.ok) return top.error.code === "PERMISSION_DENIED" ? refusalText(top.error) : undefined;
  const isShown = (name: string): boolean => !name.startsWith(".");
  const entries: string[] = [];
  for (const name of top.names.filter(isShown)) {
    entries.push(name);
    if (!name.endsWith("/") || name === "node_modules/" || entries.length > MAX_ENTRIES) continue;
    const inner = await editor.list(`${path}/${name}`);
    const names = inner.ok ? inner.names.filter(isShown).slice(0, MAX_ENTRIES) : [];
    entries.push(...names.map((innerName) => name + innerName));
  }
  const more = entries.length > MAX_ENTRIES ? ["(more are not shown; name a subfolder)"] : [];
  return {
    ok: true,
    text: [`${path} is a folder:`, ...entries.slice(0, MAX_ENTRIES), ...more].join("\n"),
  };
}
