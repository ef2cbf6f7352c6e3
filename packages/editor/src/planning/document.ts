import type { Edit, Refusal, Splice, Stack } from "@spanedit/core";
import {
  type Accepted,
  composeSplices,
  Draft,
  type LineCounter,
  placeInStream,
  refuse,
} from "@spanedit/core/internal";
import { spliceChunks } from "../chunks.js";
import type { Content } from "../storage/storage.js";

/** A file's text under the changes of one batch, whether it is held in memory or streamed. */
export class Document {
  readonly original: Content;
  readonly #draft: Draft | undefined;
  #streamedSplices: readonly Splice[] = [];

  constructor(original: Content) {
    this.original = original;
    this.#draft = original.text === undefined ? undefined : new Draft(original.text);
  }

  /** What leads from the original to the text as it is now. */
  get splices(): readonly Splice[] {
    return this.#draft?.splices ?? this.#streamedSplices;
  }

  get isEmpty(): boolean {
    return this.#draft?.text === "";
  }

  version(): Promise<string> {
    const { original, splices } = this;
    return (splices.length === 0 ? original : original.spliced(splices)).version();
  }

  /** The whole text, for a purpose that cannot do with less. */
  textFor(purpose: string): string {
    return this.#draft?.text ?? refuse("LIMIT_EXCEEDED", `The file is too large to ${purpose}.`);
  }

  /** The original's lines, as far as matching has counted them already. */
  get originalLines(): Pick<LineCounter, "lineAt"> | undefined {
    return this.#draft?.original;
  }

  async *chunks(): AsyncGenerator<string> {
    if (this.#draft) yield this.#draft.text;
    else yield* spliceChunks(this.original.chunks(), this.splices);
  }

  async place(edit: Edit, stack: Stack): Promise<Accepted | Refusal> {
    return this.#draft?.place(edit, stack) ?? placeInStream(() => this.chunks(), edit, stack);
  }

  splice(splices: readonly Splice[]): void {
    if (this.#draft) this.#draft.splice(splices);
    else this.#streamedSplices = composeSplices(this.#streamedSplices, splices);
  }
}
