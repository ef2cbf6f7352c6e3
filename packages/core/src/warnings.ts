import {
  endingOf,
  indentationBefore,
  indentationOf,
  isBlank,
  isInsideWord,
  splitLines,
} from "./lines.js";
import { clip } from "./refusal.js";
import type { Splice } from "./splices.js";

/** Later releases may add codes. */
export type WarningCode =
  | "PARTIAL_INDENT"
  | "ALREADY_PRESENT"
  | "EDIT_MARKER"
  | "ELISION"
  | "TRUNCATED"
  | "STALE_REMATCHED";

/** The edit was applied as sent, but is probably not what its author wanted. */
export interface Warning {
  readonly code: WarningCode;
  readonly message: string;
}

/** Markers and placeholders are short, and a bound keeps the patterns below cheap. */
const MAX_SUSPECT_LINE = 200;
const EDIT_MARKER =
  /^(?:(?:<{3,}|-{3,}) SEARCH>?|(?:>{3,}|\+{3,}) REPLACE>?|<{7} .*|>{7} .*|\*{3} (?:Begin|End) Patch)$/;
/** Every suspect line holds one of these, and most edits hold none. */
const MAY_BE_SUSPECT =
  /<<<|>>>|---|\+\+\+|\*\*\*|====|\.\.\.|…|truncated|unchanged|same|here|omitted/i;
const DIVIDER = "=======";
/** A line that a row of "=" may underline. */
const HEADING = /^[\p{Lu}\p{Lo}\p{N}][^=;{}()]*$/u;
const DOTS = String.raw`(?:\.{3}|…)`;
const COMMENT_OPENER = String.raw`(?:\/\/|\/\*|#|<!--|--|;|\*|%)`;
const LEFT_OUT = String.raw`(?:the )?(?:rest of|existing|unchanged|remaining|omitted|(?:same )?as before|(?:other|previous|original|same) \w+)\b`;
/** A comment or a line that opens with dots and says what they stand for, or the other way round. */
const PLACEHOLDER = new RegExp(
  `(?:^|${COMMENT_OPENER}) *[([]?${DOTS}(?:.* [([]?|(?<=${COMMENT_OPENER} *${DOTS}))${LEFT_OUT}` +
    `|${COMMENT_OPENER} *[([]?${LEFT_OUT}.*${DOTS}`,
  "i",
);
const SAYS_UNCHANGED = new RegExp(
  String.raw`${COMMENT_OPENER} *[([]?${LEFT_OUT}.* (?:unchanged|the same|here|omitted)\W*$`,
  "i",
);
const ABOUT_CODE = /\b(?:code|file|functions?|class|methods?|implementation|imports)\b/i;
const CLOSES_BLOCK = /^\s*(?:[)\]}]|<\/|(?:end|else|elif|except|finally)\b)/;
const TRUNCATION =
  /[[(<](?:\.{3} ?|… ?)?(?:(?:\d+ )?\w+ )?truncated(?: \d+ \w+)?(?: ?\.{3}| ?…)?[\]>]/i;

/** A pattern that should not appear in code, and what to say if an edit adds it. */
interface Suspect {
  readonly code: WarningCode;
  readonly advice: string;
  matches(line: string, lineAbove: string): boolean;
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
    matches: (line) =>
      PLACEHOLDER.test(line) || (SAYS_UNCHANGED.test(line) && ABOUT_CODE.test(line)),
  },
  {
    code: "TRUNCATED",
    advice: "looks like shortened tool output, but was written literally. Restore the full text",
    // Just before a closing quote, it is a string that the code itself prints.
    matches: (line) => TRUNCATION.test(line) && !/[\]>](?:\\n)?["'`]/.test(line),
  },
];

function suspectLines(text: string, suspect: Suspect): string[] {
  const lines = splitLines(text).map((line) => line.trim().slice(-MAX_SUSPECT_LINE));
  return lines.filter((line, index) => suspect.matches(line, lines[index - 1] ?? ""));
}

function addedSuspects(removed: string, added: string): Warning[] {
  if (!MAY_BE_SUSPECT.test(added)) return [];
  return SUSPECTS.flatMap((suspect) => {
    const after = suspectLines(added, suspect);
    const before = after.length > 0 ? suspectLines(removed, suspect) : [];
    if (after.length <= before.length) return [];
    const line = after.find((candidate) => !before.includes(candidate)) ?? after[0] ?? "";
    const message = `The new line ${JSON.stringify(clip(line, 80))} ${suspect.advice}.`;
    return [{ code: suspect.code, message }];
  });
}

/**
 * The first line gets the indentation before the match for free. Added lines do not, and if the
 * line is deleted the next one gets it on top of its own.
 */
function losesIndentation(text: string, { start, text: added }: Splice, removed: string): boolean {
  const skipped = indentationBefore(text, start);
  const oldLines = skipped ? splitLines(removed) : [];
  if (!skipped || isBlank(oldLines[0] ?? "")) return false;
  if (added === "") return endingOf(removed) !== "";

  const newLines = splitLines(added);
  const countVisible = (lines: string[]): number => lines.filter((line) => !isBlank(line)).length;
  if (countVisible(newLines) <= countVisible(oldLines)) return false;
  const sent = indentationOf(removed);
  const secondLine = newLines[1] ?? "";
  const depth = indentationOf(secondLine).length;
  // A second line at the first one's real depth shows that the author knew it.
  if (sent !== "") return depth !== skipped.length + sent.length || opensBlock(newLines[0] ?? "");
  if (isBlank(secondLine)) return false;
  const isNested = opensBlock(newLines[0] ?? "") && !opensBlock(oldLines[0] ?? "");
  return isNested
    ? depth <= skipped.length
    : depth < skipped.length && !CLOSES_BLOCK.test(secondLine);
}

function opensBlock(line: string): boolean {
  return /[:{([]$/.test(line.trimEnd().slice(-1));
}

/** The edit only adds text around its match, and the file has that text there already. */
function standsThereAlready(
  text: string,
  { start, text: added }: Splice,
  removed: string,
): boolean {
  const offset = added.startsWith(removed) ? 0 : added.indexOf(removed.slice(0, 200));
  if (offset === -1 || offset > start || !added.startsWith(removed, offset)) return false;
  const surplus = added.slice(0, offset) + added.slice(offset + removed.length);
  const isWhole = !isInsideWord(text, start - offset + added.length);
  return /[\p{L}\p{N}]/u.test(surplus) && isWhole && text.startsWith(added, start - offset);
}

export function warningsFor(text: string, splice: Splice): Warning[] {
  const removed = text.slice(splice.start, splice.end);
  const warnings = addedSuspects(removed, splice.text);
  if (losesIndentation(text, splice, removed)) {
    const message =
      "oldText left out some of its first line's indentation, so the lines after it may now " +
      "be at the wrong depth. Check them.";
    warnings.push({ code: "PARTIAL_INDENT", message });
  }
  if (standsThereAlready(text, splice, removed)) {
    const message =
      "newText already stood at this place, so the added text is now there twice. If this edit " +
      "was sent before, remove the copy.";
    warnings.push({ code: "ALREADY_PRESENT", message });
  }
  return warnings;
}
