// At which depth a model wrote newText. An anchor often leaves out its first line's indentation.

import { CLOSER } from "../structure/line-shapes.js";
import { splitLines } from "../text/lines.js";
import type { Range } from "../text/range.js";
import {
  firstVisibleIn,
  indentationBefore,
  indentationOf,
  isBlank,
  visibleLines,
} from "../text/whitespace.js";
import type { FoundAnchor } from "./anchors.js";

const ENDS_HEADER = /[:{]$/;
const OPENS_BRACKET = /[([]$|\([^()]*,$/;
const LABEL = /^\s*(?:case\b|(?:default|public|private|protected):|- )/;
const LONG_QUOTE = /"""|'''|`/g;
const DOCSTRING_LINE = /^\s*r?(?:"""|''')/;

/** The indentation of the first line that is not blank. */
export function depthOf(text: string): string {
  return depthAt(text, { start: 0, end: text.length }) ?? "";
}

/** The same for a range. Undefined if other text stands before it on that line. */
export function depthAt(text: string, range: Range): string | undefined {
  return indentationBefore(text, firstVisibleIn(text, range));
}

export function closesBody(line: string): boolean {
  return CLOSER.test(line.trimStart());
}

/** By how much the file's lines stand deeper, for each line whose indentation the anchor spells. */
export function shiftsShownBy(
  { sent, found }: FoundAnchor,
  foundDepth: string | undefined,
): number[] {
  const foundLines = visibleLines(found);
  return visibleLines(sent).flatMap((line, index) => {
    const sentDepth = indentationOf(line);
    const inFile = index === 0 ? foundDepth : indentationOf(foundLines[index] ?? "");
    const isLeftOut = index === 0 && sentDepth === "";
    return inFile === undefined || isLeftOut ? [] : inFile.length - sentDepth.length;
  });
}

/** Whether newText could not stand with its first line at `depth`, and the others as they are. */
export function isTooShallow(newText: string, depth: string): boolean {
  const lines = visibleLines(newText).map((line) => line.trimEnd());
  const [first = ""] = lines;
  if (!ENDS_HEADER.test(first) && !OPENS_BRACKET.test(first)) return false;
  const headerEnd = lines.findIndex((line) => ENDS_HEADER.test(line));
  const firstOfBody = lines[Math.max(headerEnd, 0) + 1];
  if (firstOfBody === undefined || firstOfBody.startsWith("#")) return false;
  const mayStandLevel = closesBody(firstOfBody) || LABEL.test(firstOfBody);
  const bodyDepth = indentationOf(firstOfBody).length;
  return mayStandLevel ? bodyDepth < depth.length : bodyDepth <= depth.length;
}

/** Whether the second line stands further out than `depth`. */
export function hasShallowSecondLine(newText: string, depth: string): boolean {
  const [, second] = visibleLines(newText);
  return (
    second !== undefined && !second.startsWith("#") && indentationOf(second).length < depth.length
  );
}

/** Whether a string that is no docstring goes on below its line. Moving its lines would change it. */
export function hasMultilineString(newText: string): boolean {
  return visibleLines(newText).some((line) => {
    const isLeftOpen = (line.match(LONG_QUOTE) ?? []).length % 2 === 1;
    return isLeftOpen && !DOCSTRING_LINE.test(line);
  });
}

/** `text` as it would be if what stands at the depth `from` stood at `to`. */
export function movedToDepth(text: string, from: string, to: string): string {
  // What the two have in common does not matter, and lines that stand further out lack it.
  const shared = from.endsWith(to) ? to.length : to.endsWith(from) ? from.length : 0;
  const removed = from.slice(0, from.length - shared);
  const added = to.slice(0, to.length - shared);
  const move = (line: string): string =>
    isBlank(line) || !line.startsWith(removed) ? line : added + line.slice(removed.length);
  return splitLines(text).map(move).join("");
}
