export type { Editor } from "./editor.js";
export { createEditor } from "./editor.js";
export type { EncodingOptions, FileSystem } from "./file-system.js";
export type { CommitEvent, CommittedFile, Listener } from "./listeners.js";
export type { MemoryFileSystem } from "./memory-file-system.js";
export { createMemoryFileSystem } from "./memory-file-system.js";
export type { ApplyOptions, CallOptions, EditorOptions, Progress, ReadOptions } from "./options.js";
export type {
  ApplyResult,
  Diagnostic,
  Diagnostics,
  EditReport,
  FileResult,
  ListResult,
  Plan,
  PlanResult,
  ReadResult,
} from "./results.js";
