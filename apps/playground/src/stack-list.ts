import type { Strategy, StrategyReport } from "@spanedit/core";
import { element } from "./dom.js";
import { PRESETS, type Preset } from "./strategies.js";

interface Row {
  readonly strategy: Strategy;
  readonly item: HTMLLIElement;
  readonly toggle: HTMLInputElement;
  readonly verdict: HTMLSpanElement;
}

function verdictOf({ decision, count }: StrategyReport): string {
  return decision === "ambiguous" ? `${count} places` : decision.replace("-", " ");
}

/** The strategies as a list that can be switched and reordered. The page's order is the stack's. */
export class StackList {
  readonly #list: HTMLOListElement;
  readonly #rows: Row[];
  readonly #onChange: () => void;

  constructor(list: HTMLOListElement, onChange: () => void) {
    this.#list = list;
    this.#onChange = onChange;
    this.#rows = PRESETS.tolerant.strategies.map((strategy) => this.#rowFor(strategy));
  }

  get strategies(): Strategy[] {
    const order = [...this.#list.children];
    const active = this.#rows.filter((row) => row.toggle.checked);
    return active
      .sort((one, other) => order.indexOf(one.item) - order.indexOf(other.item))
      .map((row) => row.strategy);
  }

  select(preset: Preset): void {
    for (const { toggle, strategy } of this.#rows) {
      toggle.checked = PRESETS[preset].strategies.includes(strategy);
    }
    this.#list.replaceChildren(...this.#rows.map((row) => row.item));
    this.#onChange();
  }

  show(reports: readonly StrategyReport[]): void {
    for (const { strategy, item, verdict } of this.#rows) {
      const report = reports.find((candidate) => candidate.strategy === strategy.name);
      const isRefused = report?.decision === "ambiguous" || report?.decision === "refused";
      verdict.textContent = report ? verdictOf(report) : "";
      item.classList.toggle("good", report?.decision === "accepted");
      item.classList.toggle("bad", isRefused);
    }
  }

  #rowFor(strategy: Strategy): Row {
    const toggle = element("input", { type: "checkbox", onchange: this.#onChange });
    const verdict = element("span", {});
    const item = element("li", {}, element("label", {}, toggle, ` ${strategy.name}`), verdict);
    // It is the neighbour that moves, so the pressed button keeps the focus.
    const moves: [string, string, () => void][] = [
      ["↑", "up", () => item.after(item.previousElementSibling ?? "")],
      ["↓", "down", () => item.before(item.nextElementSibling ?? "")],
    ];
    for (const [arrow, direction, move] of moves) {
      const onclick = (): void => {
        move();
        this.#onChange();
      };
      item.append(
        element(
          "button",
          { type: "button", ariaLabel: `Move ${strategy.name} ${direction}`, onclick },
          arrow,
        ),
      );
    }
    return { strategy, item, toggle, verdict };
  }
}
