import { splitLines } from "./lines.js";
import { isBlank } from "./whitespace.js";

// As cat -n, grep -n, editors and agents' read tools print them: "  12\t", "12→", "12 | ", "12|",
// "12:".
const GUTTER = /^ *(\d+)(\t|→| [|│] ?|[|│:]|(?=[\r\n]|$))/;
/** Some tools put a space after these, and some do not. */
const MAY_BE_SPACED = /^[|│:]$/;

export interface Gutter {
  /** The text without its line numbers. */
  readonly text: string;
  readonly firstNumber: number;
  /** Whether each number is one more than the last, as in a listing that was copied. */
  readonly consecutive: boolean;
  /** What stands between the first number and its line, without spaces: a tab, "→", "|" or ":". */
  readonly separator: string;
}

/** A space belongs to the gutter only if every line has it. Otherwise it is indentation. */
function withoutSpacing(lines: readonly string[]): readonly string[] {
  const isSpaced = lines.every((line) => line.startsWith(" ") || isBlank(line));
  return isSpaced ? lines.map((line) => line.replace(/^ /, "")) : lines;
}

/** Reads a line-number gutter, if every non-blank line of `text` carries one. */
export function readGutter(text: string): Gutter | undefined {
  const numbers: number[] = [];
  const lines: string[] = [];
  let separator = "";
  for (const line of splitLines(text)) {
    const gutter = GUTTER.exec(line);
    if (!gutter && !isBlank(line)) return undefined;
    if (gutter) numbers.push(Number(gutter[1]));
    separator ||= gutter?.[2] ?? "";
    lines.push(line.slice(gutter?.[0].length ?? 0));
  }
  const [firstNumber] = numbers;
  if (firstNumber === undefined || lines.every(isBlank)) return undefined;
  return {
    text: (MAY_BE_SPACED.test(separator) ? withoutSpacing(lines) : lines).join(""),
    firstNumber,
    consecutive: numbers.every((number, index) => number === firstNumber + index),
    separator: separator.replaceAll(" ", ""),
  };
}
