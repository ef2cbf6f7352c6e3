// Works out the indentation at which a model wrote newText, since an anchor often leaves out its
// first line's.

import { indentationOf } from "@spanedit/core";
import { visibleLines } from "@spanedit/core/internal";
import type { FoundAnchor } from "../anchors/anchors.js";
import { CLOSER } from "../structure/extent.js";

const ENDS_HEADER = /[:{]$/;
const OPENS_BRACKET = /[([]$|\([^()]*,$/;
const LABEL = /^\s*(?:case\b|(?:default|public|private|protected):|- )/;

export function closesBody(line: string): boolean {
  return CLOSER.test(line.trimStart());
}

/**
 * For each line whose indentation the anchor spells out, returns how much deeper that line is in
 * the file.
 */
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

/**
 * Whether newText's body would be too shallow for its header, if the first line were at `depth` and
 * the others stayed as they are.
 */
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
