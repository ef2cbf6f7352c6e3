export type { AppliedEdit, ApplyEditResult, ApplyEditsResult } from "./apply-edit.js";
export { applyEdit, applyEdits } from "./apply-edit.js";
export type {
  Change,
  CreateChange,
  DeleteChange,
  EditChange,
  InsertChange,
  MoveChange,
  PlaceHint,
  SpliceChange,
} from "./change.js";
export type { Edit, LineRange } from "./edit.js";
export type { Decision, EditToExplain, Explanation, StrategyReport } from "./explain.js";
export { explain } from "./explain.js";
export type { FoldOptions } from "./fold.js";
export { fold } from "./fold.js";
export type { Gutter } from "./gutter.js";
export { readGutter } from "./gutter.js";
export { countLineBreaks } from "./line-counting.js";
export {
  indentationBefore,
  indentationOf,
  isBlank,
  isInsideWord,
  lineEndingFinder,
  lineEndingOf,
  splitLines,
  trailingSpaceAfter,
  withLineEnding,
} from "./lines.js";
export type { AmbiguousMatch, ErrorCode, Failure, Nearest, Refusal } from "./refusal.js";
export { commonSubsequence } from "./replay/common-subsequence.js";
export type { RetryOptions } from "./retry.js";
export { retry } from "./retry.js";
export { occurrences } from "./search/occurrences.js";
export type { Span, Splice } from "./splices.js";
export type { Stack } from "./stack.js";
export { createStack } from "./stack.js";
export type { Candidate, Finder, Strategy } from "./strategy.js";
export type { Warning, WarningCode } from "./warning.js";
