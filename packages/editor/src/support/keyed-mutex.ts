import { untilAborted } from "./abort.js";

/** First-come, first-served locks within one process. */
export class KeyedMutex {
  readonly #last = new Map<string, Promise<unknown>>();

  /**
   * Waits for all `keys`, and returns the function that releases them. It queues for all at once,
   * so callers cannot deadlock.
   */
  async acquire(keys: readonly string[], signal?: AbortSignal): Promise<() => void> {
    let release = (): void => undefined;
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    const turn = Promise.all(keys.map((key) => this.#last.get(key)));
    const done = Promise.all([turn, released]);
    for (const key of keys) this.#last.set(key, done);
    void done.then(() => {
      for (const key of keys) if (this.#last.get(key) === done) this.#last.delete(key);
    });
    try {
      await untilAborted(turn, signal);
    } catch (aborted) {
      release();
      throw aborted;
    }
    return release;
  }
}
