import type { Draft } from "../draft.js";
import type { Answer } from "./answer.js";

/** Keys that follow each other faster than this are sent as one question. */
const PAUSE_MS = 50;

/**
 * Asks the worker about the page's draft, one question at a time. An answer is passed on only if
 * the draft has not changed since it was asked.
 */
export class EngineClient {
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #readDraft: () => Draft;
  readonly #onAnswer: (answer: Answer, draft: Draft) => void;
  #asked: Draft | undefined;
  #isOutdated = false;
  #isBroken = false;
  #timer: number | undefined;

  constructor(readDraft: () => Draft, onAnswer: (answer: Answer, draft: Draft) => void) {
    this.#readDraft = readDraft;
    this.#onAnswer = onAnswer;
    this.#worker.addEventListener("message", (event: MessageEvent<Answer>) => {
      this.#receive(event.data);
    });
    this.#worker.addEventListener("error", () => {
      this.#isBroken = true;
      this.#ask();
    });
  }

  /** To be called whenever the draft changes. */
  refresh(): void {
    this.#isOutdated = true;
    this.#askAfterPause();
  }

  #askAfterPause(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#ask(), PAUSE_MS);
  }

  #ask(): void {
    if (this.#isBroken) {
      const reason = "Its worker could not run. Reload the page to try again.";
      this.#onAnswer({ kind: "failed", reason }, this.#readDraft());
    } else if (!this.#asked) {
      this.#isOutdated = false;
      this.#asked = this.#readDraft();
      this.#worker.postMessage(this.#asked);
    }
  }

  #receive(answer: Answer): void {
    const draft = this.#asked;
    this.#asked = undefined;
    if (this.#isOutdated) this.#askAfterPause();
    else if (draft) this.#onAnswer(answer, draft);
  }
}
