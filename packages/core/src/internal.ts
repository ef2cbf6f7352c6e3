// For spanedit's own packages, which are released together. None of this is promised to others.

export type {
  ChangeKind,
  ChangeOf,
  Field,
  FieldType,
  KindDescription,
} from "./contract/change-kinds.js";
export { CHANGE_KINDS, EDIT_FIELDS, TARGET_FIELDS } from "./contract/change-kinds.js";
export { DESTINATION_FIELDS, EXCLUSIVE_FIELDS } from "./contract/check-span-edit.js";
export { checkLineRange } from "./contract/edit.js";
export { checkOptional, invalidField, refuseField, wrongType } from "./contract/invalid-input.js";
export type { PlainCode } from "./contract/refusal.js";
export {
  failure,
  isRefusal,
  MAX_MESSAGE_LENGTH,
  makeRefusal,
  RefusalError,
  throwRefusal,
  withMessage,
} from "./contract/refusal.js";
export {
  destinationOf,
  firstAnchorOf,
  isInsertion,
  isPlainEdit,
  reachesBeyondOldText,
  withOmittedText,
} from "./contract/span-edit.js";
export { stackProblem } from "./contract/stack.js";
export type { Accepted, Verdict } from "./match/arbiter.js";
export { Arbiter } from "./match/arbiter.js";
export type { ExpectedSearches } from "./match/draft.js";
export { Draft } from "./match/draft.js";
export { findInStream, judgeStream } from "./match/find-in-stream.js";
export type { Goal, Place, Replaced } from "./match/goals.js";
export { placeOf, toLocate, toReplace, toSurvey } from "./match/goals.js";
export type { Segment, Segmenter, Segments } from "./match/segments.js";
export type { Lines } from "./match/text-blocks.js";
export type { Vocabulary } from "./refusals/vocabulary.js";
export { PATCH_VOCABULARY, reword, rewordRefusal } from "./refusals/vocabulary.js";
export { declareLocal } from "./search/long-lines.js";
export type { Match } from "./search/passage.js";
export { Passage } from "./search/passage.js";
export type { Placed } from "./spans/place-edit.js";
export { placeAcross, placeEdit } from "./spans/place-edit.js";
export type { SpanSource, Vicinity } from "./spans/source.js";
export { runAwaiting } from "./spans/steps.js";
export { isMarkdown } from "./structure/sections.js";
export { BYTE_ORDER_MARK, splitsPair, withoutByteOrderMark } from "./text/characters.js";
export { commonEnds, commonPrefixLength } from "./text/common-ends.js";
export { findCommonSubsequence } from "./text/common-subsequence.js";
export { LineCounter, skipLines } from "./text/line-counting.js";
export { asWholeLines, withoutEnding } from "./text/line-endings.js";
export { lineStartAt, nextLineStart } from "./text/lines.js";
export type { Range } from "./text/range.js";
export { countWhile } from "./text/sorted.js";
export { groupedSplices } from "./text/splice-groups.js";
export { SpliceLog } from "./text/splice-log.js";
export { applySplices, spansOf } from "./text/splices.js";
export { clip, codePointOf, messageOf } from "./text/wording.js";
export type { Work } from "./text/work.js";
export { runToEnd } from "./text/work.js";
export { warningsForText } from "./warnings/warnings-for.js";
