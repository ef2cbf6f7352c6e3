import { standardKeymap } from "@codemirror/commands";
import type { Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { keepEndings } from "./endings.js";
import { markField } from "./marks.js";

/** An empty editor. Tab is not bound, so it always moves the focus on. */
export function createView(parent: HTMLElement, label: string, extensions: Extension): EditorView {
  parent.classList.add("editor");
  return new EditorView({
    parent,
    extensions: [
      extensions,
      keepEndings(),
      markField,
      keymap.of(standardKeymap),
      EditorView.contentAttributes.of({ "aria-label": label }),
    ],
  });
}
