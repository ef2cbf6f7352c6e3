import { createNodeFileSystem } from "@spanedit/adapters-node-fs";
import type { Editor } from "@spanedit/editor";
import { type EditorOptions, editorWithPresets } from "./editor.js";

/** An editor for the files under `root`. Throws a TypeError for options that cannot work. */
export function createEditor(options: EditorOptions): Editor {
  return editorWithPresets({ ...options, fs: options?.fs ?? createNodeFileSystem() });
}
