import { lineNumbers, placeholder } from "@codemirror/view";
import { byId } from "../dom.js";
import type { Draft, Reach } from "../draft.js";
import { TextField } from "../editors/text-field.js";

type EditFields = Omit<Draft, "path" | "text" | "otherFiles" | "allow" | "strategies">;

const MODES: readonly Draft["mode"][] = ["edit", "reply", "outline"];

/** The fields of one edit, or a whole reply in their place, or none for an outline. */
export class EditPanel {
  readonly #modes = MODES.map((mode) => ({ mode, radio: byId(`${mode}-mode`, HTMLInputElement) }));
  readonly #reach = byId("reach", HTMLSelectElement);
  readonly #line = byId("line", HTMLInputElement);
  readonly #replaceAll = byId("replace-all", HTMLInputElement);
  readonly #wholeLines = byId("whole-lines", HTMLInputElement);
  readonly #wholeWord = byId("whole-word", HTMLInputElement);
  readonly #oldText: TextField;
  readonly #newText: TextField;
  readonly #end: TextField;
  readonly #within: TextField;
  readonly #reply: TextField;

  constructor(onChange: () => void) {
    const field = (id: string, label: string, hint: string): TextField =>
      new TextField(id, label, onChange, placeholder(hint));
    this.#oldText = field("old", "oldText", "The text to find");
    this.#newText = field("new", "newText", "Empty, so the span is deleted");
    this.#end = field("end", "End text", "The text at the span's end");
    this.#within = field("within", "within", "Optional, such as: def cool");
    this.#reply = new TextField("reply", "Patch or reply", onChange, [
      lineNumbers(),
      placeholder("Paste it whole, prose and all."),
    ]);

    const flags = [this.#replaceAll, this.#wholeLines, this.#wholeWord];
    for (const control of [
      ...this.#modes.map(({ radio }) => radio),
      this.#reach,
      this.#line,
      ...flags,
    ]) {
      control.addEventListener("input", () => {
        this.#showFieldsInUse();
        onChange();
      });
    }
  }

  read(): EditFields {
    return {
      mode: this.#mode,
      oldText: this.#oldText.text,
      newText: this.#newText.text,
      reach: this.#reach.value as Reach,
      end: this.#end.text,
      within: this.#within.text,
      line: this.#line.value,
      replaceAll: this.#replaceAll.checked,
      wholeLines: this.#wholeLines.checked,
      wholeWord: this.#wholeWord.checked,
      reply: this.#reply.text,
    };
  }

  write(fields: EditFields): void {
    for (const { mode, radio } of this.#modes) radio.checked = mode === fields.mode;
    this.#oldText.load(fields.oldText);
    this.#newText.load(fields.newText);
    this.#reach.value = fields.reach;
    this.#end.load(fields.end);
    this.#within.load(fields.within);
    this.#line.value = fields.line;
    this.#replaceAll.checked = fields.replaceAll;
    this.#wholeLines.checked = fields.wholeLines;
    this.#wholeWord.checked = fields.wholeWord;
    this.#reply.load(fields.reply);
    this.#showFieldsInUse();
  }

  get #mode(): Draft["mode"] {
    return this.#modes.find(({ radio }) => radio.checked)?.mode ?? "edit";
  }

  #showFieldsInUse(): void {
    for (const mode of MODES) byId(`${mode}-fields`, HTMLElement).hidden = mode !== this.#mode;
    byId("block-hint", HTMLElement).hidden = this.#reach.value !== "block";
    byId("end-field", HTMLElement).hidden = !["through", "until"].includes(this.#reach.value);
  }
}
