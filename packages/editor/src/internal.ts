// For spanedit's own packages, which are released together. None of this is promised to others.

export { raceSignal, stopIfAborted } from "./abort.js";
export { spliceChunks, withWholePairs } from "./chunks.js";
export { codeOf, refusalOf } from "./errors.js";
export { combineDiagnostics, fireAndForget } from "./listeners.js";
export { Queues } from "./storage/queues.js";
export type {
  Content,
  Location,
  Operation,
  Put,
  Step,
  Storage,
  StoredFile,
  Transaction,
} from "./storage/storage.js";
export { OPEN_STORAGE, VERSION_LENGTH } from "./storage/storage.js";
export { abridged, summaryOf } from "./summary.js";
