// For spanedit's own packages, which are released together. None of this is promised to others.

export { Conversation } from "./call/conversation.js";
export { RefusedCalls } from "./call/refused-calls.js";
export { combineDiagnostics } from "./commit/diagnose.js";
export type { Notebook } from "./notebook/notebook.js";
export { cellText, isNotebookPath, notebookFrom } from "./notebook/notebook.js";
export { beyondLastLine } from "./read.js";
export { describeOtherFiles, problemsElsewhere } from "./report/diagnostics-text.js";
export {
  abridged,
  describeMentions,
  describeTakenLines,
  summaryOf,
  withControlsShown,
} from "./report/summary.js";
export { PATCH_TERMS, termsOf } from "./report/terms.js";
export { Sketch } from "./sketch.js";
export type { Disk, Guard } from "./storage/disk.js";
export { announceDisk, DISK } from "./storage/disk.js";
export { refuseAsBinary, WIDE_TEXT } from "./storage/own-encoding.js";
export { foldedPath, isLockFolderName, resolveDots } from "./storage/paths.js";
export type {
  FileData,
  Operation,
  Put,
  Scope,
  Storage,
  StoredFile,
  Transaction,
} from "./storage/storage.js";
export { BINARY_PROBE_LENGTH, BYTE_ENCODING } from "./storage/storage.js";
export { raceSignal, stopIfAborted } from "./support/abort.js";
export { fireAndForget } from "./support/callbacks.js";
export type { ErrorContext } from "./support/errors.js";
export {
  codeOf,
  commitFailure,
  throwIfRefused,
  toRefusal,
  withErrorContext,
} from "./support/errors.js";
export { allowsJsonComments } from "./support/json-dialect.js";
export { KeyedMutex } from "./support/keyed-mutex.js";
export { forEachAtOnce } from "./support/parallel.js";
export { spliceChunks, withWholePairs } from "./text/chunks.js";
export type { Content, GitHash } from "./text/content.js";
export { VERSION_LENGTH } from "./text/content.js";
export { usesOf } from "./text/words.js";
export type { ListProject, ProjectFile, RenameAnswer, RenameQuestion } from "./types/listener.js";
export type { Location } from "./types/location.js";
export type { Confirmation, Gate } from "./types/options.js";
