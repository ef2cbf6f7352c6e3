export { createPiExtension } from "./extension.js";
export type { PiExtension } from "./pi-api.js";
