import type { Refusal } from "@spanedit/core";
import { invalidField } from "@spanedit/core/internal";

/** A shorter name is one letter away from too many other words. */
const MIN_DISTINCTIVE_LENGTH = 5;

/** How unlike two names are: the length of what lies between their common start and end. */
export function differingLength(one: string, other: string): number {
  const shorter = Math.min(one.length, other.length);
  let head = 0;
  while (head < shorter && one[head] === other[head]) head++;
  let tail = 0;
  while (tail < shorter - head && one.at(-1 - tail) === other.at(-1 - tail)) tail++;
  return Math.max(one.length, other.length) - head - tail;
}

function isMeantFor(spelled: string, field: string): boolean {
  const plain = spelled.replace(/[_-]/g, "").toLowerCase();
  const slips = field.length < MIN_DISTINCTIVE_LENGTH ? 0 : 1;
  return differingLength(plain, field.toLowerCase()) <= slips;
}

/**
 * An object may carry its caller's own data. But a field that misspells one of `own`, or is one of
 * `misplaced`, was meant to have an effect, and ignoring it could turn a preview into a write.
 */
export function checkSpelling(
  given: object,
  own: readonly string[],
  misplaced: readonly string[] = [],
): Refusal | undefined {
  for (const [spelled, value] of Object.entries(given)) {
    if (value === undefined || own.includes(spelled)) continue;
    const meant = own.find((field) => isMeantFor(spelled, field));
    if (meant) return invalidField(spelled, `is not known. Did you mean ${meant}?`);
    if (misplaced.some((field) => isMeantFor(spelled, field))) {
      return invalidField(spelled, `has no effect here, where the fields are ${own.join(", ")}.`);
    }
  }
  return undefined;
}
