import * as adapter from "@spanedit/adapters-pi";
import { type GuestOptions, guestEditorIn } from "./guest-editor.js";

/** An extension that replaces pi's edit and write tools. */
export function createPiExtension(options: GuestOptions = {}): adapter.PiExtension {
  return adapter.createPiExtension((folder) => guestEditorIn(folder, options));
}

/** What `pi install` loads. */
const extension: adapter.PiExtension = createPiExtension();
export default extension;
