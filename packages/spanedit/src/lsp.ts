export type {
  AttachedLspListener,
  AttachOptions,
  LspConnection,
  LspListener,
  LspListenerOptions,
  ServerOptions,
} from "@spanedit/adapters-lsp";
export { attachLspListener, createLspListener } from "@spanedit/adapters-lsp";
