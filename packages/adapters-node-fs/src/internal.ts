// For spanedit's own packages, which are released together. None of this is promised to others.

export { decodeText } from "./reading/codec.js";
export { recoverTree } from "./recovery/tree.js";
export { realPathOf } from "./system/paths.js";
