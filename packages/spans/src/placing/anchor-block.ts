// Finds the block that an anchor opens, and explains it when that block is unclear.

import { isBlank, type Range, type Refusal } from "@spanedit/core";
import {
  firstVisibleIn,
  lastVisibleIn,
  lineEndAt,
  lineStartAt,
  makeRefusal,
  type Passage,
  RefusalError,
  throwRefusal,
  type Vicinity,
  type Work,
} from "@spanedit/core/internal";
import { type Block, blockAt, type Doubt } from "../structure/block.js";
import { isMarkdown } from "../structure/sections.js";
import { shownLineAt } from "./anchor-refusals.js";
import type { FoundAnchor } from "./anchors.js";
import { cutsWord } from "./conditions.js";
import { inPassage, type SpanSource } from "./source.js";
import { uniqueThrough } from "./suggested-ends.js";

/** A block, in the offsets of its passage. */
export interface FoundBlock {
  readonly passage: Passage;
  readonly block: Block;
}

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

function unclearBlock(passage: Passage, anchor: FoundAnchor, reading: Doubt): Refusal {
  const { doubt, likelyEnd, likelyStart } = reading;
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
  const visibleStart = firstVisibleIn(text, local);
  const start = Math.min(likelyStart ?? Infinity, lineStartAt(text, visibleStart));
  const startAdvice = isBlank(text.slice(start, visibleStart))
    ? ""
    : `A span with through starts at oldText. To take all of line ${passage.lineAt(start)} too, ` +
      `send that as oldText: «${shownLineAt(text, start)}»\n`;
  const end = lineEndAt(text, lastVisibleIn(text, { start: local.start, end: likelyEnd }));
  const through = end > local.end ? uniqueThrough(text, local.start, text.length, end) : undefined;
  if (through === undefined) {
    return refusal(`${startAdvice}In place of block, send its last lines as through.`);
  }
  const advice =
    `If it ends at line ${passage.lineAt(end)}, send this as through, in place of block:\n` +
    JSON.stringify(through);
  return { ...refusal(startAdvice + advice), through };
}

/** What stands before an anchor on its line, without the indentation. */
export function textBefore(passage: Passage, anchor: Range): string {
  const visibleStart = firstVisibleIn(passage.text, inPassage(passage, anchor));
  return passage.text.slice(lineStartAt(passage.text, visibleStart), visibleStart).trimStart();
}

/**
 * Whether the anchor follows other code on its line. It may then mean an item or a function of its
 * own, and not the whole block that the line opens.
 */
function namesInnerBlock(passage: Passage, anchor: FoundAnchor): boolean {
  const before = textBefore(passage, anchor).replace(/\([^()]*\)|<[^<>]*>|\[[^[\]]*\]/g, "");
  if (/^[#/*]/.test(before)) return false;
  if (/^- +$/.test(before)) return !anchor.field.endsWith("within");
  const isFunctionArgument =
    before.includes("(") && /^\s*(?:\(|async\b|func|\w+ =>)/.test(anchor.found);
  return /[{[,;]/.test(before) || isFunctionArgument;
}

function refuseInnerBlock({ field, line }: FoundAnchor): never {
  const message =
    `${field} stands after other code on line ${line}, so it is unclear which block it means. ` +
    "For all that the line opens, send the line from its start. For a part, send that part as " +
    "oldText, with through if it is long.";
  throwRefusal("UNCLEAR_BLOCK", message, { field });
}

/**
 * Says why the anchor may not mean this block: it is only part of a name, which may be another
 * block's, or it continues past the block's end.
 */
function doubtAbout(passage: Passage, anchor: FoundAnchor, block: Block): string | undefined {
  const local = inPassage(passage, anchor);
  if (cutsWord({ passage, ...local })) return `${anchor.field} is only a part of a word there`;
  const runsOn = lastVisibleIn(passage.text, local) >= block.end;
  return runsOn ? `${anchor.field} goes on below its end` : undefined;
}

export function* blockOf(source: SpanSource, anchor: FoundAnchor): Work<FoundBlock> {
  const vicinity = yield* source.text.around(anchor);
  const { passage } = vicinity;
  if (namesInnerBlock(passage, anchor)) refuseInnerBlock(anchor);
  const reading = readBlock(source, vicinity, anchor);
  if ("doubt" in reading) throw new RefusalError(unclearBlock(passage, anchor, reading));
  const doubt = doubtAbout(passage, anchor, reading);
  if (doubt === undefined) return { passage, block: reading };
  throw new RefusalError(
    unclearBlock(passage, anchor, { doubt, likelyStart: reading.start, likelyEnd: reading.end }),
  );
}
