// For spanedit's own packages, which are released together. None of this is promised to others.

export { checkEdit, checkLineRange } from "./contract/edit.js";
export {
  checkOptional,
  describeType,
  invalidField,
  refuseField,
  wrongType,
} from "./contract/invalid-input.js";
export type { Terms } from "./contract/message.js";
export {
  inTerms,
  joinMessages,
  MAX_MESSAGE_LENGTH,
  termFor,
  withMessage,
  withTerms,
} from "./contract/message.js";
export { checkSpelling, differingLength } from "./contract/misspellings.js";
export type { PlainCode } from "./contract/refusal.js";
export {
  DOUBT_CODES,
  failure,
  isRefusal,
  makeRefusal,
  orRefusal,
  RefusalError,
  throwRefusal,
} from "./contract/refusal.js";
export { checkStack, stackProblem } from "./contract/stack.js";
export { strategyReports } from "./explain.js";
export type { Accepted, Verdict } from "./match/arbiter.js";
export { Arbiter, MAX_LISTED_MATCHES } from "./match/arbiter.js";
export { Draft } from "./match/draft.js";
export { findInStream, judgeStream } from "./match/find-in-stream.js";
export type { Collector, Goal, Place, Spliced } from "./match/goals.js";
export { placeOf, toLocate, toReplace, toSurvey } from "./match/goals.js";
export type { Segment, Segmenter, Segments } from "./match/segments.js";
export type { Text, Vicinity } from "./match/text.js";
export { declareLocal } from "./search/long-lines.js";
export type { Match } from "./search/passage.js";
export { Passage } from "./search/passage.js";
export { reachBack, reachForward } from "./search/reach.js";
export { BYTE_ORDER_MARK, splitsPair, withoutByteOrderMark } from "./text/characters.js";
export { commonEnds, commonPrefixLength } from "./text/common-ends.js";
export { findCommonSubsequence } from "./text/common-subsequence.js";
export { LineCounter, skipLines } from "./text/line-counting.js";
export { asWholeLines, withoutEnding } from "./text/line-endings.js";
export {
  hasLineBreak,
  isLineEnd,
  isLineStart,
  lineEndAt,
  lineStartAt,
  nextLineStart,
  previousLineStart,
  restOfLine,
} from "./text/lines.js";
export { countUpToTwo } from "./text/occurrences.js";
export { countWhile } from "./text/sorted.js";
export { groupedSplices } from "./text/splice-groups.js";
export { SpliceLog } from "./text/splice-log.js";
export { applySplices, spansOf } from "./text/splices.js";
export {
  firstVisibleFrom,
  firstVisibleIn,
  lastVisibleIn,
  visibleLines,
} from "./text/whitespace.js";
export { clip, codePointOf, messageOf, namedLines } from "./text/wording.js";
export type { Work } from "./text/work.js";
export { awaited, runToEnd } from "./text/work.js";
