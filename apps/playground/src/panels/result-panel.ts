import type { Refusal } from "spanedit";
import { button, byId, element, showText } from "../dom.js";
import type { Draft } from "../draft.js";
import { DiffView } from "../editors/diff-view.js";
import { Viewer } from "../editors/viewer.js";
import { tagWhitespace } from "../editors/whitespace.js";
import { wrapProse } from "../editors/wrap-prose.js";
import type { Answer, Applied, Cost, Refused } from "../engine/answer.js";
import { counted, formatNumber } from "../wording.js";
import { type PlaceActions, PlaceList } from "./place-list.js";

function describeCost({ sent, retyped }: Cost): string {
  const saved = retyped - sent;
  const lengths = `${formatNumber(sent)} as JSON, against ${formatNumber(retyped)} for retyping`;
  if (saved <= 0) return `No characters saved on so short a span: ${lengths}.`;
  return `${counted(saved, "character")} saved: ${lengths}.`;
}

function describePlaces({ refusal, places }: Refused): string {
  if (places.length === 0) return "";
  if (refusal.count === undefined) return "The nearest text";
  const matches = `${counted(refusal.count, "place")} match`;
  if (places.length === refusal.count) return matches;
  return `${matches}. The first ${places.length} are marked, and listed here.`;
}

function messagesOf(refusal: Refusal): string {
  return [refusal, ...(refusal.others ?? [])].map(({ message }) => message).join("\n\n");
}

export class ResultPanel {
  readonly #panel = byId("result", HTMLElement);
  readonly #verdict = byId("verdict", HTMLElement);
  readonly #diff = new DiffView(byId("diff", HTMLElement));
  readonly #message = new Viewer(byId("message", HTMLElement), "The message that a model gets", [
    tagWhitespace,
    wrapProse,
  ]);
  readonly #places: PlaceList;
  readonly #actions: PlaceActions;

  constructor(actions: PlaceActions) {
    this.#actions = {
      goTo: actions.goTo,
      takeOffer: (offer) => {
        // An offer that was made for earlier texts would overwrite what has been typed since.
        if (this.#panel.ariaBusy === "true") return;
        // The button is about to go, and the keyboard's place should not go with it.
        this.#verdict.focus();
        actions.takeOffer(offer);
      },
    };
    this.#places = new PlaceList(byId("places", HTMLElement), this.#actions);
  }

  /** Until the next answer, what is shown belongs to an earlier draft. */
  markOutdated(): void {
    this.#panel.ariaBusy = "true";
  }

  show(answer: Answer, draft: Draft): void {
    const isBlank = (draft.mode === "edit" ? draft.oldText + draft.newText : draft.reply) === "";
    const isRefused = answer.kind === "refused" && !isBlank;
    this.#panel.ariaBusy = "false";
    byId("applied", HTMLElement).hidden = answer.kind !== "applied";
    byId("refused", HTMLElement).hidden = !isRefused;
    this.#places.show(isRefused ? answer.places : []);

    if (answer.kind === "failed") this.#showVerdict("bad", `The engine failed. ${answer.reason}`);
    else if (answer.kind === "applied") this.#showApplied(answer);
    else if (isBlank) this.#showVerdict("idle", "Write an edit, or choose an example.");
    else this.#showRefused(answer, draft);
  }

  #showVerdict(tone: "good" | "bad" | "idle", text: string): void {
    this.#verdict.className = tone;
    // Setting the same text again would have it read out after every key.
    if (this.#verdict.textContent !== text) this.#verdict.textContent = text;
  }

  #showApplied({ summary, cost, warnings, diff }: Applied): void {
    this.#showVerdict("good", summary);
    showText(byId("cost", HTMLElement), cost ? describeCost(cost) : "");
    const items = warnings.map(({ code, message }) => element("li", {}, `${code}: ${message}`));
    byId("warnings", HTMLElement).replaceChildren(...items);
    this.#diff.show(diff);
  }

  #showRefused(answer: Refused, draft: Draft): void {
    const { refusal } = answer;
    this.#showVerdict("bad", `Refused: ${refusal.code}`);
    showText(byId("places-title", HTMLElement), describePlaces(answer));
    byId("remedy", HTMLElement).replaceChildren(...this.#remedyFor(refusal, draft));
    this.#message.show(messagesOf(refusal));
  }

  /** The offers that belong to no one place. */
  #remedyFor({ code, path, through }: Refusal, draft: Draft): (Node | string)[] {
    const offering = (text: string, offer: Partial<Draft>): HTMLElement =>
      button(text, () => this.#actions.takeOffer(offer));
    if (code === "FILE_NOT_FOUND" && path !== undefined) {
      return [
        "This page holds one file, and the reply names another. ",
        offering(`Name the file ${path}`, { path }),
      ];
    }
    if (through === undefined || draft.mode === "reply" || draft.reach !== "block") return [];
    return [offering("Use the likeliest end", { reach: "through", end: through })];
  }
}
