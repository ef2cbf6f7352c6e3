import { button, byId, element } from "../dom.js";
import type { Verdict } from "../engine/answer.js";
import { PRESET_NAMES, PRESETS, type Preset, presetOf } from "../strategies.js";
import { counted } from "../wording.js";

interface Row {
  readonly name: string;
  readonly item: HTMLLIElement;
  readonly toggle: HTMLInputElement;
  readonly verdict: HTMLSpanElement;
}

function describe({ decision, count }: Verdict): string {
  return decision === "ambiguous" ? counted(count, "place") : decision.replace("-", " ");
}

/** The strategies as a list that can be switched and reordered. The page's order is the stack's. */
export class StackPanel {
  readonly #list = byId("strategies", HTMLOListElement);
  readonly #presets = new Map<Preset, HTMLButtonElement>();
  readonly #rows: Row[];
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = (): void => {
      this.#showPreset();
      onChange();
    };
    this.#rows = PRESETS.tolerant.map((name) => this.#rowFor(name));
    for (const preset of PRESET_NAMES) {
      const select = (): void => {
        this.write(PRESETS[preset]);
        onChange();
      };
      this.#presets.set(preset, button(preset, select));
    }
    byId("presets", HTMLElement).append(...this.#presets.values());
  }

  read(): string[] {
    const items = [...this.#list.children];
    const rows = items.flatMap((item) => this.#rows.filter((row) => row.item === item));
    return rows.filter((row) => row.toggle.checked).map((row) => row.name);
  }

  write(names: readonly string[]): void {
    const active = names.flatMap((name) => this.#rows.filter((row) => row.name === name));
    const inactive = this.#rows.filter((row) => !active.includes(row));
    for (const row of this.#rows) row.toggle.checked = active.includes(row);
    this.#list.replaceChildren(...[...active, ...inactive].map((row) => row.item));
    this.#showPreset();
  }

  show(verdicts: readonly Verdict[]): void {
    for (const { name, item, verdict } of this.#rows) {
      const found = verdicts.find(({ strategy }) => strategy === name);
      const isRefused = found?.decision === "ambiguous" || found?.decision === "refused";
      verdict.textContent = found ? describe(found) : "";
      item.classList.toggle("good", found?.decision === "accepted");
      item.classList.toggle("bad", isRefused);
    }
  }

  #showPreset(): void {
    const names = this.read();
    const active = presetOf(names);
    for (const [preset, control] of this.#presets) control.ariaPressed = String(preset === active);
    byId("empty-stack", HTMLElement).hidden = names.length > 0;
  }

  #rowFor(name: string): Row {
    const toggle = element("input", { type: "checkbox", onchange: this.#onChange });
    const verdict = element("span", {});
    const item = element("li", {}, element("label", {}, toggle, ` ${name}`), verdict);
    // It is the neighbour that moves, so the pressed button keeps the focus.
    const moveUp = (): void => {
      item.after(item.previousElementSibling ?? "");
      this.#onChange();
    };
    const moveDown = (): void => {
      item.before(item.nextElementSibling ?? "");
      this.#onChange();
    };
    item.append(button("↑", moveUp, `Move ${name} up`), button("↓", moveDown, `Move ${name} down`));
    return { name, item, toggle, verdict };
  }
}
