// Finds what a model leaves in newText that was never meant for the file: edit markers and
// placeholders.

import { commonSubsequence, type DoubtCode } from "@spanedit/core";
import { clip, visibleLines } from "@spanedit/core/internal";
import type { Doubt } from "../contract/remark.js";

/** Markers and placeholders are short, and a bound keeps the patterns below cheap. */
const MAX_SUSPECT_LINE = 200;
const EDIT_MARKER =
  /^(?:(?:<{3,}|-{3,}) SEARCH>?|(?:>{3,}|\+{3,}) REPLACE>?|<{7} .*|>{7} .*|\*{3} (?:Begin|End) Patch)$/;
/** Every suspect line holds one of these, and most edits hold none. */
const MAY_BE_SUSPECT =
  /<<<|>>>|---|\+\+\+|\*\*\*|====|\.\.\.|…|truncated|unchanged|same|here|omitted|keep|rest |code|elided|brevity|no change|as is/i;
const DIVIDER = "=======";
/** A line that a row of "=" may underline. */
const HEADING = /^[\p{Lu}\p{Lo}\p{N}][^=;{}()]*$/u;
const DOTS = String.raw`(?:\.{3}|…)`;
const COMMENT_OPENER = String.raw`(?:\/\/|\/\*|#|<!--|--|;|\*|%)`;
const STARTS_COMMENT = new RegExp(`^${COMMENT_OPENER}`);
const LEFT_OUT = String.raw`(?:the )?(?:rest of|existing|unchanged|remaining|omitted|(?:same )?as before|(?:other|previous|original|same) \w+)\b`;
/**
 * A comment or a line that opens with dots and says what they stand for, or the other way round.
 */
