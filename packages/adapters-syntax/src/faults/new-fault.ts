// Finds the fault that a change has brought into a text, and words it.

import { countLineBreaks } from "@spanedit/core";
import {
  clip,
  commonPrefixLength,
  lineStartAt,
  messageOf,
  nextLineStart,
} from "@spanedit/core/internal";
import type { CheckedFile, Finding } from "@spanedit/editor";
import { languageOf } from "../languages.js";
import type { Fault, Parse } from "./fault.js";

const MAX_LENGTH = 1_000_000;

/** A file is held to the dialect that it was in, such as JSON that had comments already. */
function newFault(
  { before, after }: CheckedFile,
  now: readonly Parse[],
  earlier: readonly Parse[],
): Fault | undefined {
  const strictFault = now[0]?.(after);
  if (!strictFault) return undefined;
  const hadText = before !== undefined && before.trim() !== "";
  const dialect = hadText ? earlier.findIndex((parse) => !parse(before)) : 0;
  if (dialect === -1) return undefined;
  const looser = dialect > 0 ? now[dialect] : undefined;
  return looser ? looser(after) : strictFault;
}

/** Within a long faulty stretch, the likeliest place is where the text changed. */
function placeOf({ offset, end = offset }: Fault, { before = "", after }: CheckedFile): number {
  const firstChange = commonPrefixLength(before, after);
  const place = offset <= firstChange && firstChange <= end ? firstChange : offset;
  return Math.min(place, after.trimEnd().length);
}

function findingOf(fault: Fault, file: CheckedFile): Finding {
  const { before, after } = file;
  const place = placeOf(fault, file);
  const lineStart = lineStartAt(after, place);
  const line = countLineBreaks(after.slice(0, lineStart)) + 1;
  const text = after.slice(Math.max(lineStart, place - 120), nextLineStart(after, place)).trim();
  const verdict =
    before === undefined
      ? "The file does not parse"
      : "The file no longer parses after this change";
  const reason = fault.reason === undefined ? "" : ` (${clip(fault.reason, 120)})`;
  const message = `${verdict}. See line ${line}${reason}: «${clip(text.toWellFormed(), 200)}»`;
  return { code: "BROKEN_SYNTAX", message, line };
}

export function isWorthChecking({ before = "", after }: CheckedFile): boolean {
  return (
    Math.max(before.length, after.length) <= MAX_LENGTH && (/\S/.test(before) || /\S/.test(after))
  );
}

/** `now` and `earlier` are the dialects of the file's path, and of the one that it was moved from. It throws as they do. */
export function findingAbout(
  file: CheckedFile,
  now: readonly Parse[],
  earlier: readonly Parse[],
): Finding | undefined {
  const fault = newFault(file, now, earlier);
  return fault && findingOf(fault, file);
}

/** What the syntax check finds in a file. It says so if it could not check one. */
export async function checkSyntax(
  file: CheckedFile,
  dialectsOf: (path: string) => Promise<readonly Parse[]>,
  refuse: boolean,
): Promise<Finding[]> {
  const { path, from = path } = file;
  if (!isWorthChecking(file)) {
    const isTooLong = languageOf(path)?.isChecked && file.after.trim() !== "";
    return isTooLong ? [{ message: "The syntax was not checked: The text is too long." }] : [];
  }
  try {
    const finding = findingAbout(file, await dialectsOf(path), await dialectsOf(from));
    return finding ? [{ ...finding, refuse }] : [];
  } catch (thrown) {
    return [{ message: `The syntax was not checked: ${messageOf(thrown)}` }];
  }
}
