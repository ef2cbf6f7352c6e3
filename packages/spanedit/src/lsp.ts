export type {
  AttachedLspListener,
  AttachLspOptions,
  LspConnection,
  LspListener,
  LspListenerOptions,
  LspServerOptions,
} from "@spanedit/adapters-lsp";
export { attachLspListener, createLspListener } from "@spanedit/adapters-lsp";
