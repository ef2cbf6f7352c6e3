import * as adapter from "@spanedit/adapters-opencode";
import { type GuestOptions, guestEditorIn } from "./guest-editor.js";

/** A plugin that replaces opencode's edit, write and apply_patch tools. */
export function createOpencodePlugin(options: GuestOptions = {}): adapter.OpencodePlugin {
  return adapter.createOpencodePlugin((folder) => guestEditorIn(folder, options));
}
