import {
  type Candidate,
  type Edit,
  lineEndingFinder,
  occurrences,
  type Strategy,
  withLineEnding,
} from "@spanedit/core";

/** Matches oldText character for character. Every stack starts with it. */
export const exact: Strategy = {
  name: "exact",
  loose: /(?!)/,
  *find(text: string, { oldText, newText }: Edit): Generator<Candidate> {
    // An oldText with a line break has shown that its author knows the file's endings.
    const takesLocalEnding = newText.includes("\n") && !/[\r\n]/.test(oldText);
    const endingAt = lineEndingFinder(text);
    const asSent = (): string => newText;
    const fittedAt = (start: number): string => {
      const ending = endingAt(start);
      return ending ? withLineEnding(newText, ending) : newText;
    };
    for (const start of occurrences(text, oldText)) {
      const replacement = takesLocalEnding ? fittedAt.bind(undefined, start) : asSent;
      yield { start, end: start + oldText.length, replacement };
    }
  },
};
