import { lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import { button, byId, showText } from "../dom.js";
import { type Draft, pathOf } from "../draft.js";
import { goTo, scrollTo, showMarks } from "../editors/marks.js";
import { TextField } from "../editors/text-field.js";
import type { Mark } from "../engine/answer.js";
import { counted, formatNumber } from "../wording.js";

type FileFields = Pick<Draft, "path" | "text" | "otherFiles">;

interface FileActions {
  onChange(): void;
  /** Shows the file at this path, which may be a new one. */
  show(path: string): void;
  open(path: string, text: string): void;
}

/** Keeps a byte order mark, and gives up on bytes that are not UTF-8 where it would change them. */
async function textOf(file: File): Promise<string | undefined> {
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  return file
    .arrayBuffer()
    .then((bytes) => decoder.decode(bytes))
    .catch(() => undefined);
}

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
  readonly #problem = byId("open-problem", HTMLElement);
  readonly #chooser = byId("chooser", HTMLInputElement);
  readonly #field: TextField;
  readonly #actions: FileActions;
  #otherFiles: Draft["otherFiles"] = [];
  #wasTypedIn = false;

  constructor(actions: FileActions) {
    this.#actions = actions;
    const onChange = (): void => {
      showText(this.#problem, "");
      actions.onChange();
    };
    const onEdit = (update: ViewUpdate): void => {
      this.#wasTypedIn = !isPasteOverAll(update);
      onChange();
    };
    this.#field = new TextField("text", "The file", onEdit, [
      lineNumbers(),
      placeholder("Paste a file here, or open one."),
    ]);
    this.#path.addEventListener("input", onChange);
    byId("open", HTMLButtonElement).addEventListener("click", () => this.#chooser.click());
    this.#chooser.addEventListener("change", () => void this.#openChosen());
    byId("close-file", HTMLButtonElement).addEventListener("click", () => {
      const [next] = this.#otherFiles;
      if (next) actions.open(next.path, next.text);
    });
  }

  read(): FileFields {
    return { path: this.#path.value, text: this.#field.text, otherFiles: this.#otherFiles };
  }

  write({ path, text, otherFiles }: FileFields): void {
    this.#path.value = path;
    this.#field.load(text);
    this.#otherFiles = otherFiles;
    showText(this.#problem, "");
    const others = otherFiles
      .map(pathOf)
      .map((other) => button(other, () => this.#actions.show(other), `Show ${other}`));
    byId("other-names", HTMLElement).replaceChildren(...others);
    byId("other-files", HTMLElement).hidden = others.length === 0;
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

  async #openChosen(): Promise<void> {
    const file = this.#chooser.files?.[0];
    if (!file) return;
    const text = await textOf(file);
    // Emptied, so that the same file can be chosen again.
    this.#chooser.value = "";
    // A reply names a file with its folder, which a browser does not tell.
    const path = this.#path.value.endsWith(`/${file.name}`) ? this.#path.value : file.name;
    if (text === undefined)
      showText(this.#problem, `${file.name} could not be read as UTF-8 text.`);
    else this.#actions.open(path, text);
  }
}
