import { isBlank, splitLines } from "@spanedit/core";
import { visibleLines } from "@spanedit/core/internal";

/** These stand at the margin at any depth. */
export const DIRECTIVE: RegExp =
  /^#(?:if|ifn?def|else|elif|endif|define|undef|include|pragma|region|endregion)\b/;
const LONG_QUOTE = /"""|'''|`/g;
const DOCSTRING_LINE = /^\s*r?(?:"""|''')/;

/**
 * Whether newText has a multi-line string other than a docstring. Reindenting would change that
 * string's value.
 */
export function hasMultilineString(newText: string): boolean {
  return visibleLines(newText).some((line) => {
    const isLeftOpen = (line.match(LONG_QUOTE) ?? []).length % 2 === 1;
    return isLeftOpen && !DOCSTRING_LINE.test(line);
  });
}

/** Reindents `text` so that the lines at the indentation `from` are at `to`. */
export function movedToDepth(text: string, from: string, to: string): string {
  // Only the part in which the two differ is exchanged, so that shallower lines, which lack the
  // common part, move too.
  const isOneInOther = from.endsWith(to) || to.endsWith(from);
  const shared = isOneInOther ? Math.min(from.length, to.length) : 0;
  const removed = from.slice(0, from.length - shared);
  const added = to.slice(0, to.length - shared);
  const move = (line: string): string =>
    isBlank(line) || !line.startsWith(removed) ? line : added + line.slice(removed.length);
  return splitLines(text).map(move).join("");
}
