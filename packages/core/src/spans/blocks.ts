// The block that an anchor opens, and the blocks that `within` names.

import { makeRefusal, type Refusal, RefusalError, throwRefusal } from "../contract/refusal.js";
import type { SpanFields } from "../contract/span-edit.js";
import { toLocate } from "../match/goals.js";
import type { Passage } from "../search/passage.js";
import { type Block, blockAt, type Doubt } from "../structure/block.js";
import { isMarkdown } from "../structure/sections.js";
import { firstVisibleIn, lastVisibleIn, lineEndAt, lineStartAt } from "../text/lines.js";
import type { Range } from "../text/range.js";
import type { Anchor, Anchors } from "./anchors.js";
import { byPosition, type Condition, CUTS_NO_WORD, cutsWord } from "./conditions.js";
import { inPassage, inWholeText, type SpanSource, type Vicinity } from "./source.js";
import { answerOf, type Steps } from "./steps.js";
import { uniqueThrough } from "./unique-ends.js";

/** A block, in the offsets of its passage. */
export interface FoundBlock {
  readonly passage: Passage;
  readonly block: Block;
}

/** What `within` leaves of a text. */
export interface Scope {
  readonly end: number;
  readonly conditions: readonly Condition[];
}

const WHOLE_TEXT: Scope = { end: Infinity, conditions: [] };

export function readBlock({ path }: SpanSource, vicinity: Vicinity, anchor: Range): Block | Doubt {
  const { passage, isCut } = vicinity;
  const { text, offset } = passage;
  const lineStart = lineStartAt(text, firstVisibleIn(text, inPassage(passage, anchor)));
  // Whether a heading stands in a code fence shows only from the top of the file.
  const reading = blockAt(text, lineStart, offset > 0 && isMarkdown(path) ? "" : path);
  const end = "doubt" in reading ? reading.likelyEnd : reading.end;
  if (isCut && text.slice(end).trim() === "") {
    throwRefusal("LIMIT_EXCEEDED", "The block is too long to find in so large a file.");
  }
  return reading;
}

function unclearBlock(passage: Passage, anchor: Anchor, { doubt, likelyEnd }: Doubt): Refusal {
  const { field, line } = anchor;
  const { text } = passage;
  const local = inPassage(passage, anchor);
  const problem = `The block of ${field} at line ${line} is in doubt, because ${doubt}.`;
  const refusal = (advice: string): Refusal => ({
    ...makeRefusal("UNCLEAR_BLOCK", `${problem}\n${advice}`),
    field,
  });
  if (field.endsWith("within")) return refusal("Leave within out, and pick the match by line.");
  if (field !== "oldText") {
    return refusal("Name the very line that the text goes beside, and set block to false.");
  }
  const end = lineEndAt(text, lastVisibleIn(text, { start: local.start, end: likelyEnd }));
  const through = end > local.end ? uniqueThrough(text, local.start, text.length, end) : undefined;
  if (through === undefined) return refusal("In place of block, send its last lines as through.");
  const advice =
    `If it ends at line ${passage.lineAt(end)}, send this as through, in place of block:\n` +
    JSON.stringify(through);
  return { ...refusal(advice), through };
}

/** A name that is cut short may be another's, and a text that runs on is more than the block. */
function doubtAbout(passage: Passage, anchor: Anchor, block: Block): string | undefined {
  const local = inPassage(passage, anchor);
  if (cutsWord({ passage, ...local })) return `${anchor.field} is only a part of a word there`;
  const runsOn = lastVisibleIn(passage.text, local) >= block.end;
  return runsOn ? `${anchor.field} goes on below its end` : undefined;
}

export function* blockOf(source: SpanSource, anchor: Anchor): Steps<FoundBlock> {
  const vicinity = yield* answerOf(source.around(anchor));
  const { passage } = vicinity;
  const reading = readBlock(source, vicinity, anchor);
  if ("doubt" in reading) throw new RefusalError(unclearBlock(passage, anchor, reading));
  const doubt = doubtAbout(passage, anchor, reading);
  if (doubt === undefined) return { passage, block: reading };
  throw new RefusalError(unclearBlock(passage, anchor, { doubt, likelyEnd: reading.end }));
}

/** Each name is sought in the block of the one before, below its first line. */
export function* scopeOf(
  anchors: Anchors,
  field: string,
  within: SpanFields["within"],
): Steps<Scope> {
  let scope = WHOLE_TEXT;
  let forInnerName: readonly Condition[] = [];
  for (const name of [within ?? []].flat()) {
    const goal = toLocate({ oldText: name });
    const conditions = [...forInnerName, CUTS_NO_WORD];
    const anchor = yield* anchors.locate({ field, goal, conditions });
    const { passage, block } = yield* blockOf(anchors.source, anchor);
    const { start, end } = inWholeText(passage, block);
    const lastLine = passage.lineAt(lastVisibleIn(passage.text, block));
    const outside = `outside the block that ${field} names (lines ${passage.lineAt(block.start)}-${lastLine})`;
    const inside = byPosition(outside, (match) => match.start >= start && match.end <= end);
    const openingEnd = passage.offset + lineEndAt(passage.text, block.opening);
    forInnerName = [inside, byPosition("the outer block", (match) => match.start >= openingEnd)];
    scope = { end, conditions: [inside] };
  }
  return scope;
}
