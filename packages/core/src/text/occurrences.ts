// V8's indexOf shifts by the needle's last 250 characters only, and is quadratic for longer
// needles on repetitive text. So it is only ever given a short piece.
const MAX_NATIVE_NEEDLE = 200;

/** For each prefix of `needle`, the length of its longest proper prefix that is also a suffix. */
function borders(needle: string): Int32Array {
  const table = new Int32Array(needle.length);
  let length = 0;
  for (let index = 1; index < needle.length; index++) {
    const code = needle.charCodeAt(index);
    while (length > 0 && code !== needle.charCodeAt(length)) length = table[length - 1] ?? 0;
    if (code === needle.charCodeAt(length)) length++;
    table[index] = length;
  }
  return table;
}

/** Knuth-Morris-Pratt: slower than indexOf on ordinary text, and linear on any. */
function* linearOccurrences(text: string, needle: string, from: number): Generator<number> {
  const table = borders(needle);
  let length = 0;
  for (let index = from; index < text.length; index++) {
    const code = text.charCodeAt(index);
    while (length > 0 && code !== needle.charCodeAt(length)) length = table[length - 1] ?? 0;
    if (code === needle.charCodeAt(length)) length++;
    if (length === needle.length) {
      yield index + 1 - length;
      length = table[length - 1] ?? 0;
    }
  }
}

/** Every offset at which `needle` stands, overlapping ones included, in linear time. */
export function* occurrences(text: string, needle: string): Iterable<number> {
  if (needle === "") return;
  const head = needle.slice(0, MAX_NATIVE_NEEDLE);
  let allowance = 2 * text.length;
  for (let at = text.indexOf(head); at !== -1; at = text.indexOf(head, at + 1)) {
    allowance -= needle.length;
    if (allowance < 0) {
      yield* linearOccurrences(text, needle, at);
      return;
    }
    if (text.startsWith(needle, at)) yield at;
  }
}

/** How often `needle` stands in `text`, counting no further than two. */
export function countUpToTwo(text: string, needle: string): number {
  const [first, second] = occurrences(text, needle);
  if (first === undefined) return 0;
  return second === undefined ? 1 : 2;
}
