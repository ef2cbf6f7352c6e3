import { type Edit, readGutter, retry, type Strategy, splitLines } from "@spanedit/core";

/** A line that has a gutter, or the bar of one without its number. */
function looksNumbered(line: string): boolean {
  return readGutter(line) !== undefined || /^ *[|│→]/.test(line);
}

function withoutGutter(edit: Edit): Edit | undefined {
  const inOldText = readGutter(edit.oldText);
  if (!inOldText?.consecutive) return undefined;
  const inNewText = readGutter(edit.newText);
  // With a gutter on only some new lines, there is no telling numbers from content.
  if (!inNewText && splitLines(edit.newText).some(looksNumbered)) return undefined;
  // A listing shows whole lines. Without this, "1\tpear" would match in the data row "2\tpear".
  const newText = inNewText?.text ?? edit.newText;
  return { ...edit, oldText: inOldText.text, newText, wholeLines: true };
}

/** oldText was copied from a listing, with consecutive line numbers before its lines. */
export const lineNumbers: Strategy = retry({ name: "line-numbers", rewrite: withoutGutter });
