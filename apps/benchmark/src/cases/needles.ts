import type { Edit } from "spanedit";
import { realCode, seeded } from "../corpus.js";

/** An edit of real lines, which adds a comment to the second of them. */
export interface Needle extends Edit {
  readonly start: number;
}

function squeezed(text: string): string {
  return text.replace(/^[ \t]+/gm, "");
}

/** Seeded runs of 3 to 8 indented lines that stand once in the real code, and do not overlap. */
export function needlesOf(count: number, isSuitable = (_: string): boolean => true): Needle[] {
  const code = realCode();
  const squeezedCode = squeezed(code);
  const random = seeded(7);
  const needles: Needle[] = [];
  while (needles.length < count) {
    const start = code.indexOf("\n", random(code.length - 2_000)) + 1;
    const lines = code
      .slice(start, start + 2_000)
      .split("\n")
      .slice(0, 3 + random(6));
    const oldText = lines.join("\n");
    const isPlain = oldText.length < 1_000 && lines.every((line) => /^ {2,}\S/.test(line));
    if (!isPlain || !isSuitable(oldText)) continue;
    const first = squeezedCode.indexOf(squeezed(oldText));
    const isApart = needles.every((other) => Math.abs(other.start - start) > 1_000);
    if (!isApart || squeezedCode.includes(squeezed(oldText), first + 1)) continue;
    needles.push({ start, oldText, newText: lines.with(1, `${lines[1]} // checked`).join("\n") });
  }
  return needles;
}

export function withNeedleApplied(code: string, { start, oldText, newText }: Needle): string {
  return code.slice(0, start) + newText + code.slice(start + oldText.length);
}

export function withNeedlesApplied(code: string, needles: readonly Needle[]): string {
  return needles.toSorted((one, other) => other.start - one.start).reduce(withNeedleApplied, code);
}

export type Drift = (text: string) => string;

/** How an edit is distorted so that it needs each default strategy. */
export const DRIFTS: Readonly<Record<string, Drift>> = {
  exact: (text) => text,
  eol: (text) => text.replaceAll("\n", "\r\n"),
  trim: (text) => `\n\n\n${text}\n\n\n`,
  indent: (text) => text.replace(/^ {2}/gm, ""),
  "quote-normalize": (text) => text.replace(/"([^"\n]*)"/g, "“$1”"),
};
