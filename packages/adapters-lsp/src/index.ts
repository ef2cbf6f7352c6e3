export type { LspConnection } from "./connection.js";
export type { ServerOptions } from "./handshake.js";
export type {
  AttachedLspListener,
  AttachOptions,
  LspListener,
  LspListenerOptions,
} from "./listener.js";
export { attachLspListener, createLspListener } from "./listener.js";
