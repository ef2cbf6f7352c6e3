export type { Parsers, SyntaxCheckOptions } from "@spanedit/adapters-syntax";
export { createSyntaxCheck, parsers } from "@spanedit/adapters-syntax";
