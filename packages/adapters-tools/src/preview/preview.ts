import type { Refusal } from "@spanedit/core";
import { failure } from "@spanedit/core/internal";
import type { Editor } from "@spanedit/editor";
import { type Sketch, toRefusal } from "@spanedit/editor/internal";
import type { ToolRequest } from "../request.js";
import { refusalText } from "../result-text.js";
import { StreamedJson } from "./streamed-json.js";

export interface PreviewState {
  readonly files: readonly { readonly path: string; readonly diff: string }[];
  /** Set once the call is sure to be refused. It is the text to give the model. */
  readonly refusal?: string;
}

export interface Preview {
  /** Takes the next piece of the arguments' JSON. It never rejects. */
  push(chunk: string): Promise<PreviewState>;
}

/** What a call that is still arriving would ask, if it ended here. */
export interface PartialRequest extends ToolRequest {
  /** Whether the refusal is final, whatever arguments may still arrive. */
  isSure?(refusal: Refusal): boolean;
}

/** How one tool's arguments are read while they arrive. Its methods may throw a refusal. */
export interface Arrival {
  /** Readings of what has arrived, the fullest first. */
  soFar(json: StreamedJson): PartialRequest[];
  whole(json: StreamedJson): ToolRequest;
  /**
   * Finds a final refusal incrementally, for a call with too many changes to plan again after each
   * field.
   */
  sureRefusal?(json: StreamedJson, sketch: Sketch): Promise<Refusal | undefined>;
}

// A diff costs as much as all that has arrived, so making one for each chunk would be quadratic.
// Each character earns credit instead, and each diff spends it. A short call never runs out.
const FIRST_CREDIT = 1_000_000;
const CREDIT_PER_CHARACTER = 16;
const FIXED_COST = 1_000;
const COST_PER_FILE_CHARACTER = 1 / 64;
/**
 * This many JSON values at the start of a call each get a new diff when they end, whatever the
 * credit.
 */
const FREE_DIFFS = 32;

class CallPreview {
  readonly #arrival: Arrival;
  readonly #sketch: Sketch;
  readonly #json = new StreamedJson();
  #state: PreviewState = { files: [] };
  #length = 0;
  #credit = FIRST_CREDIT;

  constructor(arrival: Arrival, sketch: Sketch) {
    this.#arrival = arrival;
    this.#sketch = sketch;
  }

  async push(chunk: string): Promise<PreviewState> {
    const json = this.#json;
    if (json.state !== "open") return this.#state;
    const countBefore = json.wholeCount;
    await json.push(chunk);
    this.#length += chunk.length;
    this.#credit += chunk.length * CREDIT_PER_CHARACTER;
    const hasNewValue = json.wholeCount > countBefore;
    if (json.isWhole([])) {
      await this.#showWhole();
    } else if (this.#state.refusal === undefined) {
      // Arguments that make no sense yet may do so later, and the whole call is judged anyway.
      await this.#showSoFar(hasNewValue && countBefore < FREE_DIFFS).catch(() => undefined);
    }
    return this.#state;
  }

  async #showSoFar(isFree: boolean): Promise<void> {
    const refusal = await this.#arrival.sureRefusal?.(this.#json, this.#sketch);
    // A call that is stopped for a doubt would leave nothing to confirm.
    if (refusal && !refusal.doubts) return this.#refuse(refusal);
    if (this.#credit < 0 && !isFree) return;
    this.#credit -= FIXED_COST + this.#length + this.#sketch.textLength * COST_PER_FILE_CHARACTER;
    for (const request of this.#arrival.soFar(this.#json)) {
      const refusal = await this.#show(request, false);
      if (!refusal) return;
      if (request.isSure?.(refusal)) return this.#refuse(refusal, request.changes.length);
    }
  }

  async #showWhole(): Promise<void> {
    try {
      const request = this.#arrival.whole(this.#json);
      const refusal = await this.#show(request, true);
      // A file that is too large to preview can still be edited.
      if (refusal && refusal.code !== "LIMIT_EXCEEDED") {
        this.#refuse(refusal, request.changes.length);
      }
    } catch (thrown) {
      this.#refuse(toRefusal(thrown));
    }
  }

  async #show(request: ToolRequest, isWhole: boolean): Promise<Refusal | undefined> {
    const { changes, requireRead, confirmed, terms } = request;
    if (changes.length === 0) return undefined;
    try {
      const results = await this.#sketch.results(changes, { isWhole, requireRead, confirmed });
      this.#state = { files: results.map(({ path, diff }) => ({ path, diff })) };
      return undefined;
    } catch (thrown) {
      return failure(toRefusal(thrown), terms).error;
    }
  }

  #refuse(refusal: Refusal, batchSize = (refusal.index ?? 0) + 1): void {
    this.#state = { ...this.#state, refusal: refusalText(refusal, batchSize).text };
  }
}

export function createPreview(editor: Editor, arrival: Arrival): Preview {
  if (!editor.sketch) {
    throw new TypeError("preview needs an editor from createEditor, or a spread copy of one.");
  }
  const preview = new CallPreview(arrival, editor.sketch());
  let latest: Promise<unknown> = Promise.resolve();
  return {
    push(chunk: string): Promise<PreviewState> {
      const state = latest.then(() => preview.push(String(chunk ?? "")));
      latest = state;
      return state;
    },
  };
}
