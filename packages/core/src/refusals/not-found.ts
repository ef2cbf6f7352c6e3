import type { Edit } from "../edit.js";
import { readGutter } from "../gutter.js";
import { countLineBreaks } from "../line-numbers.js";
import { isBlank, isInsideWord, lineEndingsOf, withLineEnding } from "../lines.js";
import type { Passage } from "../passage.js";
import { MAX_MESSAGE_LENGTH, type Nearest, type Refusal, refusal } from "../refusal.js";
import { countUpToTwo, occurrences } from "../search/occurrences.js";
import { firstDifference } from "./difference.js";
import { findResembling, intendedLines, type Resembling } from "./nearest.js";
import { uniqueLinesAround } from "./unique-lines.js";

const WILDCARD_LINE = /^[ \t]*(?:(?:\/\/|#|\/\*) ?)?(?:\.{3}|…)(?:[ \t].*)?$/m;
/** A newText shorter than this may stand anywhere by chance. */
const MIN_DISTINCTIVE_LENGTH = 8;

/** What one passage can say about an oldText that is not in it. */
export interface Clues {
  readonly score: number;
  /** The lines that resemble oldText. */
  readonly resembling?: Nearest | undefined;
  /** The same lines, with as many neighbours as make them unique. */
  readonly nearest?: Nearest | undefined;
  /** The line at which newText stands already. */
  readonly appliedAt?: number | undefined;
  /** What is odd about the text as a whole. */
  readonly oddity?: string | undefined;
}

function findNewText(passage: Passage, edit: Edit, near?: Resembling): number | undefined {
  const body = edit.newText.trim();
  if (body === "" || (!near && body.length < MIN_DISTINCTIVE_LENGTH)) return undefined;
  // A newText that is only a part of oldText proves nothing by being there.
  if (countUpToTwo(edit.oldText, body) > 0) return undefined;
  const start = near ? Math.max(0, near.start - body.length) : 0;
  const end = near ? near.end + body.length : passage.text.length;
  const needle = withLineEnding(body, lineEndingsOf(passage.text)(near?.start ?? 0) ?? "\n");
  const [offset] = occurrences(passage.text.slice(start, end), needle);
  if (offset === undefined || isInsideWord(passage.text, start + offset + needle.length)) {
    return undefined;
  }
  return passage.lineAt(start + offset);
}

function oddityOf(text: string): string | undefined {
  if (text === "") return "The file is empty. To fill it, write it as a new file.";
  if (!text.slice(0, 100).includes("\0")) return undefined;
  return "The file holds NUL characters: it is binary, or UTF-16 that needs the encoding option.";
}

export function gatherClues(passage: Passage, edit: Edit): Clues {
  const place = findResembling(passage, edit.oldText);
  const appliedAt = findNewText(passage, edit, place);
  if (!place) return { score: 0, appliedAt, oddity: oddityOf(passage.text) };
  const unique = uniqueLinesAround(passage, place);
  const [resembling, nearest] = [place, unique].map(
    (range) =>
      range && {
        line: passage.lineAt(range.start),
        text: passage.text.slice(range.start, range.end),
      },
  );
  return { score: place.score, resembling, nearest, appliedAt };
}

function causes(edit: Edit, { resembling, appliedAt, oddity }: Clues): string[] {
  const found: string[] = [];
  if (appliedAt !== undefined) {
    found.push(`newText stands at line ${appliedAt}, so this edit may be already applied.`);
  }
  if (readGutter(edit.oldText) && !(resembling && readGutter(resembling.text))) {
    found.push(
      "oldText starts its lines with line numbers. That gutter is not part of the file: " +
        "remove it from oldText and newText.",
    );
  } else if (intendedLines(edit.oldText).length > countLineBreaks(edit.oldText) + 1) {
    found.push("oldText has a literal \\n where the file has line breaks. Send real ones.");
  }
  if (WILDCARD_LINE.test(edit.oldText) && !WILDCARD_LINE.test(resembling?.text ?? "")) {
    found.push('"..." is not a wildcard: oldText must hold every line from its first to its last.');
  }
  if (oddity) found.push(oddity);
  if (isBlank(edit.oldText)) found.push("An oldText of only whitespace must match exactly.");
  return found;
}

/** For an oldText whose every non-blank line is in the file, as it was sent. */
function otherDifference({ lines, wholeLines }: Edit, { line }: Nearest): string {
  if (lines && (line < lines[0] || line > lines[1])) return `It stands at line ${line} instead.`;
  return wholeLines
    ? "It must be whole lines, with the file's blank lines."
    : "It differs in blank lines, line endings, or the whitespace at its ends.";
}

function offer({ line, text }: Nearest, isUnique: boolean, room: number): string {
  const lastLine = line + countLineBreaks(text);
  const where = lastLine === line ? `line ${line}` : `lines ${line}-${lastLine}`;
  const whole = `If you meant ${where}, send this as oldText, and base newText on it:\n${text}`;
  if (isUnique && whole.length <= room) return whole;
  return `The closest text is at ${where}. Read the file there, and copy oldText from it.`;
}

export function notFound(edit: Edit, clues: Clues): Refusal {
  const { resembling, nearest } = clues;
  const scope = edit.lines ? ` starting in lines ${edit.lines[0]}-${edit.lines[1]}` : "";
  const knownCauses = causes(edit, clues);
  const parts = [[`oldText was not found${scope}.`, ...knownCauses].join(" ")];
  if (resembling) {
    const difference = firstDifference(resembling.text, resembling.line, edit.oldText);
    if (difference) parts.push(difference);
    else if (knownCauses.length === 0) parts.push(otherDifference(edit, resembling));
    const room = MAX_MESSAGE_LENGTH - parts.join("\n").length - 1;
    parts.push(offer(nearest ?? resembling, nearest !== undefined, room));
  } else {
    parts.push("No similar text was found. Read the file again, and copy oldText from it.");
  }
  return { ...refusal("NOT_FOUND", parts.join("\n")), ...(nearest && { nearest }) };
}
