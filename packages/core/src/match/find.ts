import type { Edit } from "../contract/edit.js";
import type { Refusal } from "../contract/refusal.js";
import type { Stack } from "../contract/stack.js";
import { gatherClues } from "../refusals/clues.js";
import { multipleMatches, offersFor } from "../refusals/multiple-matches.js";
import { notFound } from "../refusals/not-found.js";
import type { Passage } from "../search/passage.js";
import type { Work } from "../text/work.js";
import { type Accepted, Arbiter, type Verdict } from "./arbiter.js";
import type { Goal } from "./goals.js";

/** Turns a verdict on a whole text into an acceptance, or a refusal that says what to send next. */
export function acceptOrExplain<Found>(
  verdict: Verdict<Found>,
  passage: Passage,
  edit: Edit,
): Accepted<Found> | Refusal {
  switch (verdict.outcome) {
    case "accepted":
      return verdict;
    case "refused":
      return verdict.refusal;
    case "ambiguous":
      return multipleMatches(edit, verdict.count, offersFor(verdict.matches));
    case "absent":
      return notFound(edit, gatherClues(passage, edit));
  }
}

/** Searches a whole text for a goal whose edit has been checked. */
export function* findInText<Found extends object>(
  passage: Passage,
  goal: Goal<Found>,
  stack: Stack,
): Work<Accepted<Found> | Refusal> {
  const arbiter = new Arbiter(goal, stack.strategies);
  yield* arbiter.workOn(passage);
  return acceptOrExplain(arbiter.verdict(), passage, goal.edit);
}
