import type { Edit } from "../contract/edit.js";
import type { Candidate, Strategy } from "../contract/strategy.js";
import {
  lineEndingFinder,
  lineEndingOf,
  withLineEnding,
  withoutEnding,
} from "../text/line-endings.js";
import { isBlank } from "../text/whitespace.js";
import { Haystack } from "./haystack.js";
import { reachBack, reachOf } from "./reach.js";
import { Search } from "./search.js";

/**
 * A patch ends each of its lines with a line break, even if the file's last line has none. So when
 * whole lines are sought, that last line matches as well as an equal line further up does. Returns
 * such matches.
 */
export function rivalsAtOpenEnd(
  text: string,
  edit: Edit,
  strategies: readonly Strategy[],
): Candidate[] {
  if (!edit.wholeLines || lineEndingOf(edit.oldText) === "" || lineEndingOf(text) !== "") return [];
  const oldText = withoutEnding(edit.oldText);
  if (isBlank(oldText) || lineEndingOf(oldText) !== "") return [];

  const offset = reachBack(text, text.length, reachOf(oldText));
  const tail = text.slice(offset);
  const ending = /[\r\n]/.test(oldText) ? undefined : lineEndingFinder(tail)(tail.length);
  const newText = withoutEnding(ending ? withLineEnding(edit.newText, ending) : edit.newText);
  const search = new Search(new Haystack(tail), { ...edit, oldText, newText }, strategies);
  return strategies
    .flatMap((_, tier) => [...search.candidatesAt(tier)])
    .filter(({ end }) => end === tail.length)
    .map((candidate) => ({ ...candidate, start: offset + candidate.start, end: text.length }));
}
