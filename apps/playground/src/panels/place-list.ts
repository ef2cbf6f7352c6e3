import { lineNumbers } from "@codemirror/view";
import { button, element } from "../dom.js";
import type { Draft } from "../draft.js";
import { scrollTo, showMarks } from "../editors/marks.js";
import { Viewer } from "../editors/viewer.js";
import { tagWhitespace } from "../editors/whitespace.js";
import type { Excerpt, Mark, Place } from "../engine/answer.js";

export interface PlaceActions {
  goTo(mark: Mark): void;
  showFile(path: string): void;
  takeOffer(offer: Partial<Draft>): void;
}

function showExcerpt(parent: HTMLElement, label: string, excerpt: Excerpt): Viewer {
  const formatNumber = (line: number): string => String(line + excerpt.firstLine - 1);
  const viewer = new Viewer(parent, label, [tagWhitespace, lineNumbers({ formatNumber })]);
  viewer.show(excerpt.text);
  showMarks(viewer.view, excerpt.marks);
  if (excerpt.marks[0]) scrollTo(viewer.view, excerpt.marks[0].from, "nearest");
  return viewer;
}

/** Its line, and its column too if another place is on that line. */
function nameOf(place: Place, places: readonly Place[]): string {
  const { line, column } = place.mark.from;
  const sharesLine = places.some((other) => other !== place && other.mark.from.line === line);
  return sharesLine ? `${line}, column ${column + 1}` : String(line);
}

/** The places that a refusal points to, each with its lines and its offer. */
export class PlaceList {
  readonly #list: HTMLElement;
  readonly #actions: PlaceActions;
  #viewers: Viewer[] = [];

  constructor(list: HTMLElement, actions: PlaceActions) {
    this.#list = list;
    this.#actions = actions;
  }

  show(places: readonly Place[]): void {
    for (const { view } of this.#viewers) view.destroy();
    this.#list.replaceChildren();
    this.#viewers = places.map((place) => this.#add(place, nameOf(place, places)));
  }

  #add({ mark, excerpt, offer }: Place, line: string): Viewer {
    const goTo = (): void => this.#actions.goTo(mark);
    const heading = element(
      "div",
      { className: "heading-row" },
      element("span", { className: "name" }, `Line ${line}`),
      button("Show in file", goTo, `Show in file: line ${line}`),
    );
    if (offer) {
      const takeOffer = (): void => this.#actions.takeOffer(offer);
      const use = button("Use this place", takeOffer, `Use this place: line ${line}`);
      use.className = "primary";
      heading.append(use);
    }
    const lines = element("div", {});
    this.#list.append(element("li", {}, heading, lines));
    return showExcerpt(lines, `The file around line ${line}`, excerpt);
  }
}
