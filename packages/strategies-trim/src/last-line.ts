import { commonSubsequence, indentationOf, lineEndingOf, splitLines } from "@spanedit/core";
import type { Trimming } from "./trimming.js";

function contentsOf(text: string): string[] {
  return splitLines(text).map((line) => line.trim());
}

/** How far above newText's last line oldText's last line ends up. Undefined if it is deleted. */
function riseOfLastLine({ before, after }: Trimming): number | undefined {
  const [oldLines, newLines] = [contentsOf(before.body), contentsOf(after.body)];
  const lastLine = newLines.length - 1;
  const [from, to] = commonSubsequence(oldLines, newLines)?.at(-1) ?? [];
  if (from === oldLines.length - 1 && to !== undefined) return lastLine - to;
  if (to !== lastLine) return 0;
  const movedTo = newLines.indexOf(oldLines.at(-1) ?? "");
  const wasThere = oldLines.indexOf(oldLines.at(-1) ?? "") < oldLines.length - 1;
  return movedTo === -1 || wasThere ? undefined : lastLine - movedTo;
}

function appendTo(line: string, spaces: string): string {
  const ending = lineEndingOf(line);
  return line.slice(0, line.length - ending.length) + spaces + ending;
}

/**
 * Ends the written `body` with the trailing spaces that newText asks for. `inFile` are the spaces
 * at the end of the matched line. If oldText does not show them, they stay with that line.
 */
export function withTrailingSpace(body: string, inFile: string, trimming: Trimming): string {
  const { before, after } = trimming;
  const [inOldText, inNewText] = [indentationOf(before.trailing), indentationOf(after.trailing)];
  if (inOldText === inFile) return body + inNewText;
  const added = inNewText.startsWith(inOldText) ? inNewText.slice(inOldText.length) : "";
  if (inFile === "") return body + added;
  const rise = riseOfLastLine(trimming);
  // A space after a new backslash would undo the continuation that it is written for.
  const gainsBackslash = rise === 0 && after.body.endsWith("\\") && !before.body.endsWith("\\");
  if (rise === undefined || gainsBackslash) return body + added;
  const lines = splitLines(body);
  const keptLine = lines.length - 1 - rise;
  return (
    lines.map((line, index) => (index === keptLine ? appendTo(line, inFile) : line)).join("") +
    added
  );
}
