import type { Edit } from "../contract/edit.js";
import { joinMessages, MAX_MESSAGE_LENGTH, type Message, say } from "../contract/message.js";
import { makeRefusal, type Nearest, type Refusal } from "../contract/refusal.js";
import { countLineBreaks } from "../text/line-counting.js";
import { countUpToTwo } from "../text/occurrences.js";
import { isBlank } from "../text/whitespace.js";
import type { Clues } from "./clues.js";
import { firstDifference } from "./difference.js";
import { hasStrayGutter, intendedLines } from "./intended-lines.js";

const WILDCARD_LINE = /^[ \t]*(?:(?:\/\/|#|\/\*) ?)?(?:\.{3}|…)(?:[ \t].*)?$/m;

type Words = string | Message;

function coversPartOfLine({ oldText, wholeLines }: Edit, { text }: Nearest): boolean {
  const [sought, inFile] = [oldText, text].map((lines) => lines.replace(/\s+/g, ""));
  return Boolean(wholeLines && sought && inFile !== sought && inFile?.includes(sought));
}

function likelyCauses(
  edit: Edit,
  { resembling, newTextLine, textRemark, isRewrapped }: Clues,
): Words[] {
  const found: Words[] = [];
  if (newTextLine !== undefined) {
    found.push(say`{newText} stands at line ${newTextLine}, so this edit may be already
      applied.`);
  }
  if (hasStrayGutter(edit.oldText, resembling?.text ?? "")) {
    found.push(
      say`{oldText} starts its lines with line numbers. That gutter is not part of the file:
        remove it from {bothTexts}.`,
    );
  } else if (intendedLines(edit.oldText).length > countLineBreaks(edit.oldText) + 1) {
    found.push(say`{oldText} has a literal \\n where the file has line breaks. Send real
      ones.`);
  }
  if (WILDCARD_LINE.test(edit.oldText) && !WILDCARD_LINE.test(resembling?.text ?? "")) {
    found.push(say`"..." is not a wildcard: {oldText} must hold every line from its first to
      its last.`);
  }
  if (resembling && coversPartOfLine(edit, resembling)) {
    found.push("It covers only a part of a line, and whole lines are needed.");
  } else if (isRewrapped) {
    found.push("The file has this text, but wrapped or spaced differently.");
  }
  if (textRemark) found.push(textRemark);
  if (!edit.lines && !edit.wholeLines && countUpToTwo(resembling?.text ?? "", edit.oldText) > 0) {
    found.push("It is in the file, but no strategy of this stack takes it. Does it lack exact?");
  }
  if (isBlank(edit.oldText))
    found.push(say`{oldText} is only whitespace, so it must match exactly.`);
  return found;
}

/** For an oldText whose every non-blank line is in the file, as it was sent. */
function otherDifference({ lines, wholeLines }: Edit, { line }: Nearest): string {
  if (lines && (line < lines[0] || line > lines[1])) return `It stands at line ${line} instead.`;
  return wholeLines
    ? "It must be whole lines, with the file's blank lines."
    : "It differs in blank lines, line endings, or the whitespace at its ends.";
}

function suggestionText({ line, text }: Nearest, isUnique: boolean, room: number): Message {
  const lastLine = line + countLineBreaks(text);
  const where = lastLine === line ? `line ${line}` : `lines ${line}-${lastLine}`;
  const whole = say`If you meant ${where}, {useOffer}:\n${text}`;
  if (isUnique && whole.message.length <= room) return whole;
  return say`The closest text is at ${where}. Read the file there, and copy {oldText} from
    it.`;
}

export function notFound(edit: Edit, clues: Clues): Refusal {
  const { resembling, nearest } = clues;
  const scope = edit.lines ? ` starting in lines ${edit.lines[0]}-${edit.lines[1]}` : "";
  const knownCauses = likelyCauses(edit, clues);
  const parts: Words[] = [
    joinMessages([say`{oldText} was not found${scope}.`, ...knownCauses], " "),
  ];
  if (resembling) {
    const difference = firstDifference(resembling.text, resembling.line, edit);
    if (difference) parts.push(difference);
    else if (knownCauses.length === 0) parts.push(otherDifference(edit, resembling));
    if (nearest?.text !== resembling.text) {
      parts.push("Other places may be as close, so check the line.");
    }
    const room = MAX_MESSAGE_LENGTH - joinMessages(parts, "\n").message.length - 1;
    parts.push(suggestionText(nearest ?? resembling, nearest !== undefined, room));
  } else if (!clues.textRemark) {
    parts.push(say`No similar text was found. Read the file again, and copy {oldText} from
      it.`);
  }
  return { ...makeRefusal("NOT_FOUND", joinMessages(parts, "\n")), ...(nearest && { nearest }) };
}
