import { isBlank, lineEndingOf, splitLines } from "@spanedit/core";

/** A text as its non-blank lines, each with the blank lines above it. */
export interface Outline {
  readonly lines: string[];
  readonly gaps: string[][];
  readonly tail: string;
}

export function outlineOf(text: string): Outline {
  const lines: string[] = [];
  const gaps: string[][] = [];
  let gap: string[] = [];
  for (const line of splitLines(text)) {
    if (isBlank(line)) {
      gap.push(line);
      continue;
    }
    lines.push(line);
    gaps.push(gap);
    gap = [];
  }
  return { lines, gaps, tail: gap.join("") };
}

export function contentsOf({ lines }: Outline): string[] {
  return lines.map((line) => line.trim());
}

/** Gives the gaps in `sizes` that many blank lines. */
export function render({ lines, gaps, tail }: Outline, sizes: ReadonlyMap<number, number>): string {
  const rendered = lines.map((line, index) => {
    const size = sizes.get(index);
    const ending = lineEndingOf(lines[index - 1] ?? "");
    return (size === undefined ? (gaps[index]?.join("") ?? "") : ending.repeat(size)) + line;
  });
  return rendered.join("") + tail;
}
