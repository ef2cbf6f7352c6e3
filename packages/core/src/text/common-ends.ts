// What two strings or two lists have in common at their start and at their end.

export function commonPrefixLength<Item>(one: ArrayLike<Item>, other: ArrayLike<Item>): number {
  const shorter = Math.min(one.length, other.length);
  let length = 0;
  while (length < shorter && one[length] === other[length]) length++;
  return length;
}

/** The lengths of the common prefix and of the common suffix, which never overlap. */
export function commonEnds<Item>(
  one: ArrayLike<Item>,
  other: ArrayLike<Item>,
): { head: number; tail: number } {
  const head = commonPrefixLength(one, other);
  const maxTail = Math.min(one.length, other.length) - head;
  let tail = 0;
  while (tail < maxTail && one[one.length - 1 - tail] === other[other.length - 1 - tail]) tail++;
  return { head, tail };
}
