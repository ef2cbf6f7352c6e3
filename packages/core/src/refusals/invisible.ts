// Finds an oldText that the file has but for characters that nobody can see.

import { type Message, say, termFor } from "../contract/message.js";
import type { Passage } from "../search/passage.js";
import { withoutByteOrderMark } from "../text/characters.js";
import { countLineBreaks } from "../text/line-counting.js";
import { lineEndingFinder, withLineEnding, withoutEnding } from "../text/line-endings.js";
import { splitLines } from "../text/lines.js";
import { codePointOf } from "../text/wording.js";
import type { SimilarRange } from "./nearest-search.js";

const WITHOUT_WIDTH = /\p{Default_Ignorable_Code_Point}/gu;

/** The search reads the text once more, so a larger one is left to the search for similar lines. */
const MAX_LENGTH = 1_000_000;

export interface HiddenMatch extends SimilarRange {
  readonly remark: Message;
}

function visiblePartOf(text: string): string {
  return text.replace(WITHOUT_WIDTH, "");
}

/** The whole lines that hold oldText, once such characters are taken out of both. */
export function findBehindInvisible(passage: Passage, oldText: string): HiddenMatch | undefined {
  const { text } = passage;
  if (text.length > MAX_LENGTH) return undefined;
  const [visible, sought] = [visiblePartOf(text), visiblePartOf(oldText).trim()];
  const found =
    sought === "" ? -1 : visible.indexOf(withLineEnding(sought, lineEndingFinder(text)(0) ?? "\n"));
  if (found === -1 || text.includes(oldText.trim())) return undefined;

  const first = countLineBreaks(visible.slice(0, found));
  const lines = splitLines(text);
  const start = lines.slice(0, first).join("").length;
  const inFile = withoutEnding(lines.slice(first, first + countLineBreaks(sought) + 1).join(""));
  const countIn = (whole: string, character: string): number => whole.split(character).length;
  const character = (oldText + withoutByteOrderMark(inFile))
    .match(WITHOUT_WIDTH)
    ?.find((one) => countIn(inFile, one) !== countIn(oldText, one));
  if (character === undefined) return undefined;
  const owner =
    countIn(inFile, character) > countIn(oldText, character)
      ? `Line ${passage.lineAt(start + inFile.indexOf(character))}`
      : termFor("oldText");
  const remark = say`${owner} has the invisible character U+${codePointOf(character)}.`;
  return {
    start: Math.max(start, text.length - withoutByteOrderMark(text).length),
    end: start + inFile.length,
    score: 1,
    remark,
  };
}
