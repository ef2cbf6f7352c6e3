import {
  type Candidate,
  type Edit,
  type Finder,
  fold,
  type Refusal,
  type Strategy,
  say,
} from "@spanedit/core";
import { newTextWith } from "./carry-gaps.js";
import { type Outline, outlineOf, render } from "./outline.js";

const TOO_REPETITIVE: Refusal = {
  code: "LIMIT_EXCEEDED",
  ...say`{oldText} matches too many overlapping places. Send it with the file's blank lines.`,
};
const OVERLAP_ALLOWANCE = 8;

const withoutBlankLines: Strategy = fold({
  name: "blank-lines",
  pattern: /(?<=\n|\r(?!\n))(?:[ \t]*(?:\r\n?|\n))+/,
  to: (): string => "",
});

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
