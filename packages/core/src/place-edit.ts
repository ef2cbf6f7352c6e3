import { type Accepted, Arbiter, type Verdict } from "./arbiter.js";
import { checkEdit, type Edit } from "./edit.js";
import { invalidField } from "./invalid-input.js";
import type { Passage } from "./passage.js";
import type { Refusal } from "./refusal.js";
import { gatherClues } from "./refusals/clues.js";
import { multipleMatches, offersFor } from "./refusals/multiple-matches.js";
import { notFound } from "./refusals/not-found.js";
import { type Stack, stackProblem } from "./stack.js";

export function checkRequest(edit: Edit, stack: Stack): Refusal | undefined {
  const problem = stackProblem(stack);
  return problem ? invalidField("stack", `is not usable: ${problem}.`) : checkEdit(edit);
}

/** Turns a verdict on a whole text into an acceptance, or a refusal that says what to send next. */
export function settle(verdict: Verdict, passage: Passage, edit: Edit): Accepted | Refusal {
  switch (verdict.outcome) {
    case "accepted":
      return verdict;
    case "refused":
      return verdict.refusal;
    case "ambiguous":
      return multipleMatches(verdict, offersFor(verdict));
    case "absent":
      return notFound(edit, gatherClues(passage, edit));
  }
}

/** Finds where a checked edit lands in a whole text, and what it writes there. */
export function placeEdit(passage: Passage, edit: Edit, stack: Stack): Accepted | Refusal {
  const arbiter = new Arbiter(edit, stack.strategies);
  arbiter.consider(passage);
  return settle(arbiter.verdict(), passage, edit);
}
