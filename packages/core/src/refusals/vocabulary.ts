// Messages name the fields of an Edit. A caller that has other fields gets them in its own words.

import type { Refusal } from "../contract/refusal.js";

/** Phrases of ours, each with what a caller says instead. They are replaced in this order. */
export type Vocabulary = readonly (readonly [ours: string | RegExp, theirs: string])[];

/** How a message quotes one line of a file or of an edit. */
const QUOTATION = /(«[^\n]*»|"(?:[^"\\\n]|\\.)*")/;

/** Rewords a message, but none of the text that it quotes. */
export function reword(message: string, vocabulary: Vocabulary): string {
  const translate = (words: string): string =>
    vocabulary.reduce((text, [ours, theirs]) => text.replaceAll(ours, theirs), words);
  return message
    .split(QUOTATION)
    .map((part, index) => (index % 2 === 0 ? translate(part) : part))
    .join("");
}

/** Rewords a refusal, but not the lines of the file that it suggests. */
export function rewordRefusal(refusal: Refusal, vocabulary: Vocabulary): Refusal {
  const offers = [
    refusal.nearest?.text,
    ...(refusal.matches ?? []).map((match) => match.uniqueOldText),
  ];
  let done = "";
  let rest = refusal.message;
  for (const offer of offers) {
    const start = offer === undefined ? -1 : rest.indexOf(`:\n${offer}`);
    if (start === -1) continue;
    done += `${reword(rest.slice(0, start), vocabulary)}:\n${offer}`;
    rest = rest.slice(start + `:\n${offer}`.length);
  }
  const others = refusal.others?.map((other) => rewordRefusal(other, vocabulary));
  return { ...refusal, message: done + reword(rest, vocabulary), ...(others && { others }) };
}

/** For SEARCH/REPLACE blocks and both kinds of patch. */
export const PATCH_VOCABULARY: Vocabulary = [
  ["neighbouring lines to oldText and newText", "lines of context"],
  ["send this as oldText, and base newText on it", "base the change on these lines"],
  ["A unique oldText for", "Unique context for"],
  ["  oldText: ", "  sent:    "],
  [/(?<=^|\. |\n)(old|new)Text/g, "The $1 text"],
  [/(?:\b[Aa]n? )?\b(old|new)Text/g, "the $1 text"],
];
