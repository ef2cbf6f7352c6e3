import { throwRefusal } from "../contract/refusal.js";
import { Passage } from "../search/passage.js";
import { reachBack } from "../search/reach.js";
import { countLineBreaks } from "../text/line-counting.js";

const MAX_PASSAGE_LENGTH = 16_000_000;

/**
 * Cuts a stream into overlapping passages of whole lines. Each offset is owned by one passage,
 * which holds `reach` non-blank lines to either side of it.
 */
export async function* passagesOf(
  chunks: AsyncIterable<string>,
  reach: number,
  start = { offset: 0, firstLine: 1 },
): AsyncGenerator<Passage> {
  let buffer = "";
  let { offset, firstLine } = start;
  let ownedStart = 0;
  let lengthToWaitFor = 0;
  const passageOf = (text: string, ownedEnd: number): Passage => {
    const line = firstLine;
    return new Passage(text, offset, () => line, { start: ownedStart, end: ownedEnd });
  };

  for await (const chunk of chunks) {
    buffer += chunk;
    if (buffer.length < lengthToWaitFor) continue;
    const text = buffer.slice(0, buffer.lastIndexOf("\n") + 1);
    const ownedEnd = reachBack(text, text.length, reach);
    if (ownedEnd > ownedStart) {
      yield passageOf(text, ownedEnd);
      const dropped = reachBack(text, ownedEnd, reach);
      firstLine += countLineBreaks(text.slice(0, dropped));
      offset += dropped;
      ownedStart = ownedEnd - dropped;
      buffer = buffer.slice(dropped);
    }
    // Waiting until the overlap is at most half of a passage keeps the total work linear.
    lengthToWaitFor = Math.min(2 * buffer.length, MAX_PASSAGE_LENGTH);
    if (buffer.length > MAX_PASSAGE_LENGTH) {
      throwRefusal(
        "LIMIT_EXCEEDED",
        "The file is too large to hold, and its lines are too long to search a few at a time.",
      );
    }
  }
  yield passageOf(buffer, buffer.length);
}
