import { checkOptional, invalidField, wrongType } from "./invalid-input.js";
import { say } from "./message.js";
import { makeRefusal, type Refusal } from "./refusal.js";

/** A request to replace the one place where `oldText` stands. */
export interface Edit {
  readonly oldText: string;
  /** Written literally: `$&` and backslashes mean nothing. An empty string deletes. */
  readonly newText: string;
  /** Replace every place, where several would otherwise be refused. */
  readonly replaceAll?: boolean | undefined;
  /** The match must start at a line's start and end at a line's end. */
  readonly wholeLines?: boolean | undefined;
  /** The first and last line, counted from 1, on which the match may start. */
  readonly lines?: LineRange | undefined;
}

export type LineRange = readonly [from: number, to: number];

export function checkLineRange(lines: unknown): Refusal | undefined {
  if (lines === undefined) return undefined;
  const isPair = Array.isArray(lines) && lines.length === 2 && lines.every(Number.isInteger);
  if (isPair && lines[0] >= 1 && lines[1] >= lines[0]) return undefined;
  return invalidField("lines", "must be [from, to]: whole numbers from 1, with from <= to.");
}

/** Edits come from models and from JavaScript, so their types are checked at run time. */
export function checkEdit(edit: Edit): Refusal | undefined {
  if (typeof edit !== "object" || edit === null || Array.isArray(edit)) {
    return wrongType("edit", say`an object with {oldText} and {newText}`, edit);
  }
  if (typeof edit.oldText !== "string") return wrongType("oldText", "a string", edit.oldText);
  if (typeof edit.newText !== "string") {
    return wrongType("newText", 'a string ("" deletes)', edit.newText);
  }
  const badFlag =
    checkOptional("replaceAll", edit.replaceAll, "boolean") ??
    checkOptional("wholeLines", edit.wholeLines, "boolean");
  if (badFlag) return badFlag;
  if (edit.oldText === "") {
    return invalidField(
      "oldText",
      say`is empty, so it names no place. To add text, send a line that is in the file as
        {oldText}, and that line with the addition as {newText}.`,
    );
  }
  const badLines = checkLineRange(edit.lines);
  if (badLines) return badLines;
  if (edit.oldText === edit.newText) {
    return makeRefusal(
      "NO_CHANGE",
      say`{oldText} and {newText} are identical. Put the change in {newText}.`,
    );
  }
  return undefined;
}
