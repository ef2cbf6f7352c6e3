import type { Editor } from "@spanedit/editor";
import { resultText, type ToolResult } from "./result-text.js";
import type { RunOptions } from "./tool.js";

/** Creates a file, or overwrites one that the model has read and that has not changed since. */
export async function write(
  editor: Editor,
  path: string,
  text: string,
  options: RunOptions,
): Promise<ToolResult> {
  const change = { kind: "create", path, text, overwrite: true } as const;
  return resultText(await editor.edit(change, { ...options, requireRead: true }));
}
