// For spanedit's own packages, which are released together. None of this is promised to others.

export type { Accepted } from "./arbiter.js";
export { Arbiter } from "./arbiter.js";
export { Draft } from "./batch/draft.js";
export { checkEdit, checkLineRange } from "./edit.js";
export { checkOptional, invalidField, refuseField, wrongType } from "./invalid-input.js";
export { LineCounter, skipLines } from "./line-counting.js";
export {
  BYTE_ORDER_MARK,
  lineStartAt,
  nextLineStart,
  splitsPair,
  withoutByteOrderMark,
  withoutEnding,
} from "./lines.js";
export { Passage } from "./passage.js";
export type { Range } from "./range.js";
export type { PlainCode } from "./refusal.js";
export { failure, RefusalError, refusal, refuse } from "./refusal.js";
export { applySplices, composeSplices, spansOf } from "./splices.js";
export { stackProblem } from "./stack.js";
export { placeInStream } from "./stream/place-in-stream.js";
export { clip, messageOf } from "./wording.js";
