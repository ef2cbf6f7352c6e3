import { countLineBreaks, type Range } from "@spanedit/core";
import { Passage, throwRefusal } from "@spanedit/core/internal";
import type { Vicinity } from "@spanedit/spans/internal";
import type { Pacer } from "../support/pacer.js";
import type { Content } from "./content.js";
import { excerptsOf } from "./excerpts.js";

const MARGIN = 2_000_000;
const MAX_SPAN_LENGTH = 32_000_000;

function refuseAsTooLong(): never {
  throwRefusal(
    "LIMIT_EXCEEDED",
    "The span, or a line of it, is too long to hold. Take it in parts.",
  );
}

/** Whole lines around a range of a text that is too large to hold. */
export async function vicinityIn(
  content: Content,
  { start, end }: Range,
  pacer: Pacer,
): Promise<Vicinity> {
  if (end - start > MAX_SPAN_LENGTH) refuseAsTooLong();
  const wanted = { start: Math.max(0, start - MARGIN), end: end + MARGIN };
  const [excerpt] = await excerptsOf(content, [wanted], pacer);
  const { offset, firstLine, text, isCut } = excerpt ?? refuseAsTooLong();
  const from = offset === 0 ? 0 : text.indexOf("\n") + 1;
  const to = isCut ? text.lastIndexOf("\n") + 1 : text.length;
  if (offset + from > start || offset + to < end) refuseAsTooLong();
  const line = firstLine + countLineBreaks(text.slice(0, from));
  return { passage: new Passage(text.slice(from, to), offset + from, () => line), isCut };
}
