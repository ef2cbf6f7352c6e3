import { presentableDiff } from "@codemirror/merge";
import type { Span } from "spanedit";

/** Bounds the time spent on texts that have little in common. They get a coarser answer. */
const SCAN_LIMIT = 2_000;
/** A longer run of letters is data, or a script without spaces, and is not taken whole. */
const MAX_WORD_LENGTH = 40;
const WORD_START = /^[\p{L}\p{N}_]+/u;
const WORD_END = /[\p{L}\p{N}_]+$/u;

function wordLengthBefore(text: string, offset: number): number {
  return WORD_END.exec(text.slice(Math.max(0, offset - MAX_WORD_LENGTH), offset))?.[0].length ?? 0;
}

function wordLengthAfter(text: string, offset: number): number {
  return WORD_START.exec(text.slice(offset, offset + MAX_WORD_LENGTH))?.[0].length ?? 0;
}

/**
 * Where two texts differ, in whole words: 600 against 900 is one change of three digits.
 * It joins changes that are only a character or two apart.
 */
export function wordChanges(before: string, after: string): Span[] {
  const spans: Span[] = [];
  const changes = presentableDiff(before, after, { scanLimit: SCAN_LIMIT });
  for (const [index, { fromA, toA, fromB, toB }] of changes.entries()) {
    const previous = spans.at(-1);
    const roomBefore = fromA - (previous?.end ?? 0);
    const roomAfter = (changes[index + 1]?.fromA ?? before.length) - toA;
    const startsInWord = wordLengthAfter(before, fromA) + wordLengthAfter(after, fromB) > 0;
    const endsInWord = wordLengthBefore(before, toA) + wordLengthBefore(after, toB) > 0;
    const head = startsInWord ? Math.min(wordLengthBefore(before, fromA), roomBefore) : 0;
    const tail = endsInWord ? Math.min(wordLengthAfter(before, toA), roomAfter) : 0;

    const ends = { end: toA + tail, newEnd: toB + tail };
    if (previous && head === roomBefore) spans[spans.length - 1] = { ...previous, ...ends };
    else spans.push({ start: fromA - head, newStart: fromB - head, ...ends });
  }
  return spans;
}
