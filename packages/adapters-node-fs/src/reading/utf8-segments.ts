// Measures UTF-8 without decoding it. The bytes of a multi-byte character never look like ASCII or
// like the start of another character, so a search or a count in the bytes gives the same result as
// in the text.

import { isAscii, isUtf8 } from "node:buffer";
import { countLineBreaks } from "@spanedit/core";
import type { Segment } from "@spanedit/core/internal";
import { refuseAsUndecodable } from "./codec.js";

/**
 * Line breaks are counted in strings of this size, which are freed at once. Strings of a whole
 * segment would pile up in memory.
 */
const COUNTED_BYTES = 32_768;

/** A segment, with what is needed to place the next. */
export interface MeasuredSegment extends Segment {
  readonly lineBreaks: number;
}

export type Measure = Pick<MeasuredSegment, "length" | "lineBreaks">;

/** In UTF-16 units: one for each first byte, and one more for each character of four bytes. */
function textLengthOf(bytes: Buffer): number {
  if (isAscii(bytes)) return bytes.length;
  if (!isUtf8(bytes)) refuseAsUndecodable(undefined);
  let length = 0;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index] ?? 0;
    if ((byte & 0xc0) !== 0x80) length += byte >= 0xf0 ? 2 : 1;
  }
  return length;
}

function lineBreaksIn(bytes: Buffer): number {
  let count = 0;
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf("\n", start + COUNTED_BYTES) + 1 || bytes.length;
    count += countLineBreaks(bytes.toString("latin1", start, end));
    start = end;
  }
  return count;
}

/** Refuses bytes that are not UTF-8. */
export function measureOf(bytes: Buffer): Measure {
  return { length: textLengthOf(bytes), lineBreaks: lineBreaksIn(bytes) };
}

export function withPositions(measures: readonly Measure[]): MeasuredSegment[] {
  let offset = 0;
  let firstLine = 1;
  return measures.map(({ length, lineBreaks }) => {
    const segment = { offset, firstLine, length, lineBreaks };
    offset += length;
    firstLine += lineBreaks;
    return segment;
  });
}
