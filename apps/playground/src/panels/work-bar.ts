import { byId, element, showText } from "../dom.js";
import { type Draft, hasSameTexts } from "../draft.js";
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
  readonly #stepBack = byId("step-back", HTMLButtonElement);
  readonly #fields: Fields;
  #example = OWN_WORK;
  #setAside: Draft[] = [];
  /** The drafts before each offer that was taken since the last change by hand. */
  #beforeOffers: Draft[] = [];
  /** The draft as it was last written, against which a change by hand shows. */
  #written: Work | undefined;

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
    this.#stepBack.addEventListener("click", () => this.#undoOffer());
  }

  read(): Work {
    return { draft: this.#fields.read(), example: this.#example, setAside: this.#setAside };
  }

  write(work: Work, beforeOffers: readonly Draft[] = []): void {
    const { draft, example, setAside } = work;
    this.#written = work;
    this.#setBeforeOffers(beforeOffers);
    this.#fields.write(draft);
    this.#example = example;
    this.#examples.value = example;
    this.#setAside = [...setAside];
    const count = setAside.length > 1 ? ` (${setAside.length})` : "";
    showText(this.#back, setAside.length > 0 ? `Back to your work${count}` : "");
  }

  /** An example becomes the user's own work only by a change of its texts. */
  markChanged(): void {
    const written = this.#written;
    const isAsWritten =
      written && written.example !== OWN_WORK && hasSameTexts(written.draft, this.#fields.read());
    this.#example = isAsWritten ? written.example : OWN_WORK;
    this.#examples.value = this.#example;
    this.#setBeforeOffers([]);
  }

  takeOffer(offer: Partial<Draft>): void {
    const work = this.read();
    this.write({ ...work, draft: { ...work.draft, ...offer } }, [
      ...this.#beforeOffers,
      work.draft,
    ]);
  }

  replace(draft: Draft, example: string = OWN_WORK): void {
    this.write({ draft, example, setAside: [...this.#setAside, ...this.#ownDrafts()] });
  }

  #undoOffer(): void {
    const draft = this.#beforeOffers.at(-1);
    if (!draft) return;
    byId("verdict", HTMLElement).focus();
    this.write({ ...this.read(), draft }, this.#beforeOffers.slice(0, -1));
  }

  #setBeforeOffers(drafts: readonly Draft[]): void {
    this.#beforeOffers = [...drafts];
    this.#stepBack.hidden = drafts.length === 0;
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
