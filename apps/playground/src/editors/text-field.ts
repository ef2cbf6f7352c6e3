import {
  history,
  historyKeymap,
  insertNewlineKeepIndent,
  isolateHistory,
} from "@codemirror/commands";
import { Compartment, type Extension, type Text } from "@codemirror/state";
import { EditorView, keymap, type ViewUpdate } from "@codemirror/view";
import { byId, element } from "../dom.js";
import { ENDING_NAMES, withEnding } from "../line-breaks.js";
import { createView } from "./create-view.js";
import { endingsOf, exactText, replaceText } from "./endings.js";
import { tagWhitespace } from "./whitespace.js";

const MIXED = "mixed";

function endingSelect(label: string): HTMLSelectElement {
  const options = [...ENDING_NAMES.values()].map((name) => element("option", {}, name));
  const mixed = element("option", { disabled: true }, MIXED);
  const properties = { ariaLabel: `Line endings: ${label}`, title: "Line endings", hidden: true };
  return element("select", properties, ...options, mixed);
}

/** An editor with a menu that states its line endings, and converts them. */
export class TextField {
  readonly view: EditorView;
  readonly #endings: HTMLSelectElement;
  readonly #history = new Compartment();
  #isLoading = false;
  /** Joining a large text takes time, so it is done once for each version. */
  readonly #texts = new WeakMap<Text, string>();

  /** It fills the page's element `id`, and puts its menu in the heading, `id`-heading. */
  constructor(
    id: string,
    label: string,
    onChange: (update: ViewUpdate) => void,
    extensions: Extension = [],
  ) {
    this.#endings = endingSelect(label);
    this.#endings.addEventListener("change", () => this.#convertEndings());
    const heading = byId(`${id}-heading`, HTMLElement);
    heading.append(this.#endings);
    heading.querySelector(".name")?.addEventListener("click", () => this.view.focus());

    this.view = createView(byId(id, HTMLElement), label, [
      extensions,
      tagWhitespace,
      this.#history.of(history()),
      keymap.of([...historyKeymap, { key: "Enter", run: insertNewlineKeepIndent }]),
      EditorView.updateListener.of((update) => {
        if (!update.docChanged) return;
        this.#showEndings();
        if (!this.#isLoading) onChange(update);
      }),
    ]);
  }

  get text(): string {
    const { state } = this.view;
    const text = this.#texts.get(state.doc) ?? exactText(state);
    this.#texts.set(state.doc, text);
    return text;
  }

  /** Shows another text, which is no change by the user. Their undo starts anew from it. */
  load(text: string): void {
    if (text === this.text) return;
    this.#isLoading = true;
    this.view.dispatch({ effects: this.#history.reconfigure([]) });
    this.view.dispatch(replaceText(this.view.state, text), { selection: { anchor: 0 } });
    this.view.dispatch({ effects: this.#history.reconfigure(history()) });
    this.#isLoading = false;
  }

  #showEndings(): void {
    const names = [...endingsOf(this.view.state)].map((ending) => ENDING_NAMES.get(ending));
    this.#endings.hidden = names.length === 0;
    this.#endings.value = names.length > 1 ? MIXED : (names[0] ?? "");
  }

  #convertEndings(): void {
    for (const [ending, name] of ENDING_NAMES) {
      if (name !== this.#endings.value) continue;
      const step = { annotations: isolateHistory.of("full"), selection: { anchor: 0 } };
      this.view.dispatch(replaceText(this.view.state, withEnding(this.text, ending)), step);
    }
  }
}
