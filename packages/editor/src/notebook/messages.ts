// Turns the marker characters in a report or a refusal back into the headings that a model knows.

import type { Refusal } from "@spanedit/core";
import { withMessage } from "@spanedit/core/internal";
import type { CellView } from "./cell-view.js";

export function withHeadings<Value>(value: Value, view: CellView): Value {
  return JSON.parse(JSON.stringify(value), (_key, part: unknown) =>
    typeof part === "string" ? view.shown(part) : part,
  );
}

/**
 * Messages write characters that have no glyph as escapes, and marks have none. This restores the
 * marks.
 */
function withPlainMarks(message: string): string {
  return message.replace(/\\u\{(10[\da-e][\da-f]{3})\}/gi, (_escape, digits: string) =>
    String.fromCodePoint(Number.parseInt(digits, 16)),
  );
}

/** A heading is longer than its marker, so the message may have to be shortened again. */
export function refusalWithHeadings(marked: Refusal, view: CellView): Refusal {
  const parts = marked.parts?.map((part) =>
    typeof part === "string" ? withPlainMarks(part) : part,
  );
  const refusal = withHeadings({ ...marked, message: withPlainMarks(marked.message), parts }, view);
  return withMessage(refusal, refusal);
}
