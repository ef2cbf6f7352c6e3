import { commonSubsequence, type Refusal, say } from "@spanedit/core";
import { contentsOf, type Outline, render } from "./outline.js";

const UNCLEAR_SIDE: Refusal = {
  code: "UNSAFE_REPLACEMENT",
  ...say`The file's blank lines differ from {oldText}'s just where {newText} adds or moves
    lines, so their place is in doubt. Send both texts with the file's blank lines.`,
};

/** Where each line of `before` stands in `after`. Lines replaced one for one count as the same. */
function counterparts(before: Outline, after: Outline): Map<number, number> | undefined {
  const kept = commonSubsequence(contentsOf(before), contentsOf(after));
  if (!kept) return undefined;
  const positions = new Map<number, number>();
  let [nextBefore, nextAfter] = [0, 0];
  for (const [from, to] of [...kept, [before.lines.length, after.lines.length] as const]) {
    if (from - nextBefore === to - nextAfter) {
      while (nextBefore < from) positions.set(nextBefore++, nextAfter++);
    }
    positions.set(from, to);
    [nextBefore, nextAfter] = [from + 1, to + 1];
  }
  return positions;
}

/**
 * The lines of `before` that the edit has moved: they have no counterpart in `after`, but appear
 * among its added lines.
 */
function movedLines(before: Outline, after: Outline, positions: Map<number, number>): Set<number> {
  const taken = new Set(positions.values());
  const added = new Set(contentsOf(after).filter((_, index) => !taken.has(index)));
  const isMoved = (line: string, index: number): boolean =>
    !positions.has(index) && added.has(line);
  return new Set(contentsOf(before).flatMap((line, index) => (isMoved(line, index) ? index : [])));
}

/** Carries the file's gap sizes over to the gaps of newText that the edit leaves as they were. */
export function newTextWith(
  sizes: Map<number, number>,
  before: Outline,
  after: Outline,
): string | Refusal {
  const positions = counterparts(before, after);
  if (!positions) return UNCLEAR_SIDE;
  const moved = movedLines(before, after, positions);
  const newSizes = new Map<number, number>();
  for (const [index, size] of sizes) {
    const sentSize = before.gaps[index]?.length;
    const [above, below] = [positions.get(index - 1), positions.get(index)];
    const beside = [above === undefined ? undefined : above + 1, below];
    const unchanged = new Set(beside.filter((gap) => gap && after.gaps[gap]?.length === sentSize));
    // Added lines part the gap in two, and only one of those can be the file's.
    if (unchanged.size > 1 && (sentSize === 0 || size === 0)) return UNCLEAR_SIDE;
    const losesGap = unchanged.size === 0 && size > 0;
    if (losesGap && (moved.has(index - 1) || moved.has(index))) return UNCLEAR_SIDE;
    for (const gap of unchanged) newSizes.set(gap ?? 0, size);
  }
  return render(after, newSizes);
}
