// Refused calls, kept so that a model sends only its fix.

const MAX_CALLS = 16;
const MAX_LENGTH = 8_000_000;

export class RefusedCalls {
  /** By key, oldest first. They are stored as JSON, so that a caller cannot change them through its own objects. */
  readonly #calls = new Map<string, string>();

  /** Returns false if the call is too large to keep. */
  keep(key: string, call: object): boolean {
    const json = JSON.stringify(call);
    if (key.length + json.length > MAX_LENGTH) return false;
    this.#calls.set(key, json);
    for (const oldest of this.#calls.keys()) {
      if (this.#calls.size <= MAX_CALLS && this.#length <= MAX_LENGTH) break;
      this.#calls.delete(oldest);
    }
    return true;
  }

  get<Call>(key: string): Call | undefined {
    const call = this.#calls.get(key);
    return call === undefined ? undefined : JSON.parse(call);
  }

  forget(key: string): void {
    this.#calls.delete(key);
  }

  get #length(): number {
    return [...this.#calls].reduce((sum, [key, call]) => sum + key.length + call.length, 0);
  }
}
