import type { Refusal } from "spanedit";
import { button, byId, element, showText } from "../dom.js";
import type { Draft } from "../draft.js";
import { DiffView } from "../editors/diff-view.js";
import { Viewer } from "../editors/viewer.js";
import { tagWhitespace } from "../editors/whitespace.js";
import { wrapProse } from "../editors/wrap-prose.js";
import type { Answer, Applied, Cost, Outlined, Refused } from "../engine/answer.js";
import { inUsualOrder } from "../strategies.js";
import { counted, formatNumber } from "../wording.js";
import { changeItems } from "./change-list.js";
import { type PlaceActions, PlaceList } from "./place-list.js";

const NO_SPAN = { newText: "", within: "", replaceAll: false, wholeLines: false, wholeWord: false };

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
      ...actions,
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
    const sent = { edit: draft.oldText + draft.newText, reply: draft.reply, outline: draft.text };
    const isBlank = sent[draft.mode] === "";
    const isRefused = answer.kind === "refused" && !isBlank;
    this.#panel.ariaBusy = "false";
    byId("applied", HTMLElement).hidden = answer.kind !== "applied";
    byId("refused", HTMLElement).hidden = !isRefused;
    this.#places.show(isRefused ? answer.places : []);
    const changes = ("changes" in answer && answer.changes) || [];
    byId("changes", HTMLElement).replaceChildren(...changeItems(changes, draft, this.#actions));
    byId("outline", HTMLElement).replaceChildren();

    if (answer.kind === "failed") this.#showVerdict("bad", `The engine failed. ${answer.reason}`);
    else if (answer.kind === "applied") this.#showApplied(answer, draft);
    else if (answer.kind === "outlined") this.#showOutline(answer);
    else if (isBlank) this.#showVerdict("idle", "Write an edit, or choose an example.");
    else this.#showRefused(answer, draft);
  }

  #showVerdict(tone: "good" | "bad" | "idle", text: string): void {
    this.#verdict.className = tone;
    // Setting the same text again would have it read out after every key.
    if (this.#verdict.textContent !== text) this.#verdict.textContent = text;
  }

  #showApplied({ summary, cost, warnings, diff }: Applied, { allow }: Draft): void {
    this.#showVerdict(
      "good",
      allow.length > 0 ? `${summary}, with ${allow.join(" and ")} confirmed` : summary,
    );
    showText(byId("cost", HTMLElement), cost ? describeCost(cost) : "");
    const items = warnings.map(({ code, message }) => element("li", {}, `${code}: ${message}`));
    byId("warnings", HTMLElement).replaceChildren(...items);
    this.#diff.show(diff);
  }

  #showOutline({ outline: { entries, omitted } }: Outlined): void {
    const leftOut = omitted > 0 ? `, and ${formatNumber(omitted)} short ones left out` : "";
    this.#showVerdict("good", `Outlined: ${counted(entries.length, "block")}${leftOut}`);
    const items = entries.map(({ line, anchor }) => {
      const offer = {
        ...NO_SPAN,
        mode: "edit",
        reach: "block",
        oldText: anchor.trim(),
        line: String(line),
      } as const;
      const use = button(
        "Delete it",
        () => this.#actions.takeOffer(offer),
        `Delete the block at line ${line}`,
      );
      return element(
        "li",
        { className: "heading-row" },
        element("code", { className: "name" }, `${line}\t${anchor}`),
        use,
      );
    });
    byId("outline", HTMLElement).replaceChildren(...items);
  }

  #showRefused(answer: Refused, draft: Draft): void {
    const { refusal, changes = [] } = answer;
    const isOneOfMany = changes.length > 1 && refusal.index !== undefined;
    const which = isOneOfMany ? `, in change ${refusal.index + 1} of ${changes.length}` : "";
    this.#showVerdict("bad", `Refused: ${refusal.code}${which}`);
    showText(byId("places-title", HTMLElement), describePlaces(answer));
    byId("remedy", HTMLElement).replaceChildren(...this.#remedyFor(answer, draft));
    this.#message.show(messagesOf(refusal));
  }

  /** The offers that belong to no one place. */
  #remedyFor({ refusal, isDueToOrder }: Refused, draft: Draft): (Node | string)[] {
    const { through } = refusal;
    const doubts = [refusal, ...(refusal.others ?? [])].flatMap((fault) => fault.doubts ?? []);
    const offering = (text: string, offer: Partial<Draft>): HTMLElement =>
      button(text, () => this.#actions.takeOffer(offer));
    if (isDueToOrder) {
      return [
        "The stack's order is the cause. A strategy only reshapes the texts, and then asks those above it, so exact must come first and each looser one later. ",
        offering("Restore the order", { strategies: inUsualOrder(draft.strategies) }),
      ];
    }
    if (doubts.length > 0) {
      const allow = [...new Set([...draft.allow, ...doubts])];
      return ["This is a doubt, and may be mistaken. ", offering("Confirm it as sent", { allow })];
    }
    if (through === undefined || draft.mode === "reply" || draft.reach !== "block") return [];
    return [offering("Use the likeliest end", { reach: "through", end: through })];
  }
}
