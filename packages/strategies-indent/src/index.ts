import {
  type Candidate,
  type Edit,
  type Finder,
  fold,
  indentationBefore,
  indentationOf,
  isBlank,
  isInsideWord,
  lineEndingOf,
  type Refusal,
  type Strategy,
  splitLines,
} from "@spanedit/core";
import { commonIndentation, type Shift, shiftNewText, shiftOldLines } from "./shift.js";

const NOT_BLANK = /[^ \t\r\n]/g;

const emptyBlankLines: Strategy = fold({
  name: "indent",
  pattern: /(?<=[\r\n])[ \t]+(?=[\r\n])/,
  to: (): string => "",
});

/** The indentation of the candidate's first non-blank line, if the candidate holds all its text. */
function depthOf(text: string, { start }: Candidate): string | undefined {
  NOT_BLANK.lastIndex = start;
  return NOT_BLANK.test(text) ? indentationBefore(text, NOT_BLANK.lastIndex - 1) : undefined;
}

/** Every indentation at which `line` starts a line of the file. */
function depthsOf(line: string, text: string, stricter: Finder): Set<string> {
  const content = line.slice(indentationOf(line).length).trimEnd();
  const depths = new Set<string>();
  for (const { start } of stricter(text, { oldText: content, newText: "" })) {
    const depth = indentationBefore(text, start);
    if (depth !== undefined) depths.add(depth);
  }
  return depths;
}

/** The lines above and below have indentation of their own, so neither can be joined to newText. */
function keepingOuterBreaks({ oldText, newText, wholeLines }: Edit): string {
  const isRows = wholeLines && lineEndingOf(oldText) !== "";
  if (isRows && (newText === "" || lineEndingOf(newText) !== "")) return newText;
  const firstBreak = /^[ \t]*(\r\n?|\n)/.exec(oldText)?.[1] ?? "";
  const lastBreak = lineEndingOf(oldText);
  if (newText === "") return lastBreak === "" ? "" : firstBreak;
  const lines = splitLines(newText);
  const lastLine = lines.at(-1) ?? "";
  const head = isBlank(lines[0] ?? "") ? "" : firstBreak;
  return head + newText + (isBlank(lastLine) || lineEndingOf(lastLine) !== "" ? "" : lastBreak);
}

function* shiftedCandidates(text: string, edit: Edit, stricter: Finder): Generator<Candidate> {
  const oldLines = splitLines(edit.oldText);
  const firstLine = oldLines.find((line) => !isBlank(line)) ?? "";
  const from = commonIndentation(oldLines);
  const relative = indentationOf(firstLine).slice(from.length);

  for (const depth of depthsOf(firstLine, text, stricter)) {
    if (!depth.endsWith(relative)) continue;
    const shift: Shift = { from, to: depth.slice(0, depth.length - relative.length) };
    if (shift.to === from) continue;
    const oldText = shiftOldLines(oldLines, shift).join("");
    const shifted = shiftNewText(keepingOuterBreaks(edit), oldLines, shift);
    const newText = typeof shifted === "string" ? shifted : edit.newText;
    for (const candidate of stricter(text, { ...edit, oldText, newText })) {
      if (depthOf(text, candidate) !== depth || isInsideWord(text, candidate.end)) continue;
      if (typeof shifted === "string") yield candidate;
      else yield { ...candidate, replacement: (): Refusal => shifted };
    }
  }
}

/**
 * All lines of oldText stand at another depth, and newText moves by the same amount. Relative
 * indentation must agree, and whitespace-only lines count as blank.
 */
export const indent: Strategy = {
  name: "indent",
  loose: /^[ \t]+/m,
  *find(text: string, edit: Edit, stricter: Finder): Generator<Candidate> {
    if (isBlank(edit.oldText)) return;
    yield* shiftedCandidates(text, edit, stricter);
    yield* emptyBlankLines.find(text, edit, function* (view, editInView) {
      yield* stricter(view, editInView);
      yield* shiftedCandidates(view, editInView, stricter);
    });
  },
};
