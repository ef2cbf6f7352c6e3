import { lineNumbers, placeholder } from "@codemirror/view";
import { byId } from "../dom.js";
import type { Draft, Reach } from "../draft.js";
import { TextField } from "../editors/text-field.js";

type EditFields = Omit<Draft, "path" | "text" | "strategies">;

/** The fields of one edit, or a whole reply in their place. */
export class EditPanel {
  readonly #editMode = byId("edit-mode", HTMLInputElement);
  readonly #replyMode = byId("reply-mode", HTMLInputElement);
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
    for (const control of [this.#editMode, this.#replyMode, this.#reach, this.#line, ...flags]) {
      control.addEventListener("input", () => {
        this.#showFieldsInUse();
        onChange();
      });
    }
  }

  read(): EditFields {
    return {
      mode: this.#replyMode.checked ? "reply" : "edit",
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
    this.#editMode.checked = fields.mode === "edit";
    this.#replyMode.checked = fields.mode === "reply";
    this.#oldText.text = fields.oldText;
    this.#newText.text = fields.newText;
    this.#reach.value = fields.reach;
    this.#end.text = fields.end;
    this.#within.text = fields.within;
    this.#line.value = fields.line;
    this.#replaceAll.checked = fields.replaceAll;
    this.#wholeLines.checked = fields.wholeLines;
    this.#wholeWord.checked = fields.wholeWord;
    this.#reply.text = fields.reply;
    this.#showFieldsInUse();
  }

  #showFieldsInUse(): void {
    byId("edit-fields", HTMLElement).hidden = this.#replyMode.checked;
    byId("reply-fields", HTMLElement).hidden = !this.#replyMode.checked;
    byId("block-hint", HTMLElement).hidden = this.#reach.value !== "block";
    byId("end-field", HTMLElement).hidden = !["through", "until"].includes(this.#reach.value);
  }
}
