import type { Edit } from "../contract/edit.js";
import { MAX_MESSAGE_LENGTH, say } from "../contract/message.js";
import type { AmbiguousMatch, Refusal } from "../contract/refusal.js";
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
  const which = count > matches.length ? "the first " : "";
  // Whole lines are what a patch or a block asks for, and neither can say replaceAll.
  let said = say`{oldText} matches ${amount} places, ${which}at ${where}. To change one,
    {makeUnique} until it is unique.${edit.wholeLines ? "" : say`{changeAll}`}`;

  for (const { line, uniqueOldText } of matches) {
    if (uniqueOldText === undefined) continue;
    const offer = say`\n\n{uniqueOldText} for line ${line}:\n${uniqueOldText}`;
    const fits = said.message.length + offer.message.length <= MAX_MESSAGE_LENGTH;
    if (fits && !said.message.endsWith(offer.message)) said = say`${said}${offer}`;
  }
  return { code: "MULTIPLE_MATCHES", ...said, count, matches };
}
