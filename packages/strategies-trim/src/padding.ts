import { countLineBreaks, isBlank, splitLines } from "@spanedit/core";

/** A text cut into its body and the whitespace around it. */
export interface Padded {
  readonly leading: string;
  readonly body: string;
  readonly trailing: string;
}

/** A blank text is all `leading`. String.trim would also take a BOM or a no-break space. */
export function unpad(text: string): Padded {
  let start = 0;
  while (start < text.length && isBlank(text.charAt(start))) start++;
  let end = text.length;
  while (end > start && isBlank(text.charAt(end - 1))) end--;
  return { leading: text.slice(0, start), body: text.slice(start, end), trailing: text.slice(end) };
}

/** The spaces and tabs at the end of leading padding: the indentation of the body's first line. */
export function indentationIn(leading: string): string {
  return leading.slice(Math.max(leading.lastIndexOf("\n"), leading.lastIndexOf("\r")) + 1);
}

export function nonBlankLines({ leading, body }: Padded): string[] {
  const lines = splitLines(indentationIn(leading) + body).filter((line) => !isBlank(line));
  return lines.map((line) => line.replace(/[\r\n]+$/, ""));
}

/**
 * Whether the edit removes blank lines that the file has at `offset`, but with spaces on them.
 * Those are no surplus, and are left to the indent strategy, which reads them as empty.
 */
export function removesSpacedBlankLines(
  text: string,
  offset: number,
  before: Padded,
  after: Padded,
): boolean {
  const count = countLineBreaks(before.trailing);
  const kept =
    after.body === ""
      ? countLineBreaks(after.leading) - countLineBreaks(before.leading)
      : countLineBreaks(after.trailing);
  if (count < 2 || kept >= count) return false;
  const blankLines = new RegExp(`(?:\\r\\n|\\n)(?:[ \\t]*(?:\\r\\n|\\n)){${count - 1}}`, "y");
  blankLines.lastIndex = offset;
  return /[ \t]/.test(blankLines.exec(text)?.[0] ?? "");
}
