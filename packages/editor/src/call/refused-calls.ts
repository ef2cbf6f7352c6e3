// Refused calls, kept so that a model sends only its fix.

import type { Refusal } from "@spanedit/core";

const MAX_CALLS = 16;
const MAX_LENGTH = 8_000_000;

type Fields = Record<string, unknown>;

interface RefusedCall {
  readonly fields: Fields;
  readonly edits: readonly Fields[];
  /**
   * The index of the edit that was refused as ambiguous. The refusal numbered its lines as the
   * earlier edits leave them.
   */
  readonly ambiguousIndex: number | undefined;
}

export class RefusedCalls {
  /**
   * The calls by id, oldest first. They are stored as JSON, so that a caller cannot change them
   * through its own objects.
   */
  readonly #calls = new Map<string, string>();

  /** Returns the call's id, or undefined if it is too large to keep. */
  keep(
    fields: Fields,
    edits: readonly Fields[],
    { code, index, field }: Refusal,
  ): string | undefined {
    const isPickedByLine =
      code === "MULTIPLE_MATCHES" && /^(?:oldText|insert)/.test(field ?? "oldText");
    const ambiguousIndex = isPickedByLine ? index : undefined;
    const call = JSON.stringify({ fields, edits, ambiguousIndex } satisfies RefusedCall);
    if (call.length > MAX_LENGTH) return undefined;
    // A counter would start again with the process, and an old id would then run another call.
    const id = `r${crypto.randomUUID().slice(0, 6)}`;
    this.#calls.set(id, call);
    for (const oldest of this.#calls.keys()) {
      if (this.#calls.size <= MAX_CALLS && this.#length <= MAX_LENGTH) break;
      this.#calls.delete(oldest);
    }
    return id;
  }

  get(id: string): RefusedCall | undefined {
    const call = this.#calls.get(id);
    return call === undefined ? undefined : JSON.parse(call);
  }

  forget(id: string): void {
    this.#calls.delete(id);
  }

  get #length(): number {
    return [...this.#calls.values()].reduce((sum, call) => sum + call.length, 0);
  }
}
