import { readGutter } from "../text/gutter.js";
import { splitLines } from "../text/lines.js";

/** The lines that the author of oldText probably saw. */
export function intendedLines(oldText: string): string[] {
  const unnumbered = readGutter(oldText)?.text ?? oldText;
  const hasOnlyEscapedBreaks = !/[\r\n]/.test(unnumbered) && /\\n[^"']/.test(unnumbered);
  const isSourceEscape = /["'][^"']*\\n[^"']*["']/.test(unnumbered.slice(0, 500));
  const unescapes = hasOnlyEscapedBreaks && !isSourceEscape;
  return splitLines(unescapes ? unnumbered.replaceAll("\\n", "\n") : unnumbered);
}

/** Whether oldText has line numbers and the similar text in the file, `fileText`, does not. */
export function hasStrayGutter(oldText: string, fileText: string): boolean {
  return readGutter(oldText) !== undefined && readGutter(fileText) === undefined;
}
