import { isBlank, splitLines } from "./lines.js";

// As cat -n, editors and agents' read tools print them: "  12\t", "12→", "12 | ", "12|", "12: ".
const GUTTER = /^ *(\d+)(\t|→| ?[|│] ?|: ?|(?=[\r\n]|$))/;

export interface Gutter {
  /** The text without its line numbers. */
  readonly text: string;
  /** Whether each number is one more than the last, as in a listing that was copied. */
  readonly consecutive: boolean;
  /** What stands between the first number and its line, without spaces: a tab, "→", "|" or ":". */
  readonly separator: string;
}

/** Reads a line-number gutter, if every non-blank line of `text` carries one. */
export function readGutter(text: string): Gutter | undefined {
  const numbers: number[] = [];
  let stripped = "";
  let separator = "";
  for (const line of splitLines(text)) {
    const gutter = GUTTER.exec(line);
    if (!gutter && !isBlank(line)) return undefined;
    if (gutter) numbers.push(Number(gutter[1]));
    separator ||= gutter?.[2]?.replaceAll(" ", "") ?? "";
    stripped += line.slice(gutter?.[0].length ?? 0);
  }
  const [first] = numbers;
  if (first === undefined || isBlank(stripped)) return undefined;
  const consecutive = numbers.every((number, index) => number === first + index);
  return { text: stripped, consecutive, separator };
}
