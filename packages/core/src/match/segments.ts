// Searches a text that is too large to hold, and reads only the parts that may hold a match.

import type { Strategy } from "../contract/strategy.js";
import { anchorsOf } from "../search/anchor.js";
import { reachBack, reachForward } from "../search/reach.js";
import { Arbiter, type Verdict } from "./arbiter.js";
import type { Goal } from "./goals.js";
import { passagesOf } from "./stream-passages.js";

/** Whole lines that end in LF, or end the text. */
export interface Segment {
  readonly offset: number;
  readonly length: number;
  readonly firstLine: number;
}

/** A text whose segments can be read one by one. */
export interface Segments {
  readonly all: readonly Segment[];
  /**
   * The indexes, in order, of the segments that may hold the requested piece. None that holds it is
   * missing.
   */
  readonly holders: readonly number[];
  textAt(index: number): Promise<string>;
}

/**
 * Cuts a text into segments and finds `piece`, which has no line break. Returns undefined if the
 * text cannot be cut.
 */
export type Segmenter = (piece: string) => Promise<Segments | undefined>;

/** A run of consecutive segments, by its first and last index. */
interface Run {
  readonly first: number;
  last: number;
}

/** The nearest segment in that direction that holds `reach` non-blank lines, or else `limit`. */
async function segmentBeyondReach(
  segments: Segments,
  from: number,
  limit: number,
  reach: number,
): Promise<number> {
  const step = Math.sign(limit - from);
  for (let index = from + step; index !== limit; index += step) {
    const text = await segments.textAt(index);
    const isEnough =
      step < 0
        ? reachBack(text, text.length, reach) > 0
        : reachForward(text, 0, reach) < text.length;
    if (isEnough) return index;
  }
  return limit;
}

async function runsAround(segments: Segments, reach: number): Promise<Run[]> {
  const { all, holders } = segments;
  const runs: Run[] = [];
  for (const [position, holder] of holders.entries()) {
    const previous = runs.at(-1);
    const floor = previous ? previous.last : 0;
    const first = await segmentBeyondReach(segments, holder, Math.min(floor, holder), reach);
    const ceiling = holders[position + 1] ?? all.length - 1;
    const last = await segmentBeyondReach(segments, holder, ceiling, reach);
    if (previous && first <= previous.last + 1) previous.last = last;
    else runs.push({ first, last });
  }
  return runs;
}

async function* textsOf(segments: Segments, { first, last }: Run): AsyncGenerator<string> {
  for (let index = first; index <= last; index++) yield await segments.textAt(index);
}

/**
 * The verdict that a pass over the whole text would give. Undefined if only such a pass can tell.
 * Each passage holds `reach` non-blank lines to either side of a match.
 */
export async function judgeSegments<Found extends object>(
  segmenter: Segmenter,
  goal: Goal<Found>,
  strategies: readonly Strategy[],
  reach: number,
): Promise<Verdict<Found> | undefined> {
  for (const anchor of anchorsOf(goal.edit.oldText, strategies)) {
    const segments = await segmenter(anchor.text);
    if (!segments) return undefined;
    const arbiter = new Arbiter(goal, strategies.slice(0, anchor.depth));
    // A match may start that far from its anchor, and needs as much again around it.
    for (const run of await runsAround(segments, 2 * reach)) {
      const passages = passagesOf(textsOf(segments, run), reach, segments.all[run.first]);
      for await (const passage of passages) arbiter.consider(passage);
    }
    const verdict = arbiter.verdict();
    if (verdict.outcome !== "absent" || anchor.depth === strategies.length) return verdict;
  }
  return undefined;
}
