export { parseApplyPatch } from "./apply-patch.js";
export { parseJsonChanges } from "./json.js";
export { parseChanges } from "./parse-changes.js";
export type { ParseOptions, ParseResult } from "./parse-result.js";
export { parseSearchReplace } from "./search-replace.js";
export { parseUnifiedDiff } from "./unified/unified-diff.js";
