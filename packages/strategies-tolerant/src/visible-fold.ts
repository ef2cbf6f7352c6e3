import {
  type Candidate,
  type Edit,
  type Finder,
  type FoldOptions,
  fold,
  type Strategy,
} from "@spanedit/core";

/** A fold that passes over an oldText of only whitespace, which must match exactly. */
export function visibleFold(options: FoldOptions): Strategy {
  const folding = fold(options);
  return {
    ...folding,
    find: (text: string, edit: Edit, stricter: Finder): Iterable<Candidate> =>
      /\S/.test(edit.oldText) ? folding.find(text, edit, stricter) : [],
  };
}
