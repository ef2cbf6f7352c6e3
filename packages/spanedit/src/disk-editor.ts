import { createNodeFileSystem } from "@spanedit/adapters-node-fs";
import { realPathOf } from "@spanedit/adapters-node-fs/internal";
import type { Editor } from "@spanedit/editor";
import type { Structure } from "@spanedit/spans";
import { type EditorOptions, editorWithPresets } from "./editor.js";

/** The parsers load with the first edit that asks about a block, so a plain edit never waits for them. */
const parsersOnDemand: Structure = {
  read: async (text, path) => (await import("@spanedit/adapters-syntax")).parsers.read(text, path),
  findBreak: async (before, after, path) =>
    (await import("@spanedit/adapters-syntax")).parsers.findBreak?.(before, after, path),
};

/** An editor for the files under `root`. Throws a TypeError for options that cannot work. */
export function createEditor(options: EditorOptions): Editor {
  const { fs, structure } = { ...options };
  return editorWithPresets({
    ...options,
    fs: fs ?? createNodeFileSystem(),
    localRealPath: realPathOf,
    structure: structure ?? parsersOnDemand,
  });
}