const PLACEHOLDER = new RegExp(
  `(?:^|${COMMENT_OPENER}) *[([]?${DOTS}(?:(?: \\S+){0,3} [([]?|(?<=${COMMENT_OPENER} *[([]?${DOTS}))${LEFT_OUT}` +
    `|${COMMENT_OPENER} *[([]?${LEFT_OUT}.*${DOTS}`,
  "i",
);
const SAYS_UNCHANGED = new RegExp(
  String.raw`${COMMENT_OPENER} *[([]?${LEFT_OUT}.* (?:unchanged|the same|here|omitted)\W*$`,
  "i",
);
/** These are ordinary in an example, and stand for code only where the edit has removed some. */
const MAY_STAND_FOR_CODE = new RegExp(
  String.raw`^\{?${COMMENT_OPENER} *(?:${DOTS}(?:.*${DOTS})?|\(?keep (?:the )?existing [\w ]+\)?) *(?:\*\/\}?|-->)?$`,
  "i",
);
const NAMES_WHAT_IS_LEFT_OUT = new RegExp(
  String.raw`^\{?${COMMENT_OPENER} *[([<]?(?:${DOTS} ?[([]?\w|(?:the )?rest (?:of|is|stays|remains|unchanged)\b|(?:unchanged|omitted|same as (?:before|above)|no changes?)(?: \w+)?\W*$|(?:existing|previous|remaining|original) code\b|.* (?:omitted|elided|for brevity|(?:logic|code|body|lines|steps|implementation) unchanged|(?:remains?|stays?) (?:unchanged|the same|as is))\W*$)`,
  "i",
);
const BARE_DOTS = new RegExp(`^${DOTS}(?: *${COMMENT_OPENER}.*)?$`);
const ABOUT_CODE = /\b(?:code|file|functions?|class|methods?|implementation|imports)\b/i;
const COUNTED_TRUNCATION = /^(?:\.{3}|…)? ?\((?:\d+ \w+ truncated|truncated \d+ \w+)\)/i;
const TRUNCATION =
  /[[(<](?:\.{3} ?|… ?)?(?:(?:\d+ )?\w+ )?truncated(?: \d+ \w+)?(?: ?\.{3}| ?…)?[\]>]/i;

/** In a string, a placeholder is data. */
function withoutStrings(line: string): string {
  return line.replace(/(?<!\w)(["'`])(?:\\.|[^\\])*?\1/g, "");
}

/** A pattern that should not appear in code, and what to say if an edit adds it. */
interface Suspect {
  readonly code: DoubtCode;
  readonly advice: string;
  /** `replacedCount` is the number of lines of code that the line may stand in for. */
  matches(line: string, lineAbove: string, replacedCount: number): boolean;
}

const SUSPECTS: readonly Suspect[] = [
  {
    code: "EDIT_MARKER",
    advice: "looks like an edit marker. Leave it out",
    matches: (line, lineAbove) =>
      EDIT_MARKER.test(line) || (line === DIVIDER && !HEADING.test(lineAbove)),
  },
  {
    code: "ELISION",
    advice:
      "looks like a placeholder, and would be written as it is. Send the code that it stands for, or edit around that code",
    matches: (line, _, replacedCount) =>
      PLACEHOLDER.test(withoutStrings(line)) ||
      (replacedCount > 0 && MAY_STAND_FOR_CODE.test(line)) ||
      (replacedCount > 1 && (NAMES_WHAT_IS_LEFT_OUT.test(line) || BARE_DOTS.test(line))) ||
      (SAYS_UNCHANGED.test(withoutStrings(line)) && ABOUT_CODE.test(line)),
  },
  {
    code: "TRUNCATED",
    advice: "looks like shortened output of a tool. Send the full text, or edit around it",
    // Just before a closing quote, it is a string that the code itself prints.
    matches: (line) =>
      COUNTED_TRUNCATION.test(line) || (TRUNCATION.test(line) && !/[\]>](?:\\n)?["'`]/.test(line)),
  },
];

function trimmedLines(text: string): string[] {
  return visibleLines(text).map((line) => line.trim().slice(-MAX_SUSPECT_LINE));
}

/** For each new line that stands alone or with few others where more stood, the number of those. */
function standIns(before: readonly string[], after: readonly string[]): Map<number, number> {
  const counts = new Map<number, number>();
  let [from, to] = [0, 0];
  for (const [nextFrom, nextTo] of [
    ...(commonSubsequence(before, after) ?? []),
    [before.length, after.length] as const,
  ]) {
    const removed = before.slice(from, nextFrom).filter((line) => !STARTS_COMMENT.test(line));
    const isStandIn = removed.length > nextTo - to || (removed.length === 1 && nextTo - to === 1);
    for (; isStandIn && to < nextTo; to++) counts.set(to, removed.length);
    [from, to] = [nextFrom + 1, nextTo + 1];
  }
  return counts;
}

export function leftoverDoubts(removed: string, added: string): Doubt[] {
  if (!MAY_BE_SUSPECT.test(added)) return [];
  const after = trimmedLines(added);
  return SUSPECTS.flatMap(({ code, advice, matches }) => {
    const suspectsIn = (
      lines: readonly string[],
      replacedAt: (index: number) => number,
    ): string[] =>
      lines.filter((line, index) => matches(line, lines[index - 1] ?? "", replacedAt(index)));
    const possible = suspectsIn(after, () => Infinity);
    if (possible.length === 0) return [];
    const before = trimmedLines(removed);
    const known = suspectsIn(before, () => Infinity);
    if (possible.length <= known.length) return [];
    const counts = standIns(before, after);
    const suspects = suspectsIn(after, (index) => counts.get(index) ?? 0);
    const countIn = (lines: readonly string[], line: string): number =>
      lines.filter((one) => one === line).length;
    const line = suspects.find((one) => countIn(possible, one) > countIn(known, one));
    if (line === undefined) return [];
    const message = `The new line ${JSON.stringify(clip(line, 80))} ${advice}.`;
    return [{ code, message, losesText: code !== "EDIT_MARKER" && dropsText(removed, added) }];
  });
}

/** Whether some line of `removed` is nowhere in `added`. */
export function dropsText(removed: string, added: string): boolean {
  const kept = new Set(trimmedLines(added));
  return trimmedLines(removed).some((line) => !kept.has(line) && !added.includes(line));
}
