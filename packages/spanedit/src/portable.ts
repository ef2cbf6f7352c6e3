// The exports that need no Node API.

export type {
  AmbiguousMatch,
  Candidate,
  Decision,
  DoubtCode,
  Edit,
  ErrorCode,
  Failure,
  Finder,
  FoldOptions,
  LineRange,
  Message,
  Nearest,
  Range,
  Refusal,
  RetryOptions,
  Span,
  Splice,
  Stack,
  Strategy,
  StrategyReport,
} from "@spanedit/core";
export { createStack, fold, retry, say } from "@spanedit/core";
export type {
  ApplyOptions,
  ApplyResult,
  CallOptions,
  Check,
  CheckedFile,
  CommitEvent,
  CommittedFile,
  Diagnostic,
  Diagnostics,
  Editor,
  EditReport,
  EncodingOptions,
  FileResult,
  FileSystem,
  Finding,
  Listener,
  ListResult,
  MemoryFileSystem,
  Mention,
  Plan,
  PlanOptions,
  PlanResult,
  Progress,
  ReadOptions,
  ReadResult,
  Rename,
  RenameResult,
} from "@spanedit/editor";
export { createMemoryFileSystem } from "@spanedit/editor";
export type { ParseOptions, ParseResult } from "@spanedit/formats";
export {
  parseApplyPatch,
  parseChanges,
  parseJsonChanges,
  parseSearchReplace,
  parseUnifiedDiff,
} from "@spanedit/formats";
export type {
  Allowed,
  AnchorReport,
  AppliedEdit,
  ApplyEditResult,
  ApplyEditsResult,
  Block,
  Change,
  ContextHunk,
  CreateChange,
  DeleteChange,
  Destination,
  EditChange,
  EditToExplain,
  Explanation,
  HeadPart,
  HunkHint,
  InsertChange,
  MoveChange,
  OfferResult,
  Outline,
  OutlineEntry,
  PlaceHint,
  SpanChange,
  SpanEdit,
  SpanFields,
  SpliceChange,
  Structure,
  TakenLines,
  TextOutline,
  Warning,
  WarningCode,
  Wrapper,
} from "@spanedit/spans";
export { takeOffer } from "@spanedit/spans";
export { eol } from "@spanedit/strategies-eol";
export { exact } from "@spanedit/strategies-exact";
export { indent } from "@spanedit/strategies-indent";
export { quoteNormalize } from "@spanedit/strategies-quote-normalize";
export {
  blankLines,
  escapes,
  lineNumbers,
  lookalikes,
  spaceRuns,
  tabs,
  trailingSpace,
  unevenIndent,
  unicode,
} from "@spanedit/strategies-tolerant";
export { trim } from "@spanedit/strategies-trim";
export type { EditorOptions } from "./editor.js";
export { defaultStack, strictStack, tolerantStack } from "./stacks.js";
export type { MatchOptions } from "./text.js";
export { applyEdit, applyEdits, explain } from "./text.js";
