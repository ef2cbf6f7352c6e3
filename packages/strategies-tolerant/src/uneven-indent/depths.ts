import { commonSubsequence, indentationOf, isBlank } from "@spanedit/core";

export function withIndentation(line: string, indentation: string): string {
  return isBlank(line) ? line : indentation + line.slice(indentationOf(line).length);
}

/** For each indentation in oldText, the file's on those lines. Undefined where they disagree. */
function depthsBySent(
  oldLines: readonly string[],
  inFile: readonly string[],
): Map<string, string | undefined> {
  const depths = new Map<string, string | undefined>();
  for (const [index, line] of oldLines.entries()) {
    if (isBlank(line)) continue;
    const sent = indentationOf(line);
    const agrees = !depths.has(sent) || depths.get(sent) === inFile[index];
    depths.set(sent, agrees ? inFile[index] : undefined);
  }
  return depths;
}

/**
 * For each line of newText that is kept, or rewrites one line, the index of that line in oldText.
 */
function counterparts(
  oldLines: readonly string[],
  newLines: readonly string[],
): Map<number, number> | undefined {
  const contentsOf = (lines: readonly string[]): string[] => lines.map((line) => line.trim());
  const pairs = commonSubsequence(contentsOf(oldLines), contentsOf(newLines));
  if (!pairs) return undefined;
  const found = new Map<number, number>();
  let [lastOld, lastNew] = [-1, -1];
  for (const [oldIndex, newIndex] of [...pairs, [oldLines.length, newLines.length] as const]) {
    if (oldIndex - lastOld === 2 && newIndex - lastNew === 2) found.set(newIndex - 1, oldIndex - 1);
    found.set(newIndex, oldIndex);
    [lastOld, lastNew] = [oldIndex, newIndex];
  }
  return found;
}

/**
 * newText at the file's depths, where `inFile` is the file's indentation on each line of oldText.
 * A line is as deep as its counterpart, or else as all the lines that were sent at its depth.
 * Undefined if that leaves any line in doubt.
 */
export function atFileDepths(
  oldLines: readonly string[],
  newLines: readonly string[],
  inFile: readonly string[],
): string | undefined {
  const depths = depthsBySent(oldLines, inFile);
  const oldIndexes = counterparts(oldLines, newLines);
  if (!oldIndexes) return undefined;
  let text = "";
  for (const [index, line] of newLines.entries()) {
    const oldIndex = oldIndexes.get(index) ?? -1;
    const counterpart = oldLines[oldIndex] ?? "";
    const sent = indentationOf(line);
    let depth = isBlank(line) ? sent : depths.get(sent);
    if (!isBlank(line) && !isBlank(counterpart)) {
      // An edit that moves a line sideways relies on depths that its author had wrong.
      depth = indentationOf(counterpart) === sent ? inFile[oldIndex] : undefined;
    }
    if (depth === undefined) return undefined;
    text += withIndentation(line, depth);
  }
  return text;
}
