import { type Edit, readGutter, retry, type Strategy, splitLines } from "@spanedit/core";

function withoutGutter(edit: Edit): Edit | undefined {
  const inOldText = readGutter(edit.oldText);
  if (!inOldText?.consecutive) return undefined;
  const { separator } = inOldText;
  // One line such as "404: not found" is more likely content than a listing.
  if (separator === ":" && splitLines(edit.oldText).length < 2) return undefined;

  const numbered = readGutter(edit.newText);
  const inNewText = numbered?.separator === separator ? numbered : undefined;
  // With a gutter on only some new lines, there is no telling numbers from content.
  const looksNumbered = (line: string): boolean =>
    readGutter(line)?.separator === separator || /^ *[|│→]/.test(line);
  if (!inNewText && splitLines(edit.newText).some(looksNumbered)) return undefined;
  // A listing shows whole lines. Without this, "1\tpear" would match in the data row "2\tpear".
  const newText = inNewText?.text ?? edit.newText;
  return { ...edit, oldText: inOldText.text, newText, wholeLines: true };
}

/** oldText was copied from a listing, with consecutive line numbers before its lines. */
export const lineNumbers: Strategy = retry({ name: "line-numbers", rewrite: withoutGutter });
