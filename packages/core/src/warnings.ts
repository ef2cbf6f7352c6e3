import { indentationBefore, indentationOf, isBlank, splitLines } from "./lines.js";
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
const DIVIDER = "=======";
const HEADING = /^[\p{L}\p{N}][^=;{}()]*$/u;
const COMMENT = /^(?:\/\/|\/\*|\{\/\*|#|<!--|--|;|\*|%|[([]?(?:\.{3}|…))/;
const ELLIPSIS = /(?:^|[\s/*#([-])(?:\.{3}|…)(?:[\s)\]*]|$)/;
const STANDS_FOR_CODE =
  /\b(?:rest of|existing|unchanged|remaining|omitted|as before|(?:other|previous|original|same) (?:code|methods|functions|imports|fields|cases|tests|content))\b/i;
const SAYS_UNCHANGED =
  /\b(?:rest of (?:the )?(?:\w+ )?(?:code|file|function|class|methods?|implementation)|existing code|(?:other|remaining) (?:code|methods|functions)) (?:\w+ )?(?:the )?(?:unchanged|same|here|omitted)\W*$/i;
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
      COMMENT.test(line) &&
      ((ELLIPSIS.test(line) && STANDS_FOR_CODE.test(line)) || SAYS_UNCHANGED.test(line)),
  },
  {
    code: "TRUNCATED",
    advice: "looks like shortened tool output, but was written literally. Restore the full text",
    matches: (line) => TRUNCATION.test(line),
  },
];

function suspectLines(text: string, suspect: Suspect): string[] {
  const lines = splitLines(text).map((line) => line.trim().slice(-MAX_SUSPECT_LINE));
  return lines.filter((line, index) => suspect.matches(line, lines[index - 1] ?? ""));
}

function addedSuspects(removed: string, added: string): Warning[] {
  return SUSPECTS.flatMap((suspect) => {
    const after = suspectLines(added, suspect);
    const before = after.length > 0 ? suspectLines(removed, suspect) : [];
    if (after.length <= before.length) return [];
    const line = after.find((candidate) => !before.includes(candidate)) ?? after[0] ?? "";
    const message = `The new line ${JSON.stringify(clip(line, 80))} ${suspect.advice}.`;
    return [{ code: suspect.code, message }];
  });
}

/** The first line gets the indentation before the match for free, and added lines do not. */
function losesIndentation(text: string, { start, text: added }: Splice, removed: string): boolean {
  const skipped = indentationBefore(text, start);
  if (!skipped || isBlank(splitLines(removed)[0] ?? "")) return false;
  const oldLines = splitLines(removed).filter((line) => !isBlank(line));
  const newLines = splitLines(added);
  if (newLines.filter((line) => !isBlank(line)).length <= oldLines.length) return false;
  if (indentationOf(removed) !== "") return true;
  const secondLine = newLines[1] ?? "";
  const closesBlock = /^\s*(?:[)\]}]|<\/|end\b|else\b|elif\b|except\b|finally\b)/.test(secondLine);
  const isShallower = !isBlank(secondLine) && indentationOf(secondLine).length < skipped.length;
  return oldLines.length === 1 && isShallower && !closesBlock;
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
  return /[\p{L}\p{N}]/u.test(surplus) && text.startsWith(added, start - offset);
}

export function warningsFor(text: string, splice: Splice): Warning[] {
  const removed = text.slice(splice.start, splice.end);
  const warnings = addedSuspects(removed, splice.text);
  if (losesIndentation(text, splice, removed)) {
    const message =
      "oldText left out some of its first line's indentation, so the added lines may be too " +
      "shallow. Check their depth.";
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
