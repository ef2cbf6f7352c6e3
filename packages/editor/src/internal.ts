// For spanedit's own packages, which are released together. None of this is promised to others.

export { PLAN_ID, PURPOSE, WAS_COMMITTED } from "./call/purpose.js";
export { combineDiagnostics } from "./commit/diagnose.js";
export type { ListProject, LookAhead, ProjectFile } from "./commit/look-ahead.js";
export { LOOK_AHEAD } from "./commit/look-ahead.js";
export { IN_CELLS } from "./notebook/json-signs.js";
export type { Notebook } from "./notebook/notebook.js";
export { cellText, isNotebookPath, notebookFrom } from "./notebook/notebook.js";
export { SHOWN_LINES } from "./read.js";
export { describeOtherFiles, problemsElsewhere } from "./report/diagnostics-text.js";
export { rewordResult, vocabularyOf } from "./report/rewording.js";
export { abridged, describeTakenLines, summaryOf, withControlsShown } from "./report/summary.js";
export { SKETCH, Sketch } from "./sketch.js";
export type { Disk, Guard } from "./storage/disk.js";
export { announceDisk, DISK } from "./storage/disk.js";
export { foldedPath, isLockFolderName, resolveDots } from "./storage/paths.js";
export type {
  FileData,
  Location,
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
export { spliceChunks, withWholePairs } from "./text/chunks.js";
export type { Content, GitHash } from "./text/content.js";
export { VERSION_LENGTH } from "./text/content.js";
