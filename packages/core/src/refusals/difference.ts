import type { Edit } from "../contract/edit.js";
import { joinMessages, type Message, say } from "../contract/message.js";
import { commonPrefixLength } from "../text/common-ends.js";
import { readGutter } from "../text/gutter.js";
import { withoutEnding } from "../text/line-endings.js";
import { splitLines } from "../text/lines.js";
import { indentationOf, isBlank } from "../text/whitespace.js";
import { clip, codePointOf } from "../text/wording.js";
import { hasStrayGutter, intendedLines } from "./intended-lines.js";
import { withStraightQuotes } from "./resemblance.js";

const SHOWN_LENGTH = 120;
const END_LENGTH = 12;
const INVISIBLE = /[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/gu;

interface NumberedLine {
  readonly text: string;
  readonly number: number;
}

/** Quotes a line so that tabs, trailing spaces and characters without a glyph can be seen. */
function quotedVisibly(line: string): string {
  const escaped = line.replace(INVISIBLE, (character) => {
    if (character === " ") return character;
    return character === "\t" ? "\\t" : `\\u{${codePointOf(character)}}`;
  });
  return `«${clip(escaped, 2 * SHOWN_LENGTH)}»`;
}

function numbered(lines: readonly string[], firstNumber: number): NumberedLine[] {
  return lines
    .map((line, index) => ({ text: withoutEnding(line), number: firstNumber + index }))
    .filter((line) => !isBlank(line.text));
}

function withoutIndentationAndCurlyQuotes(line: string): string {
  return withStraightQuotes(line.slice(indentationOf(line).length));
}

/** Points out what is easy to overlook about the first character at which two lines differ. */
function hintOnDifference(inFile: string, inOldText: string, column: number): string | Message {
  const [fileIndentation, oldIndentation] = [indentationOf(inFile), indentationOf(inOldText)];
  if (fileIndentation.includes("\t") && oldIndentation.startsWith(" ")) {
    return say`\nThe file is indented with tabs, and {oldText} with spaces.`;
  }
  if (oldIndentation.includes("\t") && fileIndentation.startsWith(" ")) {
    return say`\nThe file is indented with spaces, and {oldText} with tabs.`;
  }
  if (inFile.trimEnd() === inOldText.trimEnd()) return "\nThey differ in trailing whitespace.";
  if (inFile.trim() === inOldText.trim()) return "\nThey differ in indentation.";
  if (inFile.normalize() === inOldText.normalize()) {
    return "\nThe same accented letters are encoded differently (Unicode normal forms).";
  }
  const [fileCharacter = ""] = inFile.slice(column, column + 2);
  const [oldCharacter = ""] = inOldText.slice(column, column + 2);
  const isPlain = /^[\0-\x7f\p{L}\p{Co}]*$/u.test(fileCharacter + oldCharacter);
  if (isPlain || !fileCharacter || !oldCharacter) return "";
  const [fileCode, oldCode] = [codePointOf(fileCharacter), codePointOf(oldCharacter)];
  return say`\nThe file has U+${fileCode} where {oldText} has U+${oldCode}.`;
}

/** Where in a long line of the file a fragment of it starts, going by the fragment's two ends. */
function startOfFragment(line: string, fragment: string): number {
  if (line.length <= SHOWN_LENGTH || fragment.length < END_LENGTH) return 0;
  const start = line.indexOf(fragment.slice(0, END_LENGTH));
  if (start !== -1) return start;
  return Math.max(0, line.lastIndexOf(fragment.slice(-END_LENGTH)) + END_LENGTH - fragment.length);
}

function describeDifference(
  { text, number }: NumberedLine,
  inOldText: string,
  mayBeFragment: boolean,
): Message {
  const skipped = mayBeFragment ? startOfFragment(text, inOldText) : 0;
  const inFile = text.slice(skipped);
  const column = commonPrefixLength(inFile, inOldText);
  const from = Math.max(0, column - SHOWN_LENGTH / 2);
  const show = (line: string, isCut: boolean): string =>
    quotedVisibly((isCut ? "…" : "") + clip(line.slice(from), SHOWN_LENGTH).toWellFormed());
  const rows = [
    `The first difference is at line ${number}:`,
    `  file:    ${show(inFile, skipped + from > 0)}`,
    say`  {oldTextLabel} ${show(inOldText, from > 0)}${hintOnDifference(inFile, inOldText, column)}`,
  ];
  return joinMessages(rows, "\n");
}

/** Shows the first line in which oldText departs from `fileText`, which starts at `firstLine`. */
export function firstDifference(
  fileText: string,
  firstLine: number,
  { oldText, wholeLines }: Pick<Edit, "oldText" | "wholeLines">,
): Message | undefined {
  const fileLines = numbered(splitLines(fileText), firstLine);
  // If the file's lines start with numbers too, those numbers are content and not a gutter.
  const isContent = readGutter(fileText) !== undefined;
  const oldLines = numbered(isContent ? splitLines(oldText) : intendedLines(oldText), 1);
  // After a line number, the exact width of the indentation is unknown, so it is not compared.
  const isListing = hasStrayGutter(oldText, fileText);
  const readings = isListing
    ? [withoutIndentationAndCurlyQuotes]
    : [withoutIndentationAndCurlyQuotes, (line: string): string => line];
  // A difference in content comes first, since indentation and quotes may have been tolerated.
  for (const normalise of readings) {
    for (const [index, oldLine] of oldLines.entries()) {
      const fileLine = fileLines[index];
      if (!fileLine) return say`The file lacks line ${oldLine.number} of {oldText} there.`;
      const [found, sought] = [normalise(fileLine.text), normalise(oldLine.text)];
      // oldText may start and end in the middle of a line.
      const opensMidLine = index === 0 && found.endsWith(sought) && indentationOf(sought) === "";
      const closesMidLine = index === oldLines.length - 1 && found.startsWith(sought);
      const isFragment = (opensMidLine || closesMidLine) && oldLines.length > 1 && !wholeLines;
      if (found !== sought && !isFragment) {
        return describeDifference(fileLine, oldLine.text, index === 0);
      }
    }
  }
  return undefined;
}
