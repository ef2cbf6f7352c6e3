import type { Edit } from "../contract/edit.js";
import { makeRefusal, type Refusal, RefusalError } from "../contract/refusal.js";
import type { Candidate, Finder, Strategy } from "../contract/strategy.js";
import { requireSynchronous } from "../contract/synchronous.js";
import { splitsPair } from "../text/characters.js";
import { isLineEnd, isLineStart } from "../text/lines.js";
import { messageOf } from "../text/wording.js";

/** Names `strategy` in what it threw. A refusal from a stricter strategy passes unchanged. */
function blame(strategy: Strategy, thrown: unknown): RefusalError {
  if (thrown instanceof RefusalError) return thrown;
  const message = `The strategy "${strategy.name}" failed, so nothing was changed: `;
  return new RefusalError(makeRefusal("STRATEGY_ERROR", message + messageOf(thrown)));
}

/** A checked copy of a candidate, moved to the offsets of the text that its window came from. */
class VettedCandidate implements Candidate {
  readonly start: number;
  readonly end: number;
  readonly #strategy: Strategy;
  readonly #proposed: Candidate;

  constructor(strategy: Strategy, proposed: Candidate, start: number, end: number) {
    this.start = start;
    this.end = end;
    this.#strategy = strategy;
    this.#proposed = proposed;
  }

  // An own property, so that `{ ...candidate, start }` is still a candidate.
  readonly replacement = (): string | Refusal => {
    try {
      const value = requireSynchronous(this.#proposed.replacement());
      if (typeof value === "string") return value;
      if (typeof value?.code !== "string" || typeof value.message !== "string") {
        throw new TypeError("replacement() must return a string or { code, message }.");
      }
      if (value.code === "MULTIPLE_MATCHES") {
        throw new TypeError("only the arbiter counts matches. Yield a candidate for each place.");
      }
      return makeRefusal(value.code, Array.isArray(value.parts) ? value : value.message);
    } catch (thrown) {
      return blame(this.#strategy, thrown).refusal;
    }
  };
}

function coversWholeLines(text: string, start: number, end: number): boolean {
  return isLineStart(text, start) && (isLineEnd(text, end) || isLineStart(text, end));
}

/** Runs one strategy on a window that begins at `offset`, and trusts nothing that it says. */
export function* vettedCandidates(
  strategy: Strategy,
  window: string,
  offset: number,
  edit: Edit,
  stricter: Finder,
): Generator<Candidate> {
  try {
    for (const proposed of requireSynchronous(strategy.find(window, edit, stricter))) {
      const { start, end } = proposed;
      const isSpan = Number.isInteger(start) && Number.isInteger(end) && start < end;
      if (!isSpan || start < 0 || end > window.length) {
        throw new RangeError(`${start} to ${end} is not a span of a text of ${window.length}.`);
      }
      if (splitsPair(window, start) || splitsPair(window, end)) continue;
      if (edit.wholeLines && !coversWholeLines(window, start, end)) continue;
      yield new VettedCandidate(strategy, proposed, offset + start, offset + end);
    }
  } catch (thrown) {
    throw blame(strategy, thrown);
  }
}
