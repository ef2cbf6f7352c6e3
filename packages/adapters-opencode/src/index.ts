export type { OpencodePlugin } from "./opencode-api.js";
export { createOpencodePlugin } from "./plugin.js";
