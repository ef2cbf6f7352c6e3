import { commonEnds } from "../text/common-ends.js";
import { invalidField } from "./invalid-input.js";
import type { Refusal } from "./refusal.js";

/** A shorter name is one letter away from too many other words. */
const MIN_DISTINCTIVE_LENGTH = 5;

/**
 * Measures how different two names are, as the length of what lies between their common prefix and
 * suffix.
 */
export function differingLength(one: string, other: string): number {
  const { head, tail } = commonEnds(one, other);
  return Math.max(one.length, other.length) - head - tail;
}

function plain(name: string): string {
  return name.replace(/[_-]/g, "").toLowerCase();
}

/** Whether the plain name `given` is `field` but for one letter, or two letters that are swapped. */
function misspells(given: string, field: string): boolean {
  if (Math.abs(given.length - field.length) > 1) return false;
  const proper = field.toLowerCase();
  if (proper.length < MIN_DISTINCTIVE_LENGTH) return given === proper;
  const differing = differingLength(given, proper);
  const lettersOf = (name: string): string => [...name].sort().join("");
  return differing <= 1 || (differing === 2 && lettersOf(given) === lettersOf(proper));
}

/**
 * Objects often hold more than their type shows, so an unknown field is ignored. But one that
 * misspells any of `own`, or is among `misplaced`, was meant to have an effect, and ignoring it
 * could turn a preview into a write.
 */
export function checkSpelling(
  given: object,
  own: readonly string[],
  misplaced: readonly string[] = [],
): Refusal | undefined {
  for (const [spelled, value] of Object.entries(given)) {
    if (value === undefined || value === null || own.includes(spelled)) continue;
    const name = plain(spelled);
    const meant = own.find((field) => misspells(name, field));
    if (meant) return invalidField(spelled, `is not known. Did you mean ${meant}?`);
    if (misplaced.some((field) => name === plain(field))) {
      return invalidField(spelled, `has no effect here, where the fields are ${own.join(", ")}.`);
    }
  }
  return undefined;
}
