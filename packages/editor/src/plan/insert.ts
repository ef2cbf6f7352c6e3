import { lineEndingFinder, lineEndingOf, type Splice } from "@spanedit/core";
import { asWholeLines, refuseField } from "@spanedit/core/internal";
import type { InsertChange } from "@spanedit/spans";
import { type Doubt, doubtsAboutText } from "@spanedit/spans/internal";
import type { Document } from "../text/document.js";
import { linesThrough, startOfLine } from "../text/numbered-chunks.js";
import { guardedFile, isFromModel } from "./guards.js";
import { cutOffDoubts } from "./remarks.js";
import type { ResolvedChange } from "./resolve.js";
import { pin } from "./staleness.js";
import type { Workspace } from "./workspace.js";

const APPENDED: Doubt = {
  code: "APPENDED",
  message:
    'A hunk only adds lines, so its place is unclear. Add a line of context, or end it with "*** End of File".',
};

/** Adds whole lines in the file's own ending. A file with no final line break stays so. */
export async function spliceForInsertion(
  document: Document,
  change: InsertChange,
): Promise<Splice> {
  const afterLine = change.afterLine === "end" ? Infinity : change.afterLine;
  let offset = 0;
  let isFound = false;
  let ending: string | undefined;
  let followsBreak = true;
  let lineCount = 0;
  for await (const chunk of document.chunksFrom(afterLine)) {
    const start = startOfLine(chunk, afterLine + 1);
    const endingAt = lineEndingFinder(chunk.text);
    lineCount = linesThrough(chunk, lineCount);
    if (!isFound) offset = chunk.offset + start;
    if (start > 0) {
      const endingAbove = lineEndingOf(chunk.text.slice(0, start));
      followsBreak = endingAbove !== "";
      ending = endingAbove || (endingAt(start) ?? ending);
    }
    // At the top there is no line above, so the first line's ending serves.
    ending ??= endingAt(start);
    isFound ||= start < chunk.text.length;
    if (isFound && ending) break;
  }
  if (afterLine !== Infinity && afterLine > lineCount) {
    refuseField("afterLine", `is ${afterLine}, but the last line is ${lineCount}.`);
  }
  if (lineCount === 0 || (change.verbatim && followsBreak)) {
    return { start: offset, end: offset, text: change.text };
  }
  return { start: offset, end: offset, text: asWholeLines(change.text, ending, followsBreak) };
}

export async function planInsert(
  workspace: Workspace,
  resolved: ResolvedChange<InsertChange>,
): Promise<void> {
  const { change } = resolved;
  const { file } = await guardedFile(workspace, resolved);
  const { document } = file;

  const isUnplaced = change.afterLine === "end" && change.hint?.hunk && !change.hint.atEnd;
  if (isUnplaced && !document.isEmpty) resolved.review([APPENDED]);
  if (!change.verbatim || isFromModel(workspace.call, change))
    resolved.review(doubtsAboutText("", change.text));
  resolved.review(cutOffDoubts(change));
  if (change.afterLine !== "end" && change.afterLine > 0)
    pin(file, [change.afterLine, change.afterLine]);
  document.splice([await spliceForInsertion(document, change)]);
  file.wantsFormat ||= !change.verbatim;
}
