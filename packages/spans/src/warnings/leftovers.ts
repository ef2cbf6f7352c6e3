// Warns of what a model leaves in newText that was never meant for the file: edit markers and
// placeholders.

import { countLineBreaks, splitLines } from "@spanedit/core";
import { clip } from "@spanedit/core/internal";
import type { Warning, WarningCode } from "../contract/warning.js";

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
const LEFT_OUT = String.raw`(?:the )?(?:rest of|existing|unchanged|remaining|omitted|(?:same )?as before|(?:other|previous|original|same) \w+)\b`;
/**
 * A comment or a line that opens with dots and says what they stand for, or the other way round.
 */
const PLACEHOLDER = new RegExp(
  `(?:^|${COMMENT_OPENER}) *[([]?${DOTS}(?:(?: .*)? [([]?|(?<=${COMMENT_OPENER} *[([]?${DOTS}))${LEFT_OUT}` +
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
  String.raw`^\{?${COMMENT_OPENER} *[([<]?(?:${DOTS} ?[([]?\w|(?:the )?rest (?:of|is|stays|remains|unchanged)\b|(?:unchanged|omitted|same as (?:before|above)|no changes?)(?: \w+)?\W*$|(?:existing|previous|remaining|original) code\b|.* (?:omitted|elided|for brevity|(?:remains?|stays?) (?:unchanged|the same|as is))\W*$)`,
  "i",
);
const ABOUT_CODE = /\b(?:code|file|functions?|class|methods?|implementation|imports)\b/i;
const COUNTED_TRUNCATION = /^(?:\.{3}|…)? ?\((?:\d+ \w+ truncated|truncated \d+ \w+)\)/i;
const TRUNCATION =
  /[[(<](?:\.{3} ?|… ?)?(?:(?:\d+ )?\w+ )?truncated(?: \d+ \w+)?(?: ?\.{3}| ?…)?[\]>]/i;

/** A pattern that should not appear in code, and what to say if an edit adds it. */
interface Suspect {
  readonly code: WarningCode;
  readonly advice: string;
  matches(line: string, lineAbove: string, removesLines: boolean): boolean;
}

const SUSPECTS: readonly Suspect[] = [
  {
    code: "EDIT_MARKER",
    advice: "looks like an edit marker. If it is one, remove it with another edit",
    matches: (line, lineAbove) =>
      EDIT_MARKER.test(line) || (line === DIVIDER && !HEADING.test(lineAbove)),
  },
  {
    code: "ELISION",
    advice: "looks like a placeholder, but was written literally. Restore the code it stands for",
    matches: (line, _, removesLines) =>
      PLACEHOLDER.test(line) ||
      (removesLines && (MAY_STAND_FOR_CODE.test(line) || NAMES_WHAT_IS_LEFT_OUT.test(line))) ||
      (SAYS_UNCHANGED.test(line) && ABOUT_CODE.test(line)),
  },
  {
    code: "TRUNCATED",
    advice: "looks like shortened tool output, but was written literally. Restore the full text",
    // Just before a closing quote, it is a string that the code itself prints.
    matches: (line) =>
      COUNTED_TRUNCATION.test(line) || (TRUNCATION.test(line) && !/[\]>](?:\\n)?["'`]/.test(line)),
  },
];

function suspectLines(text: string, suspect: Suspect, removesLines: boolean): string[] {
  const lines = splitLines(text).map((line) => line.trim().slice(-MAX_SUSPECT_LINE));
  return lines.filter((line, index) => suspect.matches(line, lines[index - 1] ?? "", removesLines));
}

export function leftoverWarnings(removed: string, added: string): Warning[] {
  if (!MAY_BE_SUSPECT.test(added)) return [];
  const removesLines = countLineBreaks(added) < countLineBreaks(removed);
  return SUSPECTS.flatMap((suspect) => {
    const after = suspectLines(added, suspect, removesLines);
    const before = after.length > 0 ? suspectLines(removed, suspect, removesLines) : [];
    if (after.length <= before.length) return [];
    const line = after.find((candidate) => !before.includes(candidate)) ?? after[0] ?? "";
    const message = `The new line ${JSON.stringify(clip(line, 80))} ${suspect.advice}.`;
    return [{ code: suspect.code, message }];
  });
}
