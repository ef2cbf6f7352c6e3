// For spanedit's own packages, which are released together. None of this is promised to others.

export type { Fields } from "./arguments.js";
export { isFields, repairEdits, repairFields, unstringified } from "./arguments.js";
export { validated } from "./validate.js";
