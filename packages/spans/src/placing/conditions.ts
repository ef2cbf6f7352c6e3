// Conditions that a match must meet. One that fails them does not count as a match, whichever
// strategy found it.

import type { Range, Splice } from "@spanedit/core";
import type { Match } from "@spanedit/core/internal";
import { inWholeText } from "./source.js";

export interface Condition {
  admits(match: Match): boolean;
  /** Completes "It stands at line 3, but that is". */
  readonly otherwise: string;
}

const STARTS_WITH_WORD = /^[\p{L}\p{N}\p{M}_]/u;
const ENDS_WITH_WORD = /[\p{L}\p{N}\p{M}_]$/u;

/** Whether a word character stands before `offset`, and whether one stands after it. */
function wordsBeside(text: string, offset: number): readonly [before: boolean, after: boolean] {
  // Two units hold any one character.
  return [
    ENDS_WITH_WORD.test(text.slice(Math.max(0, offset - 2), offset)),
    STARTS_WITH_WORD.test(text.slice(offset, offset + 2)),
  ];
}

export function cutsWord({ passage, start, end }: Match): boolean {
  return [start, end].some((edge) => wordsBeside(passage.text, edge).every(Boolean));
}

export const CUTS_NO_WORD: Condition = {
  admits: (match) => !cutsWord(match),
  otherwise: "only a part of a longer word",
};

export const TOUCHES_NO_WORD: Condition = {
  admits: ({ passage: { text }, start, end }) =>
    !wordsBeside(text, start)[0] && !wordsBeside(text, end)[1],
  otherwise: 'next to a letter, a digit or "_", which wholeWord rules out',
};

/** `test` gets the offsets of the whole text. */
export function byPosition(otherwise: string, test: (range: Range) => boolean): Condition {
  return {
    admits: ({ passage, start, end }) => test(inWholeText(passage, { start, end })),
    otherwise,
  };
}

/** Maps a range of the original text to where its remaining part is after `splices`. */
export function rangeAfter({ start, end }: Range, splices: readonly Splice[]): Range {
  let newStart = start;
  let newEnd = end;
  for (const splice of splices) {
    if (splice.start >= end) break;
    const growth = splice.text.length - (splice.end - splice.start);
    const isAbove = splice.start < start || splice.end === start;
    if (isAbove) newStart += growth + Math.max(0, splice.end - start);
    newEnd += splice.end <= end ? growth : splice.start - end;
  }
  return { start: newStart, end: newEnd };
}
