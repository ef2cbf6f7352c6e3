// A model is shown neither a file's line endings nor its byte order mark, so a text that replaces
// the whole file is given them back.

import { lineEndingOf, splitLines, withLineEnding } from "@spanedit/core";
import {
  BYTE_ORDER_MARK,
  type Work,
  withoutByteOrderMark,
  withoutEnding,
} from "@spanedit/core/internal";
import { stretchesBetween } from "./line-diff.js";

const ENDINGS = [/\r\n/, /(?<!\r)\n/, /\r(?!\n)/];

/**
 * A line that stays or is rewritten keeps its ending. An added one takes that of the line above.
 */
function* withEndingsLineByLine(oldText: string, newText: string): Work<string> {
  const [oldLines, newLines] = [splitLines(oldText), splitLines(newText)];
  const stretches = yield* stretchesBetween(
    oldLines.map(withoutEnding),
    newLines.map(withoutEnding),
  );
  const styled: string[] = [];
  let ending = lineEndingOf(oldLines[0] ?? "");
  const addLine = (counterpart: string | undefined): void => {
    ending = lineEndingOf(counterpart ?? "") || ending;
    const line = newLines[styled.length] ?? "";
    // An empty line's LF would join a CR above it, and the two lines would read as one.
    const wouldJoin = line === "\n" && ending === "\n" && styled.at(-1)?.endsWith("\r");
    styled.push(withLineEnding(line, wouldJoin ? "\r" : ending));
  };
  let oldIndex = 0;
  for (const { removed, added, kept } of stretches) {
    for (const index of added.keys()) {
      addLine(index < removed.length ? oldLines[oldIndex + index] : undefined);
    }
    oldIndex += removed.length;
    if (kept.length > 0) addLine(oldLines[oldIndex++]);
  }
  return styled.join("");
}

function* withEndingsOf(oldText: string, newText: string): Work<string> {
  const [ending, otherEnding] = ENDINGS.flatMap((pattern) => pattern.exec(oldText) ?? []);
  if (ending === undefined) return newText;
  // A text that brings its own CRs, and changes nothing else, is meant to convert the file.
  const isConversion =
    newText.includes("\r") && withLineEnding(newText, "\n") === withLineEnding(oldText, "\n");
  if (isConversion) return newText;
  if (otherEnding === undefined) return withLineEnding(newText, ending);
  return yield* withEndingsLineByLine(oldText, newText);
}

/** `newText` with the line endings and the byte order mark of `oldText`. */
export function* inStyleOf(oldText: string, newText: string): Work<string> {
  if (!oldText.startsWith(BYTE_ORDER_MARK)) return yield* withEndingsOf(oldText, newText);
  const body = yield* withEndingsOf(oldText.slice(1), withoutByteOrderMark(newText));
  return BYTE_ORDER_MARK + body;
}
