import { selectAll } from "@codemirror/commands";
import { codeFor, quoteInFull } from "../code.js";
import { byId } from "../dom.js";
import type { Draft } from "../draft.js";
import { Viewer } from "../editors/viewer.js";
import { counted } from "../wording.js";

const MAX_SHOWN_LENGTH = 5_000;

function quoteBriefly(text: string): string {
  if (text.length <= MAX_SHOWN_LENGTH) return quoteInFull(text);
  return `"…" /* Copy has all ${counted(text.length, "character")}. */`;
}

/** The draft as a program. */
export class CodePanel {
  readonly #viewer = new Viewer(byId("code", HTMLElement), "The same in code");
  readonly #outcome = byId("copy-outcome", HTMLElement);

  constructor(readDraft: () => Draft) {
    const copy = byId("copy", HTMLButtonElement);
    copy.addEventListener("click", () => void this.#copy(codeFor(readDraft(), quoteInFull)));
  }

  show(draft: Draft): void {
    this.#viewer.show(codeFor(draft, quoteBriefly));
  }

  markOutdated(): void {
    this.#outcome.textContent = "";
  }

  async #copy(code: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      this.#outcome.textContent = "Copied";
    } catch {
      this.#viewer.show(code);
      selectAll(this.#viewer.view);
      this.#viewer.view.focus();
      this.#outcome.textContent = "Selected: copy it now";
    }
  }
}
