import {
  type Candidate,
  commonSubsequence,
  type Edit,
  type Finder,
  fold,
  isBlank,
  lineEndingOf,
  type Refusal,
  type Strategy,
  splitLines,
} from "@spanedit/core";

const UNCLEAR_SIDE: Refusal = {
  code: "UNSAFE_REPLACEMENT",
  message:
    "The file has blank lines that oldText lacks, just where newText adds lines, so their order " +
    "is in doubt. Send both texts with the file's blank lines.",
};

const TOO_REPETITIVE: Refusal = {
  code: "LIMIT_EXCEEDED",
  message: "oldText matches too many overlapping places. Send it with the file's blank lines.",
};
const OVERLAP_ALLOWANCE = 8;

const withoutBlankLines: Strategy = fold({
  name: "blank-lines",
  pattern: /(?<=\n|\r(?!\n))(?:[ \t]*(?:\r\n?|\n))+/,
  to: (): string => "",
});

/** A text as its non-blank lines, each with the blank lines above it. */
interface Outline {
  readonly lines: string[];
  readonly gaps: string[][];
  readonly tail: string;
}

function outlineOf(text: string): Outline {
  const lines: string[] = [];
  const gaps: string[][] = [];
  let gap: string[] = [];
  for (const line of splitLines(text)) {
    if (isBlank(line)) {
      gap.push(line);
      continue;
    }
    lines.push(line);
    gaps.push(gap);
    gap = [];
  }
  return { lines, gaps, tail: gap.join("") };
}

/** Gives the gaps in `sizes` that many blank lines. */
function render({ lines, gaps, tail }: Outline, sizes: ReadonlyMap<number, number>): string {
  const rendered = lines.map((line, index) => {
    const size = sizes.get(index);
    const ending = lineEndingOf(lines[index - 1] ?? "");
    return (size === undefined ? (gaps[index]?.join("") ?? "") : ending.repeat(size)) + line;
  });
  return rendered.join("") + tail;
}

/** Where each line of `before` stands in `after`. Lines replaced one for one count as the same. */
function counterparts(before: Outline, after: Outline): Map<number, number> | undefined {
  const contents = ({ lines }: Outline): string[] => lines.map((line) => line.trim());
  const kept = commonSubsequence(contents(before), contents(after));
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

/** Carries the file's gap sizes over to the gaps of newText that the edit leaves as they were. */
function newTextWith(
  sizes: Map<number, number>,
  before: Outline,
  after: Outline,
): string | Refusal {
  const positions = counterparts(before, after);
  if (!positions) return UNCLEAR_SIDE;
  const newSizes = new Map<number, number>();
  for (const [index, size] of sizes) {
    const sentSize = before.gaps[index]?.length;
    const [above, below] = [positions.get(index - 1), positions.get(index)];
    const beside = [above === undefined ? undefined : above + 1, below];
    const unchanged = new Set(beside.filter((gap) => gap && after.gaps[gap]?.length === sentSize));
    if (unchanged.size > 1 && sentSize === 0) return UNCLEAR_SIDE;
    for (const gap of unchanged) newSizes.set(gap ?? 0, size);
  }
  return render(after, newSizes);
}

/** The places where oldText's lines stand in order, whatever blank lines lie between them. */
function* placesOf({ lines }: Outline, text: string, stricter: Finder): Generator<Candidate> {
  const oldText = lines.join("").replace(/(?:\r\n?|\n)$/, "");
  const probe = { oldText, newText: oldText };
  yield* stricter(text, probe);
  yield* withoutBlankLines.find(text, probe, stricter);
}

/** The gaps between the lines of `matched` whose size is not oldText's, with their sizes. */
function driftIn(matched: string, before: Outline): [number, number][] {
  const sizes = outlineOf(matched).gaps.map((gap, index): [number, number] => [index, gap.length]);
  return sizes.filter(([index, size]) => index > 0 && size !== before.gaps[index]?.length);
}

/** oldText has more or fewer blank lines between its lines than the file. The file's stay. */
export const blankLines: Strategy = {
  name: "blank-lines",
  loose: /(?<![ \t])[ \t]*[\r\n]/,
  *find(text: string, edit: Edit, stricter: Finder): Generator<Candidate> {
    const before = outlineOf(edit.oldText);
    if (before.lines.length < 2) return;
    const drifts = new Map<string, Map<number, number>>();
    let allowance = OVERLAP_ALLOWANCE * text.length;
    for (const place of placesOf(before, text, stricter)) {
      allowance -= place.end - place.start;
      if (allowance < 0) {
        // So many overlapping places are ambiguous in any case, and need only be counted.
        yield { ...place, replacement: (): Refusal => TOO_REPETITIVE };
        continue;
      }
      const drift = driftIn(text.slice(place.start, place.end), before);
      if (drift.length > 0) drifts.set(drift.join(), new Map(drift));
    }
    for (const sizes of drifts.values()) {
      const oldText = render(before, sizes);
      const carried = newTextWith(sizes, before, outlineOf(edit.newText));
      const newText = typeof carried === "string" ? carried : oldText;
      for (const found of stricter(text, { ...edit, oldText, newText })) {
        yield typeof carried === "string"
          ? found
          : { ...found, replacement: (): Refusal => carried };
      }
    }
  },
};
