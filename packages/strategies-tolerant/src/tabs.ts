import {
  type Candidate,
  type Edit,
  type Finder,
  indentationBefore,
  indentationOf,
  isBlank,
  type Refusal,
  type Strategy,
  say,
  splitLines,
} from "@spanedit/core";

const TAB_WIDTHS = [4, 2, 8, 3];
/** A line that has spaces in its indentation, other than the one before a comment's star. */
const SPACE_INDENTED = /^\t* (?!\*)[ \t]*\S/m;

const UNCLEAR_DEPTH: Refusal = {
  code: "UNSAFE_REPLACEMENT",
  ...say`{oldText} and the file differ in tabs and spaces, and the depth of {newText}'s lines
    does not follow from the match. Send both texts with the file's own indentation.`,
};

/** Rewrites one line's indentation. Undefined if it has no counterpart. */
type Conversion = (indentation: string, content: string) => string | undefined;

function spacesToTabs(width: number): Conversion {
  return (indentation, content) => {
    if (indentation.includes("\t")) return undefined;
    const leftOver = indentation.length % width;
    // The one space that aligns the stars of a block comment stays a space.
    if (leftOver > 1 || (leftOver === 1 && !content.startsWith("*"))) return undefined;
    return "\t".repeat((indentation.length - leftOver) / width) + " ".repeat(leftOver);
  };
}

function tabsToSpaces(width: number): Conversion {
  return (indentation) => indentation.replaceAll("\t", " ".repeat(width));
}

function convert(text: string, conversion: Conversion): string | undefined {
  let converted = "";
  for (const line of splitLines(text)) {
    const indentation = indentationOf(line);
    const content = line.slice(indentation.length);
    const replacement = isBlank(line) ? indentation : conversion(indentation, content);
    if (replacement === undefined) return undefined;
    converted += replacement + content;
  }
  return converted;
}

/**
 * Merges what the fitting tab widths propose for one place. If their replacements differ, the edit
 * is refused.
 */
function agreed(readings: readonly Candidate[], text: string): Candidate[] {
  // A width that also matches the first line's indentation is preferred to one that skips it.
  const complete = readings.filter(({ start }) => !indentationBefore(text, start));
  const [first, ...others] = complete.length > 0 ? complete : readings;
  if (!first) return [];
  const replacement = (): string | Refusal => {
    const written = first.replacement();
    const isSame = (other: Candidate): boolean =>
      other.start === first.start && other.replacement() === written;
    return others.every(isSame) ? written : UNCLEAR_DEPTH;
  };
  return [{ ...first, replacement }];
}

/**
 * oldText is indented with spaces where the file has tabs, or the reverse. The width is whichever
 * makes every line match, and newText is converted by it.
 */
export const tabs: Strategy = {
  name: "tabs",
  loose: /^[ \t]+/m,
  *find(text: string, edit: Edit, stricter: Finder): Generator<Candidate> {
    if (isBlank(edit.oldText)) return;
    const hasTabs = /^ *\t/m.test(edit.oldText);
    if (!hasTabs && !text.includes("\t")) return;

    const isInFileStyle = !hasTabs && !SPACE_INDENTED.test(edit.newText);
    const readingsByEnd = new Map<number, Candidate[]>();
    for (const conversion of TAB_WIDTHS.map(hasTabs ? tabsToSpaces : spacesToTabs)) {
      const oldText = convert(edit.oldText, conversion);
      if (oldText === undefined || oldText === edit.oldText) continue;
      const newText = isInFileStyle ? edit.newText : convert(edit.newText, conversion);
      for (const found of stricter(text, { ...edit, oldText, newText: newText ?? oldText })) {
        // Starting inside the indentation would make a deeper first line pass for a level one.
        if (indentationOf(oldText) !== "" && indentationBefore(text, found.start)) continue;
        const reading =
          newText === undefined ? { ...found, replacement: (): Refusal => UNCLEAR_DEPTH } : found;
        readingsByEnd.set(found.end, [...(readingsByEnd.get(found.end) ?? []), reading]);
      }
    }
    for (const readings of readingsByEnd.values()) yield* agreed(readings, text);
  },
};
