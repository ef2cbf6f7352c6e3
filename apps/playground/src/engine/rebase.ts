import { diff, presentableDiff } from "@codemirror/merge";
import type { Edit, Splice } from "spanedit";
import { endingsIn, withEnding } from "../line-breaks.js";
import { wordChanges } from "./word-changes.js";

function splicesBetween(before: string, after: string, compare: typeof diff): Splice[] {
  return wordChanges(before, after, compare).map(({ start, end, newStart, newEnd }) => ({
    start,
    end,
    text: after.slice(newStart, newEnd),
  }));
}

/**
 * A diff may give a line's last ")" to a line that is added below it. This gives it back, so that
 * what the file has at the end of that line stays there.
 */
function partAddedLines(splices: readonly Splice[], oldText: string): Splice[] {
  return splices.flatMap((splice, index) => {
    const rest = oldText.slice(splice.end).split("\n", 1)[0] ?? "";
    const lineEnd = splice.end + rest.length;
    const isLastOnLine = (splices[index + 1]?.start ?? Infinity) > lineEnd;
    const cut = splice.text.indexOf(`${rest}\n`);
    if (!isLastOnLine || cut < 0) return [splice];
    return [
      { ...splice, text: splice.text.slice(0, cut) },
      { start: lineEnd, end: lineEnd, text: splice.text.slice(cut + rest.length) + rest },
    ];
  });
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

  const wanted = partAddedLines(splicesBetween(oldText, newText, presentableDiff), oldText);
  // These are kept apart, so that one that gives way takes no neighbour with it.
  const corrections = splicesBetween(oldText, target, diff).filter(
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
  merged += oldText.slice(offset);
  const isDeletion = newText === "" && merged.trim() === "";
  return isDeletion ? "" : withEnding(merged, endingsIn(offered)[0] ?? "\n");
}
