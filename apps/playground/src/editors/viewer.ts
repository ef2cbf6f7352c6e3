import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { createView } from "./create-view.js";
import { replaceText } from "./endings.js";

/** Text that can be scrolled, selected and copied, and not changed. */
export class Viewer {
  readonly view: EditorView;
  readonly #layout = new Compartment();

  constructor(parent: HTMLElement, label: string, extensions: Extension = []) {
    this.view = createView(parent, label, [
      extensions,
      this.#layout.of([]),
      EditorState.readOnly.of(true),
      // A cursor is useful, but a phone's keyboard is not.
      EditorView.contentAttributes.of({ inputmode: "none" }),
    ]);
  }

  /** `layout` holds the extensions that belong to this one text. */
  show(text: string, layout: Extension = []): void {
    const relayout = { effects: this.#layout.reconfigure(layout) };
    this.view.dispatch(replaceText(this.view.state, text), relayout);
  }
}
