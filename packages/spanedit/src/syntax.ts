export type { SyntaxCheckOptions } from "@spanedit/adapters-syntax";
export { createSyntaxCheck } from "@spanedit/adapters-syntax";
