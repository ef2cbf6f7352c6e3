import type { Edit } from "../contract/edit.js";
import { type Message, say } from "../contract/message.js";
import type { Nearest } from "../contract/refusal.js";
import type { Passage } from "../search/passage.js";
import { isInsideWord } from "../text/characters.js";
import { readGutter } from "../text/gutter.js";
import { lineEndingFinder, withLineEnding } from "../text/line-endings.js";
import { isLineEnd, isLineStart } from "../text/lines.js";
import { countUpToTwo, occurrences } from "../text/occurrences.js";
import type { Range } from "../text/range.js";
import { findFragment } from "./fragment.js";
import { findBehindInvisible } from "./invisible.js";
import { findSimilar } from "./nearest.js";
import type { SimilarRange } from "./nearest-search.js";
import { uniqueLinesAround } from "./unique-lines.js";

/** A newText shorter than this may stand anywhere by chance. */
const MIN_DISTINCTIVE_LENGTH = 8;

/** What one passage can say about an oldText that is not in it. */
export interface Clues {
  readonly score: number;
  /** The lines that resemble oldText. */
  readonly resembling?: Nearest | undefined;
  /** The same lines, with as many neighbours as make them unique. */
  readonly nearest?: Nearest | undefined;
  readonly isRewrapped?: boolean | undefined;
  /**
   * The line at which newText is already present, which suggests that the edit was applied before.
   */
  readonly newTextLine?: number | undefined;
  /** A sentence about the text as a whole, such as that it is empty or binary. */
  readonly textRemark?: string | Message | undefined;
}

function findNewText(passage: Passage, edit: Edit, near?: SimilarRange): number | undefined {
  const body = edit.newText.trim();
  if (body === "" || (!near && body.length < MIN_DISTINCTIVE_LENGTH)) return undefined;
  // A newText that is only a part of oldText proves nothing by being there.
  if (countUpToTwo(edit.oldText, body) > 0) return undefined;
  const start = near ? Math.max(0, near.start - body.length) : 0;
  const end = near ? near.end + body.length : passage.text.length;
  const needle = withLineEnding(body, lineEndingFinder(passage.text)(near?.start ?? 0) ?? "\n");
  const [offset] = occurrences(passage.text.slice(start, end), needle);
  if (offset === undefined || isInsideWord(passage.text, start + offset + needle.length)) {
    return undefined;
  }
  return passage.lineAt(start + offset);
}

function remarkOnText(text: string): string | Message | undefined {
  if (text === "") return "The file is empty. To fill it, write it as a new file.";
  if (!text.slice(0, 100).includes("\0")) return undefined;
  return say`The file holds NUL characters: it is binary, or UTF-16. {nameEncoding} "utf-16le".`;
}

/** Among the identical copies of `place`, returns the one that starts nearest to `line`. */
function copyNearestTo(line: number, place: SimilarRange, passage: Passage): SimilarRange {
  const { text } = passage;
  const lines = text.slice(place.start, place.end);
  let nearest = place;
  let distance = Infinity;
  for (const start of occurrences(text, lines)) {
    const end = start + lines.length;
    if (!isLineStart(text, start) || !isLineEnd(text, end)) continue;
    const away = Math.abs(passage.lineAt(start) - line);
    if (away > distance) break;
    nearest = { ...place, start, end };
    distance = away;
  }
  return nearest;
}

function quotationOf(passage: Passage, { start, end }: Range): Nearest {
  return { line: passage.lineAt(start), text: passage.text.slice(start, end) };
}

function fragmentClues(passage: Passage, edit: Edit): Clues | undefined {
  const fragment = edit.wholeLines ? undefined : findFragment(passage, edit.oldText);
  if (!fragment) return undefined;
  const resembling = quotationOf(passage, fragment);
  const isOffered = fragment.hasSureEdges && countUpToTwo(passage.text, resembling.text) === 1;
  return {
    score: fragment.score,
    resembling,
    nearest: isOffered ? resembling : undefined,
    newTextLine: findNewText(passage, edit, fragment),
  };
}

export function gatherClues(passage: Passage, edit: Edit): Clues {
  const hidden = findBehindInvisible(passage, edit.oldText);
  const found: SimilarRange | undefined = hidden ?? findSimilar(passage, edit.oldText);
  const inLongLine = found ? undefined : fragmentClues(passage, edit);
  if (inLongLine) return inLongLine;
  const statedLine = edit.lines?.[0] ?? readGutter(edit.oldText)?.firstNumber;
  const place = found && statedLine ? copyNearestTo(statedLine, found, passage) : found;
  const newTextLine = findNewText(passage, edit, place);
  if (!place) return { score: 0, newTextLine, textRemark: remarkOnText(passage.text) };
  const unique = uniqueLinesAround(passage, place);
  return {
    score: place.score,
    resembling: quotationOf(passage, place),
    nearest: unique && quotationOf(passage, unique),
    newTextLine,
    isRewrapped: place.isRewrapped,
    textRemark: hidden?.remark,
  };
}
