import type { Range, Stack } from "@spanedit/core";
import type { Goal, Passage, Text, Verdict } from "@spanedit/core/internal";

/** The text in which a span is sought, as the earlier edits of its batch have left it. */
export interface SpanSource {
  /**
   * The file's extension says what strings and comments look like. It is empty for a text with no
   * name.
   */
  readonly path: string;
  readonly stack: Stack;
  readonly text: Text;
  /** Called with the search that settled each anchor. */
  onAnchor?(field: string, goal: Goal<object>, verdict: Verdict<object>): void;
}

/** Converts a range from the offsets of the whole text to those of a passage that holds it. */
export function inPassage({ offset }: Passage, { start, end }: Range): Range {
  return { start: start - offset, end: end - offset };
}

/** Converts a range from the offsets of a passage to those of the whole text. */
export function inWholeText<Local extends Range>({ offset }: Passage, local: Local): Local {
  return { ...local, start: local.start + offset, end: local.end + offset };
}
