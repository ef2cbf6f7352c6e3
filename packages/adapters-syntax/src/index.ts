export type { SyntaxCheckOptions } from "./check.js";
export { createSyntaxCheck } from "./check.js";
