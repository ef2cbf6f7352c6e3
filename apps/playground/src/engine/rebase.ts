import { presentableDiff } from "@codemirror/merge";
import type { Edit, Splice } from "spanedit";
import { endingsIn, withEnding } from "../line-breaks.js";

function splicesBetween(before: string, after: string): Splice[] {
  return presentableDiff(before, after, { scanLimit: 2_000 }).map(({ fromA, toA, fromB, toB }) => ({
    start: fromA,
    end: toA,
    text: after.slice(fromB, toB),
  }));
}

function overlap(one: Splice, other: Splice): boolean {
  const isSame = one.start === other.start && one.end === other.end && one.text === other.text;
  return isSame || (one.start < other.end && other.start < one.end);
}

function lastIndentOf(text: string): string {
  const lastLine = text.trimEnd().split("\n").at(-1) ?? "";
  return lastLine.slice(0, lastLine.length - lastLine.trimStart().length);
}

/** The indentation that the lines of a dedented `oldText` lack. */
function missingIndent(oldText: string, offered: string): string {
  const sent = lastIndentOf(oldText);
  const real = lastIndentOf(offered);
  const hasSeveralLines = oldText.trim().includes("\n");
  return hasSeveralLines && real.startsWith(sent) ? real.slice(sent.length) : "";
}

function indented(text: string, indent: string): string {
  return text.replace(/^(?=.*\S)/gm, indent);
}

/**
 * The newText that makes the edit's change in `offered`, which is what the file really has where
 * oldText was meant. Where both differ from oldText, newText wins. It is a proposal, to be read.
 */
export function rebased(edit: Edit, offered: string): string {
  const target = withEnding(offered, "\n");
  const sentOld = withEnding(edit.oldText, "\n");
  const indent = missingIndent(sentOld, target);
  const oldText = indented(sentOld, indent);
  const newText = indented(withEnding(edit.newText, "\n"), indent);

  const wanted = splicesBetween(oldText, newText);
  const corrections = splicesBetween(oldText, target).filter(
    (correction) => !wanted.some((change) => overlap(change, correction)),
  );
  const splices = [...corrections, ...wanted].sort(
    (one, other) => one.start - other.start || one.end - other.end,
  );

  let merged = "";
  let offset = 0;
  for (const { start, end, text } of splices) {
    merged += oldText.slice(offset, start) + text;
    offset = end;
  }
  return withEnding(merged + oldText.slice(offset), endingsIn(offered)[0] ?? "\n");
}
