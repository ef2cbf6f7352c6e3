import type { Editor } from "@spanedit/editor";
import { applyPatch } from "./apply-patch.js";
import { editFile } from "./edit-file/edit-file.js";
import { readFile } from "./read-file.js";
import { renameSymbol } from "./rename-symbol.js";
import type { Definition, Tool } from "./tool.js";
import { writeFile } from "./write-file.js";
import type { Writing } from "./writing.js";

export interface WritingTool extends Definition, Writing {}

/** A type alias, so that `Object.values` keeps the type. Later releases may add tools. */
export type Tools = Readonly<
  Record<"read_file", Tool & Definition> &
    Record<"edit_file" | "write_file" | "apply_patch", WritingTool> &
    Partial<Record<"rename_symbol", Tool & Definition>>
>;

/** Tools for any model, confined and guarded as `editor` is. With a language server, there is `rename_symbol` too. */
export function createTools(editor: Editor): Tools {
  return {
    read_file: readFile(editor),
    edit_file: editFile(editor),
    write_file: writeFile(editor),
    apply_patch: applyPatch(editor),
    ...(editor.canRename && { rename_symbol: renameSymbol(editor) }),
  };
}
