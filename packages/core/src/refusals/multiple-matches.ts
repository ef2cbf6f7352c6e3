import type { Edit } from "../contract/edit.js";
import { type AmbiguousMatch, MAX_MESSAGE_LENGTH, type Refusal } from "../contract/refusal.js";
import type { Match } from "../search/passage.js";
import { MAX_PLACES } from "../search/search.js";
import { namedLines } from "../text/wording.js";
import { uniqueLinesAround } from "./unique-lines.js";

/** Each listed match, with lines that tell it from the others in its passage. */
export function offersFor(matches: readonly Match[]): AmbiguousMatch[] {
  return matches.map((match) => {
    const { passage } = match;
    const line = passage.lineAt(match.start);
    const unique = uniqueLinesAround(passage, match);
    return unique
      ? { line, uniqueOldText: passage.text.slice(unique.start, unique.end) }
      : { line };
  });
}

export function multipleMatches(edit: Edit, count: number, matches: AmbiguousMatch[]): Refusal {
  const where = namedLines(matches.map((match) => match.line));
  const amount = count < MAX_PLACES ? `${count}` : "a million or more";
  let message =
    `oldText matches ${amount} places, ${count > matches.length ? "the first " : ""}at ${where}. ` +
    "To change one, add neighbouring lines to oldText and newText until it is unique.";
  // Whole lines are what a patch or a block asks for, and neither can say replaceAll.
  if (!edit.wholeLines) message += " To change all, set replaceAll to true.";
  for (const { line, uniqueOldText } of matches) {
    if (uniqueOldText === undefined) continue;
    const offer = `\n\nA unique oldText for line ${line}:\n${uniqueOldText}`;
    const fits = message.length + offer.length <= MAX_MESSAGE_LENGTH;
    if (fits && !message.endsWith(offer)) message += offer;
  }
  return { code: "MULTIPLE_MATCHES", message, count, matches };
}
