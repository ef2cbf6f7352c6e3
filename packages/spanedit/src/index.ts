export type {
  AmbiguousMatch,
  AppliedEdit,
  Candidate,
  Decision,
  Edit,
  EditResult,
  EditsResult,
  ErrorCode,
  ExplainedEdit,
  Explanation,
  Failure,
  Finder,
  FoldOptions,
  LineRange,
  Nearest,
  Refusal,
  RetryOptions,
  Span,
  Splice,
  Stack,
  Strategy,
  StrategyReport,
  Warning,
  WarningCode,
} from "@spanedit/core";
export { createStack, fold, retry } from "@spanedit/core";
export { eol } from "@spanedit/strategies-eol";
export { exact } from "@spanedit/strategies-exact";
export { indent } from "@spanedit/strategies-indent";
export { quoteNormalize } from "@spanedit/strategies-quote-normalize";
export {
  blankLines,
  escapes,
  lineNumbers,
  lookalikes,
  tabs,
  trailingSpace,
  unicode,
} from "@spanedit/strategies-tolerant";
export { trim } from "@spanedit/strategies-trim";
export { defaultStack, strictStack, tolerantStack } from "./stacks.js";
export type { MatchOptions } from "./text.js";
export { applyEdit, applyEdits, explain } from "./text.js";
