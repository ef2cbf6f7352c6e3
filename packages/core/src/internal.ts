// For spanedit's own packages, which are released together. None of this is promised to others.

export type { Accepted, Verdict } from "./arbiter.js";
export { Arbiter } from "./arbiter.js";
export { Draft } from "./draft.js";
export { checkEdit, checkLineRange, invalidField, wrongType } from "./edit.js";
export { countLineBreaks, LineCounter, skipLines } from "./line-numbers.js";
export {
  BYTE_ORDER_MARK,
  lineEndAt,
  lineStartAt,
  nextLineStart,
  previousLineStart,
  splitsPair,
  withoutByteOrderMark,
  withoutEnding,
} from "./lines.js";
export { Passage } from "./passage.js";
export { clip, failure, messageOf, RefusalError, refusal, refuse } from "./refusal.js";
export { applySplices, composeSplices, spansOf } from "./splices.js";
export { stackProblem } from "./stack.js";
export type { TextStream } from "./stream.js";
export { placeInStream } from "./stream.js";
