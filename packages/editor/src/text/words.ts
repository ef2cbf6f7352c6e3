import { Fallback } from "@spanedit/spans/internal";

/** Matches a name where it is no part of a longer one. */
export function wordPattern(name: string, flags = ""): RegExp {
  const escaped = name.replace(/[$?]/g, "\\$&");
  return new RegExp(`(?<![\\p{L}\\p{N}_$])${escaped}(?![\\p{L}\\p{N}_$])`, `u${flags}`);
}

/** Where a name stands in code. Some language servers would guess at a word in a comment or a string. */
export function usesOf(name: string, text: string): number[] {
  const outline = new Fallback(text);
  const offsets = [...text.matchAll(wordPattern(name, "g"))].map(({ index }) => index);
  return offsets.filter((offset) => !outline.literalAt(offset));
}
