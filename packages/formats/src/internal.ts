// For spanedit's own packages, which are released together. None of this is promised to others.

export type { Fields } from "./arguments.js";
export {
  isFields,
  isFiller,
  repairEdits,
  repairFields,
  unstringified,
  withoutFillers,
} from "./arguments.js";
export { validated, withoutUnknown } from "./validate.js";
