import { createSyntaxCheck } from "@spanedit/adapters-syntax";
import type { Editor } from "@spanedit/editor";
import { createEditor } from "./disk-editor.js";
import type { EditorOptions } from "./editor.js";

/** The host names the folder, keeps what was read, and asks the person. */
export type GuestOptions = Omit<
  EditorOptions,
  "root" | "allowOutsideRoot" | "versions" | "approve"
>;

/** Paths may leave the folder, since each adapter asks for permission before it follows one. */
export function guestEditorIn(root: string, options: GuestOptions): Editor {
  return createEditor({ checks: [createSyntaxCheck()], ...options, root, allowOutsideRoot: true });
}
