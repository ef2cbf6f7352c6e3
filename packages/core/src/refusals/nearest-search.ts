import type { Haystack } from "../search/haystack.js";
import { isInLongLine } from "../search/long-lines.js";
import { lineEndAt, lineStartAt, nextLineStart, previousLineStart } from "../text/lines.js";
import type { Range } from "../text/range.js";
import { isBlank } from "../text/whitespace.js";
import type { Probe } from "./probes.js";
import { align, keyOf, SLACK, type SoughtLine, soughtLine } from "./resemblance.js";

/** Below this score a place is not worth showing. */
const MIN_SCORE = 0.33;
const CONVINCING_SCORE = 0.75;
export const CONCLUSIVE_SCORE = 0.84;
export const FEW_HITS = 4;

export interface SimilarRange extends Range {
  readonly score: number;
  /** It holds all of oldText, but for whitespace and final commas. */
  readonly isRewrapped?: boolean;
}

/** The non-blank lines from `above` before the line of `hit`, to `below` after it. */
function linesAround(text: string, hit: number, above: number, below: number): [Range[], number] {
  const lines: Range[] = [];
  const add = (start: number): void => {
    const end = lineEndAt(text, start);
    if (!isBlank(text.slice(start, end))) lines.push({ start, end });
  };
  const hitLineStart = lineStartAt(text, hit);
  let start = hitLineStart;
  while (lines.length < above && previousLineStart(text, start) < start) {
    start = previousLineStart(text, start);
    add(start);
  }
  const hitIndex = lines.reverse().length;
  start = hitLineStart;
  while (lines.length <= hitIndex + below && start < text.length) {
    add(start);
    start = nextLineStart(text, start);
  }
  return [lines, hitIndex];
}

function resemblanceAt(
  text: string,
  hit: number,
  { lineIndex }: Probe,
  sought: readonly SoughtLine[],
  maxLineLength: number,
): SimilarRange | undefined {
  const below = sought.length - lineIndex - 1 + SLACK;
  const [lines, hitIndex] = linesAround(text, hit, lineIndex + SLACK, below);
  const keys = lines.map(({ start, end }) =>
    end - start > maxLineLength ? "" : keyOf(text.slice(start, end)),
  );
  const alignment = align(sought, keys, hitIndex - lineIndex);
  const first = alignment && lines[alignment.first];
  const last = alignment && lines[alignment.last];
  return first && last && { start: first.start, end: last.end, score: alignment.score };
}

/** Scores the places that probes lead to, within a budget, and keeps the best. */
export class NearestSearch {
  best: SimilarRange | undefined;
  readonly #haystack: Haystack;
  readonly #sought: SoughtLine[];
  readonly #maxLineLength: number;
  readonly #scored: Range[] = [];
  #triesLeft: number;

  constructor(
    haystack: Haystack,
    lines: readonly string[],
    maxLineLength: number,
    allowance: number,
  ) {
    this.#haystack = haystack;
    this.#sought = lines.map(soughtLine);
    this.#maxLineLength = maxLineLength;
    this.#triesLeft = Math.ceil((allowance * 48) / Math.max(lines.length, 8));
  }

  get isConclusive(): boolean {
    return (this.best?.score ?? 0) >= CONCLUSIVE_SCORE;
  }

  /** `probes` come rarest first. */
  follow(probes: readonly Probe[]): void {
    for (const probe of probes) {
      const hits = this.#haystack.hitsOf(probe.text);
      // A common word is worth following only while nothing convincing is known.
      if (hits.length > FEW_HITS && (this.best?.score ?? 0) > CONVINCING_SCORE) return;
      for (const hit of hits) {
        if (this.#triesLeft <= 0) return;
        if (!this.#scored.some(({ start, end }) => start <= hit && hit < end)) {
          this.#score(probe, hit);
        }
      }
    }
  }

  #score(probe: Probe, hit: number): void {
    const { text } = this.#haystack;
    // A long line may have thousands of hits, which must not use up the tries.
    if (isInLongLine(text, hit, this.#maxLineLength + 1)) return;
    this.#triesLeft--;
    const found = resemblanceAt(text, hit, probe, this.#sought, this.#maxLineLength);
    if (!found || found.score < MIN_SCORE) return;
    this.#scored.push(found);
    if (!this.best || found.score > this.best.score) this.best = found;
  }
}
