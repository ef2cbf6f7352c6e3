// The texts that callers have seen, so that a later change of a file can be told from the rest of it.

/** In characters. The longest unused text goes first. */
const MAX_TOTAL_LENGTH = 16_000_000;
const MAX_LENGTH = 4_000_000;

/** A version names its content, so one store serves all files and conversations of an editor. */
export class SeenTexts {
  readonly #byVersion = new Map<string, string>();
  #length = 0;

  /** `text` is undefined for a file that is too large to hold. */
  keep(version: string, text: string | undefined): void {
    if (text === undefined || text.length > MAX_LENGTH) return;
    this.#forget(version);
    this.#byVersion.set(version, text);
    this.#length += text.length;
    for (const oldest of this.#byVersion.keys()) {
      if (this.#length <= MAX_TOTAL_LENGTH) break;
      this.#forget(oldest);
    }
  }

  get(version: string): string | undefined {
    const text = this.#byVersion.get(version);
    this.keep(version, text);
    return text;
  }

  #forget(version: string): void {
    this.#length -= this.#byVersion.get(version)?.length ?? 0;
    this.#byVersion.delete(version);
  }
}
