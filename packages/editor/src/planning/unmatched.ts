// The changes to a file's text that need no matching.

import {
  type CreateChange,
  type DeleteChange,
  type SpliceChange,
  withLineEnding,
} from "@spanedit/core";
import {
  BYTE_ORDER_MARK,
  refuse,
  refuseField,
  withoutByteOrderMark,
} from "@spanedit/core/internal";
import { splicesBetween } from "./rewrite.js";
import type { WorkingFile } from "./working-file.js";

/** Gives `text` the byte order mark of `model`, and its CRLF if it uses that throughout. */
function inStyleOf(model: string, text: string): string {
  const mark = model.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
  const usesCrlf = model.includes("\r\n") && !/(?<!\r)\n/.test(model);
  const styled = usesCrlf ? withLineEnding(text, "\r\n") : text;
  return mark === "" ? styled : mark + withoutByteOrderMark(styled);
}

export function overwrite(file: WorkingFile, { text, verbatim }: CreateChange): void {
  const before = file.document.textFor("overwrite");
  file.document.splice(splicesBetween(before, verbatim ? text : inStyleOf(before, text)));
  file.wantsFormat = !verbatim;
}

export async function splice({ document }: WorkingFile, { splices }: SpliceChange): Promise<void> {
  const offsets = splices.flatMap(({ start, end }) => [start, end]).reverse();
  let chunkStart = 0;
  let fits = true;
  for await (const chunk of document.chunks()) {
    const chunkEnd = chunkStart + chunk.length;
    while ((offsets.at(-1) ?? Infinity) <= chunkEnd) {
      const offset = (offsets.pop() ?? 0) - chunkStart;
      fits &&= (chunk.codePointAt(offset - 1) ?? 0) <= 0xffff;
    }
    if (offsets.length === 0) break;
    chunkStart = chunkEnd;
  }
  if (!fits || offsets.length > 0) {
    refuseField("splices", "run past the file's end, or split a character.");
  }
  document.splice(splices);
}

export function checkDeletion({ document }: WorkingFile, { ifText }: DeleteChange): void {
  const text = document.textFor("delete, since the undo would have to hold it");
  const lines = (whole: string): string =>
    withLineEnding(withoutByteOrderMark(whole), "\n").replace(/\n$/, "");
  if (ifText !== undefined && lines(ifText) !== lines(text)) {
    refuse("NOT_FOUND", "The file to delete does not hold the text that was given. Read it again.");
  }
}
