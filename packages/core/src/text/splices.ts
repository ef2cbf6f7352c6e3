/** Puts `text` in place of `start` to `end`. A list of them is ordered, and none overlap. */
export interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** A replaced stretch: `start` to `end` before the edit, `newStart` to `newEnd` after it. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly newStart: number;
  readonly newEnd: number;
}

/** Concatenates without flattening, so a large text is not copied unless it is read. */
export function applySplices(text: string, splices: readonly Splice[]): string {
  let result = "";
  let offset = 0;
  for (const splice of splices) {
    result += text.slice(offset, splice.start) + splice.text;
    offset = splice.end;
  }
  return result + text.slice(offset);
}

export function spansOf(splices: readonly Splice[]): Span[] {
  let shift = 0;
  return splices.map(({ start, end, text }) => {
    const newStart = start + shift;
    shift += text.length - (end - start);
    return { start, end, newStart, newEnd: newStart + text.length };
  });
}
