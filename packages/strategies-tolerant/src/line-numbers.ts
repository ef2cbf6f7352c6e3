import {
  type Candidate,
  type Edit,
  type Finder,
  type Gutter,
  indentationBefore,
  occurrences,
  readGutter,
  type Strategy,
  splitLines,
} from "@spanedit/core";

/** Marks where one text ends when two are read together. It has a gutter, and no content. */
const SEAM = "\n0\n";

/** Whether a line of the file starts as oldText does, as the key of a table or a map may. */
function isContentIn(text: string, { firstNumber, separator }: Gutter): boolean {
  for (const key of [`${firstNumber}${separator}`, `${firstNumber} ${separator}`]) {
    for (const offset of occurrences(text, key)) {
      if (indentationBefore(text, offset) !== undefined) return true;
    }
  }
  return false;
}

/** Reads both texts as one listing, since either may show that no space follows the numbers. */
function bothWithoutGutter({ oldText, newText }: Edit): Edit {
  const lines = splitLines(readGutter(oldText + SEAM + newText)?.text ?? "");
  const oldLineCount = splitLines(oldText + SEAM).length;
  const seamed = lines.slice(0, oldLineCount).join("");
  return { oldText: seamed.slice(0, -"\n\n".length), newText: lines.slice(oldLineCount).join("") };
}

function withoutGutter(edit: Edit, inOldText: Gutter): Edit | undefined {
  const { separator } = inOldText;
  if (readGutter(edit.newText)?.separator === separator) return bothWithoutGutter(edit);
  // With a gutter on only some new lines, there is no telling numbers from content.
  const looksNumbered = (line: string): boolean =>
    readGutter(line)?.separator === separator || /^ *[|│→]/.test(line);
  if (splitLines(edit.newText).some(looksNumbered)) return undefined;
  return { oldText: inOldText.text, newText: edit.newText };
}

/** oldText was copied from a listing, with consecutive line numbers before its lines. */
export const lineNumbers: Strategy = {
  name: "line-numbers",
  find(text: string, edit: Edit, stricter: Finder): Iterable<Candidate> {
    const gutter = readGutter(edit.oldText);
    if (!gutter?.consecutive) return [];
    // One line such as "404: not found" is more likely content than a listing.
    if (gutter.separator === ":" && splitLines(edit.oldText).length < 2) return [];
    const bare = withoutGutter(edit, gutter);
    if (!bare || isContentIn(text, gutter)) return [];
    // A listing shows whole lines. Without this, "1\tpear" would match in the data row "2\tpear".
    return stricter(text, { ...edit, ...bare, wholeLines: true });
  },
};
