export type { PairResult } from "./apply-edit.js";
export { applyEdit } from "./apply-edit.js";
export type { FoldOptions } from "./builders/fold.js";
export { fold } from "./builders/fold.js";
export type { RetryOptions } from "./builders/retry.js";
export { retry } from "./builders/retry.js";
export type { Edit, LineRange } from "./contract/edit.js";
export type { Message } from "./contract/message.js";
export { say } from "./contract/message.js";
export type {
  AmbiguousMatch,
  DoubtCode,
  ErrorCode,
  Failure,
  Nearest,
  Refusal,
} from "./contract/refusal.js";
export type { Stack } from "./contract/stack.js";
export { createStack } from "./contract/stack.js";
export type { Candidate, Finder, Strategy } from "./contract/strategy.js";
export type {
  Decision,
  PairExplanation,
  StrategyReport,
} from "./explain.js";
export { explain } from "./explain.js";
export { isInsideWord } from "./text/characters.js";
export { commonSubsequence } from "./text/common-subsequence.js";
export type { Gutter } from "./text/gutter.js";
export { readGutter } from "./text/gutter.js";
export { countLineBreaks } from "./text/line-counting.js";
export { lineEndingFinder, lineEndingOf, withLineEnding } from "./text/line-endings.js";
export { splitLines } from "./text/lines.js";
export { occurrences } from "./text/occurrences.js";
export type { Range } from "./text/range.js";
export type { Span, Splice } from "./text/splices.js";
export {
  indentationBefore,
  indentationOf,
  isBlank,
  trailingSpaceAfter,
} from "./text/whitespace.js";
