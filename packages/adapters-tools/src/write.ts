import type { CreateChange } from "@spanedit/core";
import type { Vocabulary } from "@spanedit/core/internal";
import type { Editor } from "@spanedit/editor";
import { rewordResult } from "@spanedit/editor/internal";
import { resultText, type ToolResult } from "./result-text.js";
import type { RunOptions } from "./tool.js";

/** Creates a file, or overwrites one that the model has read and that has not changed since. */
export async function write(
  editor: Editor,
  file: Pick<CreateChange, "path" | "text" | "encoding">,
  options: RunOptions,
  vocabulary: Vocabulary = [],
): Promise<ToolResult> {
  const change: CreateChange = { kind: "create", ...file, overwrite: true };
  const result = await editor.edit(change, { ...options, requireRead: true });
  return resultText(rewordResult(result, vocabulary));
}
