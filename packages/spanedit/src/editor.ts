import { createNodeFileSystem } from "@spanedit/adapters-node-fs";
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

/** An editor for the files under `root`. Throws a TypeError for options that cannot work. */
export function createEditor(options: EditorOptions): Editor {
  const fs = options?.fs ?? createNodeFileSystem();
  return createBareEditor({ ...options, fs, stack: options?.stack ?? defaultStack, strictStack });
}
