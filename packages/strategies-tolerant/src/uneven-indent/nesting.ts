// In Python, YAML and Markdown, indentation is syntax. Lines that are nested in another way are
// another program, however alike they read.

import { indentationOf, isBlank } from "@spanedit/core";

const OPENS_BY_INDENTATION = /(?::(?: [|>][+-]?)?|=|->|\b(?:do|where|then|else))(?:\s+#.*)?$/;
const LIST_ITEM = /^(?:[-*+]|\d+[.)]) /;
const LEAVES_NESTING_TO_BRACKETS = /[;,{([]$/;
const CLOSING_BRACKET = /^[)\]}]/;
const TAB = "    ";
/** One column is a slip. Two or more are a level. */
const MIN_STEP = 2;

/**
 * The index of the line that a line is nested under. Without one, it says whether the line is still
 * in the first line's block, or is inside brackets.
 */
type Parent = number | "first line's" | "further out" | "brackets decide";

function parentsOf(lines: readonly string[]): Parent[] {
  const depthOf = (line: string): number => indentationOf(line).replaceAll("\t", TAB).length;
  const firstDepth = depthOf(lines[0] ?? "");
  let open: { index: number; childDepth: number }[] = [];
  return lines.map((line, index) => {
    const depth = depthOf(line);
    const content = line.trim();
    const isInBrackets =
      CLOSING_BRACKET.test(content) ||
      LEAVES_NESTING_TO_BRACKETS.test(lines[index - 1]?.trimEnd() ?? "");
    if (!isInBrackets) open = open.filter(({ childDepth }) => childDepth <= depth);
    const outside = depth > firstDepth - MIN_STEP ? "first line's" : "further out";
    const parent = isInBrackets ? "brackets decide" : (open.at(-1)?.index ?? outside);
    if (OPENS_BY_INDENTATION.test(content)) open.push({ index, childDepth: depth + 1 });
    else if (LIST_ITEM.test(content)) open.push({ index, childDepth: depth + MIN_STEP });
    return parent;
  });
}

/** Both lists hold the same lines, but for their indentation. */
export function nestAlike(sent: readonly string[], inFile: readonly string[]): boolean {
  const isVisible = (line: string): boolean => !isBlank(line);
  const parentsInFile = parentsOf(inFile.filter(isVisible));
  return parentsOf(sent.filter(isVisible)).every(
    (parent, index) => parent === parentsInFile[index],
  );
}
