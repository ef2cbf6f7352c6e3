export type { Editor } from "./editor.js";
export { createEditor } from "./editor.js";
export type { MemoryFileSystem } from "./storage/memory.js";
export { createMemoryFileSystem } from "./storage/memory.js";
export type { Check, CheckedFile, Finding } from "./types/check.js";
export type { EncodingOptions, FileSystem } from "./types/file-system.js";
export type { CommitEvent, CommittedFile, Listener } from "./types/listener.js";
export type {
  ApplyOptions,
  CallOptions,
  EditorOptions,
  PlanOptions,
  Progress,
  ReadOptions,
  Rename,
} from "./types/options.js";
export type {
  ApplyResult,
  Diagnostic,
  Diagnostics,
  EditReport,
  FileResult,
  ListResult,
  Mention,
  Plan,
  PlanResult,
  ReadResult,
  RenameResult,
} from "./types/results.js";
