import type { Range, Refusal, Splice, Stack } from "@spanedit/core";
import {
  type Accepted,
  type Draft,
  type Goal,
  nextLineStart,
  type Passage,
  runToEnd,
  skipLines,
  type Verdict,
} from "@spanedit/core/internal";

type Answer<Value> = Value | Promise<Value>;

/** Whole lines around a range: the whole text, unless that is too large to hold. */
export interface Vicinity {
  readonly passage: Passage;
  /** Whether the text goes on below it. */
  readonly isCut: boolean;
}

/** The text in which a span is sought, as the earlier edits of its batch have left it. */
export interface SpanSource {
  /**
   * The file's extension says what strings and comments look like. It is empty for a text with no
   * name.
   */
  readonly path: string;
  readonly stack: Stack;
  /** The splices that the earlier edits have made to the original. */
  splices(): readonly Splice[];
  /** Where a line stood in the original. */
  originalLine(line: number): Answer<Range>;
  judge<Found extends object>(goal: Goal<Found>): Answer<Verdict<Found>>;
  find<Found extends object>(goal: Goal<Found>): Answer<Accepted<Found> | Refusal>;
  around(range: Range): Answer<Vicinity>;
  /** Called with the search that settled each anchor. */
  onAnchor?(field: string, goal: Goal<object>, verdict: Verdict<object>): void;
}

export function spanSourceOfDraft(draft: Draft, stack: Stack, path = ""): SpanSource {
  return {
    path,
    stack,
    splices: () => draft.splices,
    originalLine(line) {
      const start = skipLines(draft.original.text, line - 1);
      return { start, end: nextLineStart(draft.original.text, start) };
    },
    judge: (goal) => runToEnd(draft.judge(goal, stack)),
    find: (goal) => runToEnd(draft.find(goal, stack)),
    around: () => ({ passage: draft.passage, isCut: false }),
  };
}

/** Converts a range from the offsets of the whole text to those of a passage that holds it. */
export function inPassage({ offset }: Passage, { start, end }: Range): Range {
  return { start: start - offset, end: end - offset };
}

/** Converts a range from the offsets of a passage to those of the whole text. */
export function inWholeText<Local extends Range>({ offset }: Passage, local: Local): Local {
  return { ...local, start: local.start + offset, end: local.end + offset };
}
