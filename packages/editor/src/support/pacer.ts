import type { Work } from "@spanedit/core/internal";
import { stopIfAborted } from "./abort.js";

const MAX_BUSY_MS = 15;

/**
 * Lets the event loop turn during long work. Awaiting a promise is not enough for that, and until
 * the loop turns, neither a timer nor Ctrl-C can fire the signal.
 */
export class Pacer {
  readonly #signal: AbortSignal | undefined;
  #pauseAt = Date.now() + MAX_BUSY_MS;

  constructor(signal: AbortSignal | undefined) {
    this.#signal = signal;
  }

  /** For a hot loop, which should not await a checkpoint that has nothing to do. */
  get isDue(): boolean {
    return Date.now() >= this.#pauseAt;
  }

  /** Pauses if it is time to, and refuses if the signal has fired. */
  async checkpoint(): Promise<void> {
    if (this.isDue) {
      await new Promise((resolve) => setTimeout(resolve));
      this.#pauseAt = Date.now() + MAX_BUSY_MS;
    }
    stopIfAborted(this.#signal);
  }

  async run<Result>(work: Work<Result>): Promise<Result> {
    let part = work.next();
    while (!part.done) {
      if (!part.value && this.isDue) await this.checkpoint();
      part = part.value
        ? await part.value.then(
            (answer) => work.next(answer),
            (thrown: unknown) => work.throw(thrown),
          )
        : work.next();
    }
    return part.value;
  }
}
