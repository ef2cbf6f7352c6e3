import type { Stack } from "@spanedit/core";
import type { EditorOptions as BareOptions, Editor, FileSystem } from "@spanedit/editor";
import { createEditor as createBareEditor } from "@spanedit/editor";
import { defaultStack, strictStack } from "./stacks.js";

export interface EditorOptions extends Omit<BareOptions, "fs" | "stack" | "strictStack"> {
  /** Default: the local disk. */
  readonly fs?: FileSystem | undefined;
  /** Default: `defaultStack`. */
  readonly stack?: Stack | undefined;
}

export function editorWithPresets(options: EditorOptions & { readonly fs: FileSystem }): Editor {
  return createBareEditor({ ...options, stack: options?.stack ?? defaultStack, strictStack });
}
