import { commonItems, type Splice, splitLines } from "@spanedit/core";

/** Splices of whole lines that turn `before` into `after`, so that no result holds a whole file. */
export function splicesBetween(before: string, after: string): Splice[] {
  const beforeLines = splitLines(before);
  const afterLines = splitLines(after);
  const kept = commonItems(beforeLines, afterLines) ?? [];
  const splices: Splice[] = [];
  let offset = 0;
  let [beforeIndex, afterIndex] = [0, 0];
  for (const [from, to] of [...kept, [beforeLines.length, afterLines.length] as const]) {
    const end = offset + beforeLines.slice(beforeIndex, from).join("").length;
    const text = afterLines.slice(afterIndex, to).join("");
    if (end > offset || text !== "") splices.push({ start: offset, end, text });
    offset = end + (beforeLines[from]?.length ?? 0);
    [beforeIndex, afterIndex] = [from + 1, to + 1];
  }
  return splices;
}
