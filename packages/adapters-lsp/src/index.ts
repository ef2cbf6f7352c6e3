export type { LspConnection } from "./connection.js";
export type { LspServerOptions } from "./handshake.js";
export type {
  AttachedLspListener,
  AttachLspOptions,
  LspListener,
  LspListenerOptions,
} from "./listener.js";
export { attachLspListener, createLspListener } from "./listener.js";
