import { byId, element, showText } from "../dom.js";
import type { Draft } from "../draft.js";
import { EXAMPLES } from "../examples.js";
import type { Work } from "../storage.js";

const OWN_WORK = "";

export interface Fields {
  read(): Draft;
  write(draft: Draft): void;
}

/** Whatever replaces the user's draft goes through here, and sets that draft aside first. */
export class WorkBar {
  readonly #examples = byId("example", HTMLSelectElement);
  readonly #back = byId("back", HTMLButtonElement);
  readonly #fields: Fields;
  #example = OWN_WORK;
  #setAside: Draft[] = [];

  constructor(fields: Fields) {
    this.#fields = fields;
    this.#examples.append(
      element("option", { value: OWN_WORK, disabled: true }, "Your own work"),
      ...EXAMPLES.map(({ title }) => element("option", { value: title }, title)),
    );
    this.#examples.addEventListener("change", () => {
      const chosen = EXAMPLES.find(({ title }) => title === this.#examples.value);
      if (chosen) this.replace(chosen.draft, chosen.title);
    });
    this.#back.addEventListener("click", () => this.#goBack());
  }

  read(): Work {
    return { draft: this.#fields.read(), example: this.#example, setAside: this.#setAside };
  }

  write({ draft, example, setAside }: Work): void {
    this.#fields.write(draft);
    this.#example = example;
    this.#examples.value = example;
    this.#setAside = [...setAside];
    const count = setAside.length > 1 ? ` (${setAside.length})` : "";
    showText(this.#back, setAside.length > 0 ? `Back to your work${count}` : "");
  }

  /** The draft is the user's own from now on. */
  markChanged(): void {
    this.#example = OWN_WORK;
    this.#examples.value = OWN_WORK;
  }

  replace(draft: Draft, example: string = OWN_WORK): void {
    this.write({ draft, example, setAside: [...this.#setAside, ...this.#ownDrafts()] });
  }

  #ownDrafts(): Draft[] {
    return this.#example === OWN_WORK ? [this.#fields.read()] : [];
  }

  /** The present draft goes to the far end, so pressing again comes round to each one. */
  #goBack(): void {
    const draft = this.#setAside.at(-1);
    if (!draft) return;
    const setAside = [...this.#ownDrafts(), ...this.#setAside.slice(0, -1)];
    this.write({ draft, example: OWN_WORK, setAside });
    if (this.#back.hidden) this.#examples.focus();
  }
}
