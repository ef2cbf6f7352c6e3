import { lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import { byId, showText } from "../dom.js";
import type { Draft } from "../draft.js";
import { goTo, scrollTo, showMarks } from "../editors/marks.js";
import { TextField } from "../editors/text-field.js";
import type { Mark } from "../engine/answer.js";
import { counted, formatNumber } from "../wording.js";

type FileFields = Pick<Draft, "path" | "text">;

function isPasteOverAll({ transactions, startState }: ViewUpdate): boolean {
  const { from, to } = startState.selection.main;
  const isPaste = transactions.some((transaction) => transaction.isUserEvent("input.paste"));
  return isPaste && to - from === startState.doc.length;
}

function noteOn(markCount: number, placeCount: number): string {
  if (placeCount <= 1) return "";
  const marked = markCount < placeCount ? `The first ${formatNumber(markCount)} are` : "All are";
  return `${counted(placeCount, "place")}. ${marked} marked.`;
}

/** The file, with the places that the engine found marked in it. */
export class FilePanel {
  readonly #path = byId("path", HTMLInputElement);
  readonly #note = byId("marks-note", HTMLElement);
  readonly #field: TextField;
  #wasTypedIn = false;

  constructor(onChange: () => void) {
    const onEdit = (update: ViewUpdate): void => {
      this.#wasTypedIn = !isPasteOverAll(update);
      onChange();
    };
    this.#field = new TextField("text", "The file", onEdit, [
      lineNumbers(),
      placeholder("Paste a file here, or open one."),
    ]);
    this.#path.addEventListener("input", onChange);
  }

  read(): FileFields {
    return { path: this.#path.value, text: this.#field.text };
  }

  write({ path, text }: FileFields): void {
    this.#path.value = path;
    this.#field.text = text;
  }

  /** Scrolls to the first mark, unless that would take the cursor away from someone typing. */
  show(marks: readonly Mark[], placeCount: number): void {
    const { view } = this.#field;
    showMarks(view, marks);
    showText(this.#note, noteOn(marks.length, placeCount));
    if (marks[0] && !(this.#wasTypedIn && view.hasFocus)) scrollTo(view, marks[0].from, "center");
  }

  goTo(mark: Mark): void {
    goTo(this.#field.view, mark.from);
    this.#field.view.dom.scrollIntoView({ block: "nearest" });
  }
}
